// A folder of a test's own, removed with all it holds when the test ends. Paths are plain strings,
// which spares every test the cost of compiling <filesystem>.
#pragma once

#include <string>
#include <string_view>

namespace bsx::test {

// These throw where the file cannot be read or written. Writing makes the folders above the file.
std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  // Absolute, with no slash at the end.
  const std::string& path() const { return path_; }
  std::string path(std::string_view relative) const;

  // Returns the file's absolute path.
  std::string write(std::string_view relative, std::string_view bytes) const;
  std::string read(std::string_view relative) const;
  bool exists(std::string_view relative) const;
  // Copies a file, or a folder with all below it, from an absolute path.
  void copy(const std::string& from, std::string_view relative) const;

 private:
  std::string path_;
};

}  // namespace bsx::test
