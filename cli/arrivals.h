// Tells which picture files in and below a folder have been saved, once their upload has ended.
// inotify watches one folder at a time, so each new folder is watched first and then read, and no
// file falls between the two.
#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include "cli/folder.h"

struct inotify_event;

namespace bsx::cli {

struct Arrival {
  std::string path;
  bool seen_coming = false;  // else it was found by reading its folder, and may be old
};

class Arrivals {
 public:
  // The files that are there already arrive too, but give way to new ones.
  explicit Arrivals(const Folder& folder);

  // Waits a moment at most. A file arrives again after the LPC source beside it.
  std::optional<Arrival> next();
  void retry_later(const Arrival& arrival);

 private:
  using Clock = std::chrono::steady_clock;
  struct Settling {
    Clock::time_point until;
    bool seen_coming;
  };

  void scan(const std::string& path);
  bool watch(const std::string& path);
  void forget(const std::string& path);
  void read_events(std::chrono::milliseconds wait);
  void on_event(const inotify_event& event);

  const Folder& folder_;
  Descriptor inotify_;
  std::map<int, std::string> watched_;
  std::map<std::string, Settling> settling_;
  std::deque<std::string> found_;
  std::map<std::string, std::string> latest_;  // of each stem, the file that arrived last
};

}  // namespace bsx::cli
