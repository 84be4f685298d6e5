// `bsx import`. Every file is read before the store is opened, so a bad one leaves it untouched.
#include <algorithm>
#include <atomic>
#include <filesystem>
#include <thread>
#include <unordered_map>

#include "cli/output.h"
#include "cli/read_options.h"
#include "cli/source.h"
#include "cli/tree.h"

namespace bsx::cli {
namespace {

constexpr std::size_t bad_files_named = 20;

// What became of one file of a folder. With no name and no fault, it was passed over.
struct FileOutcome {
  std::string name, fault;
  Reading reading;
};

FileOutcome read_in_folder(const Source& source, const std::string& path) {
  try {
    const auto contents = source.folder().read(path);
    if (!contents) return {};
    const bool other_xml =
        extension_of(path) == ".xml" && contents->bytes.find("\"shape\"") == std::string::npos;
    if (other_xml) return {};
    std::string name = source.name_for(path);
    return {std::move(name), "", source.read(path, contents->bytes)};
  } catch (const std::exception& error) {
    return {"", error.what()};
  }
}

// On every core, since tracing is slow. Stops early once there are enough faults to report.
std::vector<FileOutcome> read_all(const Source& source, const std::vector<std::string>& paths) {
  std::vector<FileOutcome> outcomes(paths.size());
  std::atomic<std::size_t> next = 0, faults = 0;
  const auto work = [&](Progress* progress) {
    for (std::size_t index = 0; faults < bad_files_named && (index = next++) < paths.size();) {
      outcomes[index] = read_in_folder(source, paths[index]);
      if (!outcomes[index].fault.empty()) ++faults;
      if (progress) progress->show(index);
    }
  };
  Progress progress("Reading", paths.size());
  std::vector<std::jthread> threads;
  while (threads.size() + 1 <
         std::min<std::size_t>(std::thread::hardware_concurrency(), paths.size()))
    threads.emplace_back(work, nullptr);
  work(&progress);
  threads.clear();
  return outcomes;
}

std::vector<Import> read_folder(const Arguments& arguments) {
  const Source source(arguments);
  std::vector<std::string> paths = source.folder().files();
  std::erase_if(paths, [](const std::string& path) { return !is_picture_file(path); });
  std::vector<FileOutcome> outcomes = read_all(source, paths);
  std::vector<Import> files;
  std::unordered_map<std::string_view, std::string_view> path_by_name;
  bool failed = false;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    auto& [name, fault, reading] = outcomes[index];
    if (!name.empty()) {
      if (const auto [other, added] = path_by_name.emplace(name, paths[index]); !added)
        fault = fmt::format("{} and {} are both for {}", source.folder().full_path(other->second),
                            source.folder().full_path(paths[index]), name);
      files.push_back(import_of(name, std::move(reading.record), arguments));
    }
    std::ranges::for_each(reading.notes, warn);
    if (!fault.empty()) warn(fault);
    failed |= !fault.empty();
  }
  if (failed) throw Error("nothing was imported");
  return files;
}

// A path from the mudlib's root is its own name. Of any other, only the last part says anything.
std::string name_of_file(const std::filesystem::path& file) {
  const std::filesystem::path path = file.lexically_normal();
  const bool outside = path.is_absolute() || *path.begin() == "..";
  return name_beside((outside ? path.filename() : path).string());
}

void import_file(const Arguments& arguments) {
  const std::string path = arguments.text("PATH");
  Reading reading = read_picture(path, read_options(arguments));
  std::ranges::for_each(reading.notes, warn);
  const Import file = import_of(arguments.has("--as") ? arguments.name("--as") : name_of_file(path),
                                std::move(reading.record), arguments);
  const bool changed =
      open_store(arguments, Store::Open::create).import_all({&file, 1}, system_user());
  say(changed ? fmt::format("Imported {} as {}", path, file.name)
              : fmt::format("{} already holds {}", file.name, path));
}

void import_folder(const Arguments& arguments) {
  const std::vector<Import> files = read_folder(arguments);
  Store store = open_store(arguments, Store::Open::create);
  std::size_t changed = 0;
  {
    Progress progress("Storing", files.size());
    changed = store.import_all(files, system_user(), [&](std::size_t done) {
      store.set_wait_budget(patience);
      progress.show(done);
    });
  }
  say(fmt::format("Imported {}: {} changed", counted(files.size(), "file"), changed));
}

void run_import(const Arguments& arguments) {
  if (arguments.has("--watch")) return watch_folder(arguments);
  std::error_code missing;
  const std::string store = store_path(arguments);
  const bool is_new = !std::filesystem::exists(store, missing);
  if (std::filesystem::is_directory(arguments.text("PATH"), missing))
    import_folder(arguments);
  else
    import_file(arguments);
  if (is_new) say(fmt::format("The store {} is new", store));  // or its name was mistyped
}

}  // namespace

Command import_command() {
  return {"import",
          "Store a picture file, or all in a folder: all or nothing",
          with_read_parameters(
              {{"PATH", "A .bsx, .png, .jpg, .gif or .svg file, a map object, or a folder"},
               {"--as NAME", "The name to store it under; for a folder, what its names start with"},
               {"--state STATE", "Set only this state"},
               {"--exact", "Also drop the states and assignments that the file lacks", "--state"},
               {"--watch", "Keep importing what is saved in the folder"}}),
          {"bsx --store lib.bsx.db import square.svg --as /d/town/square",
           "bsx import open.png --as /obj/door --state open --object", "bsx import art --exact",
           "bsx import lib --watch"},
          run_import};
}

}  // namespace bsx::cli
