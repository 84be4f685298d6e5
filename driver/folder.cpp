#include "driver/folder.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace mud {

namespace fs = std::filesystem;

Folder::Folder(const std::string& path) {
  std::error_code failure;
  root_ = fs::canonical(path, failure);
  if (!fs::is_directory(root_, failure)) throw std::runtime_error(path + ": no such folder");
}

std::optional<std::string> Folder::locate(std::string_view path) const {
  const std::string inside = "/" + std::string(path);
  if (inside.find('\0') != std::string::npos || (inside + "/").find("/../") != std::string::npos) {
    return std::nullopt;
  }
  std::error_code failure;
  const fs::path real = fs::weakly_canonical(root_ + inside, failure);
  if (failure || !(real.string() + "/").starts_with(root_ + "/")) return std::nullopt;
  // A link that is left leads nowhere yet, and writing would create its target.
  if (fs::is_symlink(real, failure)) return std::nullopt;
  return root_ + inside;
}

std::optional<struct stat> Folder::status(std::string_view path) const {
  struct stat found {};
  const auto place = locate(path);
  if (!place || stat(place->c_str(), &found) != 0) return std::nullopt;
  return found;
}

bool Folder::has_file(std::string_view path) const {
  const auto found = status(path);
  return found && S_ISREG(found->st_mode);
}

std::optional<std::string> Folder::read(std::string_view path, std::size_t most) const {
  const auto found = status(path);
  if (!found || !S_ISREG(found->st_mode)) return std::nullopt;
  std::string bytes(std::min<std::size_t>(most, found->st_size), '\0');
  std::ifstream file(root_ + "/" + std::string(path), std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) return std::nullopt;
  return bytes;
}

}  // namespace mud
