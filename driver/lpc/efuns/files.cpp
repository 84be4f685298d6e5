// Efuns on files.
#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "driver/limits.h"
#include "driver/lpc/efuns/save_format.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/rights.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

std::optional<std::string> path_for(Machine& machine, std::string_view path,
                                    std::string_view purpose, Use use) {
  return permitted_path(machine, path, &machine.object(), purpose, use);
}

std::string on_disk(Machine& machine, const std::string& path) {
  return machine.mudlib.root() + path;
}

// Leaves the cause of a failure in errno.
bool write_bytes(const std::string& place, std::string_view bytes, int flags) {
  const int file = open(place.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | flags, 0666);
  if (file < 0) return false;
  ssize_t written = 0;
  while (!bytes.empty() && (written = write(file, bytes.data(), bytes.size())) > 0) {
    bytes.remove_prefix(written);
  }
  return close(file) == 0 && bytes.empty();
}

// Where the text is after so many line ends; npos if it has fewer.
std::size_t after_lines(std::string_view text, std::int64_t count) {
  std::size_t offset = 0;
  for (; count > 0; --count, ++offset) {
    offset = text.find('\n', offset);
    if (offset == std::string_view::npos) break;
  }
  return offset;
}

Value efun_read_file(Machine& machine, Arguments args) {
  std::int64_t start = optional(args, 1).integer();
  const std::int64_t lines = optional(args, 2).integer();
  const auto path = path_for(machine, args[0].string(), "read_file", Use::read);
  const auto bytes = path ? machine.mudlib.read(*path, 2 * maxima.read_file_size) : std::nullopt;
  if (!bytes || lines < 0) return 0;
  if (bytes->empty()) return "";
  std::string_view text = *bytes;
  if (start < 0) start += std::count(text.begin(), text.end(), '\n') + !text.ends_with('\n') + 1;
  const std::size_t first = after_lines(text, std::max<std::int64_t>(start, 1) - 1);
  if (first == std::string_view::npos) return 0;
  text = text.substr(first, maxima.read_file_size);
  if (lines > 0) text = text.substr(0, after_lines(text, lines));
  return mended(replaced(text.substr(0, text.find('\0')), "\r\n", "\n"));
}

Value efun_write_file(Machine& machine, Arguments args) {
  const std::int64_t flags = optional(args, 2).integer();
  if (flags & 2) fail("write_file(): bsxmud does not support compression.");
  const auto path = path_for(machine, args[0].string(), "write_file", Use::write);
  if (!path) return 0;
  if (!write_bytes(on_disk(machine, *path), args[1].string(), flags & 1 ? O_TRUNC : O_APPEND)) {
    fail("Wrong permissions for opening file {} for {}.\n\"{}\"", *path,
         flags & 1 ? "overwrite" : "append", std::strerror(errno));
  }
  return 1;
}

std::int64_t size_in(const struct stat& status) {
  return S_ISDIR(status.st_mode) ? -2 : status.st_size;
}

Value efun_file_size(Machine& machine, Arguments args) {
  const auto path = path_for(machine, args[0].string(), "file_size", Use::read);
  const auto status = path ? machine.mudlib.status(*path) : std::nullopt;
  return status ? size_in(*status) : -1;
}

// Nothing if it is no folder. Only * and ? are special in the pattern.
std::optional<std::vector<std::string>> names_in(const std::string& place,
                                                 const std::string& pattern) {
  std::error_code failure;
  std::filesystem::directory_iterator entry(place, failure), end;
  if (failure) return std::nullopt;
  std::vector<std::string> names;
  if (!pattern.empty()) names = {".", ".."};
  for (; entry != end; entry.increment(failure)) names.push_back(entry->path().filename());
  const std::string plain = pattern.empty() ? "*" : replaced(pattern, "[", "\\[");
  std::erase_if(names,
                [&](const auto& name) { return fnmatch(plain.c_str(), name.c_str(), 0) != 0; });
  std::sort(names.begin(), names.end());
  return names;
}

Value efun_get_dir(Machine& machine, Arguments args) {
  const auto path = path_for(machine, args[0].string(), "stat", Use::read);
  if (!path) return 0;
  const std::string folder = path->substr(0, path->rfind('/') + 1);
  const std::string last = path->ends_with("/.") ? "" : path->substr(folder.size());
  if (!machine.mudlib.locate(folder)) return 0;
  const auto names = !last.empty() && machine.mudlib.status(*path)
                         ? std::vector{last}
                         : names_in(on_disk(machine, folder), last);
  if (!names) return 0;
  Array entries;
  for (const std::string& name : *names) {
    entries.emplace_back(mended(name));
    if (optional(args, 1).integer() != -1) continue;
    const auto status = machine.mudlib.status(folder + name);
    entries.back() =
        Value(Array{entries.back(), status ? size_in(*status) : -2, status ? status->st_mtime : 0});
  }
  return Value(std::move(entries));
}

Value efun_mkdir(Machine& machine, Arguments args) {
  const auto path = path_for(machine, args[0].string(), "mkdir", Use::write);
  return path && mkdir(on_disk(machine, *path).c_str(), 0770) == 0;
}

Value efun_rm(Machine& machine, Arguments args) {
  const auto path = path_for(machine, args[0].string(), "remove_file", Use::write);
  return path && unlink(on_disk(machine, *path).c_str()) == 0;
}

std::string save_file_name(std::string_view path) {
  for (const std::string_view ending : {".lpc", ".c", ".o"}) {
    if (path.ends_with(ending)) path.remove_suffix(ending.size());
  }
  return std::string(path) + ".o";
}

// Through a second file, so that a failure leaves the old one whole.
Value efun_save_object(Machine& machine, Arguments args) {
  const std::int64_t flags = optional(args, 1).integer();
  if (flags & 2) fail("save_object(): bsxmud does not support compression.");
  if (machine.object().destructed) return 0;
  const auto path = path_for(machine, save_file_name(args[0].string()), "save_object", Use::write);
  if (!path) fail("Denied write permission in save_object().");
  const std::string text = saved_text(machine.object(), flags != 0);
  const std::string place = on_disk(machine, *path), draft = place + ".tmp";
  if (!write_bytes(draft, text, O_TRUNC | O_NOFOLLOW) ||
      rename(draft.c_str(), place.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    fail("Could not open {}.tmp for a save: {}.", *path, std::strerror(cause));
  }
  return text.size();
}

Value efun_restore_object(Machine& machine, Arguments args) {
  if (machine.object().destructed) return 0;
  const std::string name = save_file_name(args[0].string());
  const auto path = path_for(machine, name, "restore_object", Use::read);
  if (!path) fail("restore_object: read permission denied: {}.", name);
  const auto text = machine.mudlib.read(*path, max_save_bytes + 1);
  if (!text || text->empty()) return 0;
  restore_text(machine.object(), *text, optional(args, 1).is_true());
  return 1;
}

}  // namespace

void add_file_efuns(Efuns& efuns) {
  efuns.add("string read_file(string, int?, int?)", efun_read_file);
  efuns.add("int write_file(string, string, int?)", efun_write_file);
  efuns.add("int file_size(string)", efun_file_size);
  efuns.add("mixed *get_dir(string, int?)", efun_get_dir);
  efuns.add("int mkdir(string)", efun_mkdir);
  efuns.add("int rm(string)", efun_rm);
  efuns.add("mixed save_object(string, int?)", efun_save_object);
  efuns.add("int restore_object(string, int?)", efun_restore_object);
}

}  // namespace mud::lpc
