// The commands that copy the store out: export and backup.
#include <filesystem>
#include <set>

#include "cli/command.h"
#include "cli/folder.h"
#include "cli/output.h"
#include "cli/tree.h"

namespace bsx::cli {
namespace {

Folder made_folder(const std::string& path) {
  std::error_code fault;
  std::filesystem::create_directories(path, fault);
  if (fault) throw Error("{}: {}", path, fault.message());
  return Folder(path);
}

// What the store has a trace of, beside the names that have a history.
void add_moved_and_purged(Store& store, std::vector<std::string>& names) {
  LogFilter filter;
  for (std::vector<Change> page; !(page = store.log(filter)).empty();) {
    store.set_wait_budget(patience);
    for (const Change& change : page)
      if (change.revision == 0)
        names.push_back(change.action == "move" ? change.detail : change.name);
    filter.before = page.back().id;
  }
}

// A file that the store never knew may be a builder's only copy.
void prune_files(const Folder& folder, const std::set<std::string>& kept,
                 const std::vector<std::string>& known_names) {
  std::set<std::string> known;
  for (const std::string& name : known_names) known.insert(path_in_tree(name));
  std::size_t count = 0;
  for (const std::string& path : folder.files()) {
    if (!path.ends_with(tree_extension) || kept.contains(path)) continue;
    if (known.contains(path)) {
      folder.remove(path);
      ++count;
    } else {
      warn(fmt::format("{} stays, as the store never had it", folder.full_path(path)));
    }
  }
  say(fmt::format("Removed {}", counted(count, "old file")));
}

void run_export(const Arguments& arguments) {
  if (arguments.has("--prune") && arguments.has("GLOB"))
    throw Error("--prune is for an export of the whole store, so it takes no GLOB");
  Store store = open_store(arguments);
  std::vector<std::string> names;
  store.each_name(glob_in(store, arguments),
                  [&](std::string_view name, std::int64_t) { names.emplace_back(name); });
  const Folder folder = made_folder(arguments.text("DIR"));
  std::set<std::string> paths;
  for (Progress progress("Exporting", names.size()); const std::string& name : names) {
    store.set_wait_budget(patience);
    const Record record = store.read(name);
    if (record.empty()) continue;
    const std::string& path = *paths.insert(path_in_tree(name)).first;
    const std::string text = format_picture_file(record);
    // A file that is left alone keeps its time, which spares git and a watcher from reading it.
    if (const auto old = folder.read(path); !old || old->bytes != text) folder.write(path, text);
    progress.show(paths.size());
  }
  say(fmt::format("Exported {} to {}", counted(paths.size(), "name"), arguments.text("DIR")));
  if (!arguments.has("--prune")) return;
  add_moved_and_purged(store, names);
  prune_files(folder, paths, names);
}

void run_backup(const Arguments& arguments) {
  Store store = open_store(arguments);
  const std::string file = arguments.text("FILE");
  std::error_code unknown;
  const bool replaces = std::filesystem::exists(file, unknown);
  store.backup(file);
  say(fmt::format("Copied {} {} {}", store.path(), replaces ? "over" : "to the new file", file));
}

}  // namespace

Command export_command() {
  return {"export",
          "Write pictures and assignments as text files, fit for git",
          {{"DIR", "The folder to write in"},
           glob_parameter,
           {"--prune", "Remove the files of deleted, moved and purged names"}},
          {"bsx export art --prune", "bsx export /tmp/town '/d/town/*'"},
          run_export};
}

Command backup_command() {
  return {"backup",
          "Copy the whole store, with its history, while the game runs",
          {{"FILE", "A new file, or an earlier backup to replace"}},
          {"bsx backup /var/backups/lib-monday.db"},
          run_backup};
}

}  // namespace bsx::cli
