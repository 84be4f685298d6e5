// What the master's get_bsx_config() may choose. A package has no config keys of its own.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "efuns/host.h"

namespace bsx::efuns {

struct Settings {
  std::string store;  // empty until the master has been asked
  std::chrono::milliseconds frame_interval{50};
  std::size_t max_pending = 262144;
};

// Throws Error where the answer is wrong: going on with defaults could mean another store.
Settings ask_for_settings(Host& host);

}  // namespace bsx::efuns
