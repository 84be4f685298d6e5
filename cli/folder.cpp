#include "cli/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include "bsx/art/decode.h"
#include "bsx/format/error.h"

namespace bsx::cli {
namespace {

constexpr int folder_flags = O_RDONLY | O_DIRECTORY;
constexpr int file_flags = O_RDONLY | O_NONBLOCK;  // a pipe must not hold the program up

Descriptor open_in(const Descriptor& folder, std::string_view name, int flags) {
  return Descriptor(
      openat(folder.get(), std::string(name).c_str(), flags | O_NOFOLLOW | O_CLOEXEC, 0666));
}

// The folder and the last part.
std::pair<std::string_view, std::string> split_path(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return {path.substr(0, slash == path.npos ? 0 : slash), std::string(path.substr(slash + 1))};
}

Folder::Kind kind_of(DIR* folder, const dirent& entry) {
  struct stat status {};
  status.st_mode = DTTOIF(entry.d_type);
  if (entry.d_type == DT_UNKNOWN)
    fstatat(dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW);
  if (S_ISREG(status.st_mode)) return Folder::Kind::file;
  return S_ISDIR(status.st_mode) ? Folder::Kind::folder : Folder::Kind::other;
}

// An uploader's clock may run ahead, but no file was saved after it came.
std::chrono::system_clock::time_point time_saved(const struct stat& status) {
  const auto point = [](timespec time) {
    return std::chrono::system_clock::from_time_t(time.tv_sec) +
           std::chrono::nanoseconds(time.tv_nsec);
  };
  return std::min(point(status.st_mtim), point(status.st_ctim));
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
    if (count < 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace

std::string joined(std::string_view folder, std::string_view name) {
  const bool parted = folder.empty() || name.empty() || folder.ends_with('/');
  return std::string(folder).append(parted ? "" : "/").append(name);
}

Folder::Folder(std::string root)
    : root_(std::move(root)), descriptor_(open(root_.c_str(), folder_flags | O_CLOEXEC)) {
  if (!descriptor_) fail("");
}

std::string Folder::full_path(std::string_view path) const { return joined(root_, path); }

void Folder::fail(std::string_view path) const {
  const char* const cause = errno == ENOTDIR && !path.empty()
                                ? "a link or a file is where a folder should be"
                                : std::strerror(errno);
  throw Error("{}: {}", full_path(path), cause);
}

Descriptor Folder::open_below(std::string_view path, int flags) const {
  const auto [above, name] = split_path(path);
  if (above.empty()) return open_in(descriptor_, name.empty() ? "." : name, flags);
  Descriptor folder = open_below(above, O_PATH | O_DIRECTORY);
  return folder ? open_in(folder, name, flags) : std::move(folder);
}

Descriptor Folder::make_folders(std::string_view path) const {
  Descriptor folder = open_below(path, folder_flags);
  if (!folder && errno == ENOENT && !path.empty()) {
    const auto [above, name] = split_path(path);
    const Descriptor parent = make_folders(above);
    if (mkdirat(parent.get(), name.c_str(), 0777) == 0)
      folder = open_in(parent, name, folder_flags);
  }
  if (!folder) fail(path);
  return folder;
}

std::vector<Folder::Entry> Folder::entries(std::string_view path) const {
  const Descriptor opened = open_below(path, folder_flags);
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opened ? fdopendir(dup(opened.get())) : nullptr,
                                                   closedir);
  if (!folder) fail(path);
  std::vector<Entry> entries;
  while (const dirent* entry = (errno = 0, readdir(folder.get())))
    entries.push_back({entry->d_name, kind_of(folder.get(), *entry)});
  if (errno != 0) fail(path);
  std::ranges::sort(entries, {}, &Entry::name);
  return entries;
}

void Folder::sort_out(std::string_view path, std::vector<std::string>& files,
                      std::vector<std::string>& folders) const {
  for (const auto& [name, kind] : entries(path))
    if (!name.starts_with('.') && kind != Kind::other)
      (kind == Kind::file ? files : folders).push_back(joined(path, name));
}

std::vector<std::string> Folder::files() const {
  std::vector<std::string> files, folders{""};
  for (std::size_t next = 0; next < folders.size(); ++next)
    sort_out(std::string(folders[next]), files, folders);
  return files;
}

std::chrono::system_clock::time_point Folder::saved(std::string_view path) const {
  struct stat status {};
  fstat(open_below(path, O_PATH).get(), &status);
  return time_saved(status);
}

std::optional<Folder::Contents> Folder::read(std::string_view path) const {
  const Descriptor file = open_below(path, file_flags);
  if (!file && (errno == ENOENT || errno == ELOOP || errno == ENOTDIR)) return std::nullopt;
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) fail(path);
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  try {
    check_picture_file_size(status.st_size);
  } catch (const Error& error) {
    throw Error("{}: {}", full_path(path), error.what());
  }
  Contents contents{std::string(status.st_size, '\0'), time_saved(status)};
  const ssize_t count = ::read(file.get(), contents.bytes.data(), contents.bytes.size());
  if (count < 0) fail(path);
  contents.bytes.resize(count);
  return contents;
}

// The kernel grants a lease for reading only while nobody has the file open for writing. A writer
// that comes in the moment before it ends causes a signal: SIGURG, which is ignored by default.
bool Folder::is_being_written(std::string_view path) const {
  const Descriptor file = open_below(path, file_flags);
  return file && fcntl(file.get(), F_SETSIG, SIGURG) == 0 &&
         fcntl(file.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

void Folder::write(std::string_view path, std::string_view bytes) const {
  const auto [above, name] = split_path(path);
  const Descriptor folder = make_folders(above);
  const std::string draft = fmt::format(".bsx-{}", getpid());
  const Descriptor file = open_in(folder, draft, O_WRONLY | O_CREAT | O_EXCL);
  if (file && write_all(file, bytes) &&
      renameat(folder.get(), draft.c_str(), folder.get(), name.c_str()) == 0)
    return;
  const int cause = errno;
  unlinkat(folder.get(), draft.c_str(), 0);
  errno = cause;
  fail(path);
}

void Folder::remove(std::string_view path) const {
  const auto [above, name] = split_path(path);
  const Descriptor folder = open_below(above, folder_flags);
  if (!folder || unlinkat(folder.get(), name.c_str(), 0) != 0) fail(path);
}

}  // namespace bsx::cli
