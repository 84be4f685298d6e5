#include "tests/support/scratch.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace bsx::test {

namespace fs = std::filesystem;

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

void write_file(const std::string& path, std::string_view bytes) {
  fs::create_directories(fs::absolute(path).parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

Scratch::Scratch() : path_(fs::canonical(fs::temp_directory_path()) / "bsx-test-XXXXXX") {
  if (!mkdtemp(path_.data())) throw std::runtime_error("cannot make " + path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Scratch::path(std::string_view relative) const {
  return path_ + "/" + std::string(relative);
}

std::string Scratch::write(std::string_view relative, std::string_view bytes) const {
  write_file(path(relative), bytes);
  return path(relative);
}

std::string Scratch::read(std::string_view relative) const { return read_file(path(relative)); }

bool Scratch::exists(std::string_view relative) const { return fs::exists(path(relative)); }

void Scratch::copy(const std::string& from, std::string_view relative) const {
  const fs::path to = path(relative);
  fs::create_directories(to.parent_path());
  fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

}  // namespace bsx::test
