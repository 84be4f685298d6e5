#include "cli/arrivals.h"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "cli/output.h"
#include "cli/source.h"

namespace bsx::cli {
namespace {

// Some uploaders close a file and open it again to go on.
constexpr std::chrono::milliseconds settling_time{300};
constexpr std::chrono::milliseconds busy_wait{50}, idle_wait{1000}, retry_time{2000};

// A map object draws on other files, whose upload may not have ended.
bool is_upload(std::string_view path) { return is_picture_file(path) && !may_be_map_object(path); }

}  // namespace

Arrivals::Arrivals(const Folder& folder)
    : folder_(folder), inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (!inotify_) throw Error("cannot watch {}: {}", folder.full_path(""), std::strerror(errno));
  scan("");
  if (watched_.empty()) throw Error("nothing is watched");
}

bool Arrivals::watch(const std::string& path) {
  const std::uint32_t events = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_MOVE | IN_DELETE;
  const std::string full_path = folder_.full_path(path);
  const int watch = inotify_add_watch(inotify_.get(), full_path.c_str(),
                                      events | IN_ONLYDIR | (path.empty() ? 0 : IN_DONT_FOLLOW));
  if (watch >= 0) watched_[watch] = path;
  if (watch < 0 && errno != ENOENT)
    warn(fmt::format("cannot watch {}: {}", full_path,
                     errno == ENOSPC ? "raise fs.inotify.max_user_watches" : std::strerror(errno)));
  return watch >= 0;
}

// One folder that cannot be read, or that goes meanwhile, must not hide the others.
void Arrivals::scan(const std::string& path) {
  std::vector<std::string> files;
  for (std::vector<std::string> folders{path}; !folders.empty();) {
    const std::string folder = std::move(folders.back());
    folders.pop_back();
    try {
      if (watch(folder)) folder_.sort_out(folder, files, folders);
    } catch (const Error& error) {
      warn(error.what());
    }
  }
  // Of square.svg and square.png, the one saved last is the picture.
  std::map<std::string, std::string> by_stem;
  for (const std::string& file : files) {
    if (!is_upload(file)) continue;
    const auto [entry, added] = by_stem.emplace(UploadPath(file).stem, file);
    if (!added && folder_.saved(file) > folder_.saved(entry->second)) entry->second = file;
  }
  for (auto& [stem, file] : by_stem) found_.push_back(std::move(file));
}

void Arrivals::forget(const std::string& path) {
  std::erase_if(watched_, [&](const auto& entry) {
    const bool within = entry.second == path || entry.second.starts_with(path + "/");
    if (within) inotify_rm_watch(inotify_.get(), entry.first);
    return within;
  });
}

void Arrivals::on_event(const inotify_event& event) {
  if (event.mask & IN_Q_OVERFLOW) {
    settling_.clear();  // the end of an upload may be among the lost events
    return scan("");
  }
  if (event.mask & IN_IGNORED) watched_.erase(event.wd);
  if (watched_.empty()) throw Error("{} has gone", folder_.full_path(""));
  const auto folder = watched_.find(event.wd);
  if (folder == watched_.end() || event.len == 0 || event.name[0] == '.') return;
  const std::string path = joined(folder->second, event.name);
  const bool ended = event.mask & (IN_CLOSE_WRITE | IN_MOVED_TO);
  if (event.mask & IN_ISDIR) {
    if (event.mask & IN_MOVED_FROM) forget(path);
    if (event.mask & (IN_CREATE | IN_MOVED_TO)) scan(path);
  } else if (is_upload(path)) {
    if (ended) settling_[path] = {Clock::now() + settling_time, true};
    if (event.mask & IN_MODIFY) settling_[path] = {Clock::time_point::max(), true};
    if (event.mask & (IN_MOVED_FROM | IN_DELETE)) settling_.erase(path);
  } else if (ended && std::ranges::count(source_extensions, extension_of(path)) > 0) {
    if (const auto beside = latest_.find(UploadPath(path).stem); beside != latest_.end())
      found_.push_back(beside->second);
  }
}

void Arrivals::read_events(std::chrono::milliseconds wait) {
  pollfd ready{inotify_.get(), POLLIN};
  if (poll(&ready, 1, static_cast<int>(wait.count())) <= 0) return;
  alignas(inotify_event) std::array<char, 1 << 16> buffer;
  const ssize_t size = read(inotify_.get(), buffer.data(), buffer.size());
  for (ssize_t at = 0; at < size;) {
    const auto& event = *reinterpret_cast<const inotify_event*>(&buffer[at]);
    on_event(event);
    at += static_cast<ssize_t>(sizeof event + event.len);
  }
}

std::optional<Arrival> Arrivals::next() {
  const auto settled = [this] {
    return std::ranges::find_if(
        settling_, [now = Clock::now()](auto& each) { return each.second.until <= now; });
  };
  const bool work_waits = !found_.empty() || settled() != settling_.end();
  read_events(work_waits          ? std::chrono::milliseconds(0)
              : settling_.empty() ? idle_wait
                                  : busy_wait);
  Arrival arrival;
  if (const auto entry = settled(); entry != settling_.end()) {
    arrival = {entry->first, entry->second.seen_coming};
    settling_.erase(entry);
  } else if (!found_.empty()) {
    arrival.path = std::move(found_.front());
    found_.pop_front();
  }
  // One that is still open comes again when it is closed.
  if (arrival.path.empty() || settling_.contains(arrival.path) ||
      folder_.is_being_written(arrival.path))
    return std::nullopt;
  latest_[UploadPath(arrival.path).stem] = arrival.path;
  return arrival;
}

void Arrivals::retry_later(const Arrival& arrival) {
  settling_.emplace(arrival.path, Settling{Clock::now() + retry_time, arrival.seen_coming});
}

}  // namespace bsx::cli
