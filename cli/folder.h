// A folder that nothing gets out of. Builders can write in the folders that are imported, watched
// and exported to, so below the root each step is taken from an open descriptor and follows no
// link, however the folder changes meanwhile.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/art/descriptor.h"

namespace bsx::cli {

// A `path` is relative to the folder, and has no "." or "..". Errors are "path: cause".
class Folder {
 public:
  enum class Kind : std::uint8_t { file, folder, other };
  struct Entry {
    std::string name;
    Kind kind;
  };
  struct Contents {
    std::string bytes;
    std::chrono::system_clock::time_point saved;
  };

  explicit Folder(std::string root);

  // As the user would write it.
  std::string full_path(std::string_view path) const;

  // Sorted.
  std::vector<Entry> entries(std::string_view path = {}) const;
  // Adds the paths of what is in `path` to the two lists, but for links and what a dot hides.
  void sort_out(std::string_view path, std::vector<std::string>& files,
                std::vector<std::string>& folders) const;
  // Those files, from every folder.
  std::vector<std::string> files() const;

  // Nothing where there is no such regular file.
  std::optional<Contents> read(std::string_view path) const;
  // 1970 where there is no such file.
  std::chrono::system_clock::time_point saved(std::string_view path) const;
  // False also where this process may not ask.
  bool is_being_written(std::string_view path) const;
  // Makes the folders above it, and replaces the file in one step.
  void write(std::string_view path, std::string_view bytes) const;
  void remove(std::string_view path) const;

 private:
  // Not valid where it fails, with the cause in errno.
  Descriptor open_below(std::string_view path, int flags) const;
  Descriptor make_folders(std::string_view path) const;
  [[noreturn]] void fail(std::string_view path) const;

  std::string root_;
  Descriptor descriptor_;
};

// "a" and "b" give "a/b"; "" and "b" give "b".
std::string joined(std::string_view folder, std::string_view name);

}  // namespace bsx::cli
