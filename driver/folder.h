// A folder that no path leaves, by ".." or by a link: the mudlib, and the web server's files.
#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mud {

class Folder {
 public:
  // Throws std::runtime_error if there is no such folder.
  explicit Folder(const std::string& path);

  const std::string& root() const { return root_; }

  // Where `path` is on disk, or would be. Nothing if that is outside.
  std::optional<std::string> locate(std::string_view path) const;
  std::optional<struct stat> status(std::string_view path) const;
  bool has_file(std::string_view path) const;
  // The first `most` bytes of a regular file.
  std::optional<std::string> read(std::string_view path, std::size_t most) const;

 private:
  std::string root_;  // absolute, and without links
};

}  // namespace mud
