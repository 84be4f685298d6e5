#include "efuns/game/settings.h"

#include <filesystem>
#include <limits>

#include "bsx/format/error.h"
#include "efuns/argument.h"
#include "efuns/limits.h"

namespace bsx::efuns {

Settings ask_for_settings(Host& host) try {
  const std::filesystem::path mudlib =
      (std::filesystem::path(host.mudlib_directory()) / "").lexically_normal().parent_path();
  Settings settings{.store = mudlib.string() + ".bsx.db"};
  const Answer answer = host.apply(host.master(), "get_bsx_config", {});
  if (answer.outcome == Answer::Outcome::failed) throw Error("it raised an error");
  const Argument config(host, answer.value, "its answer");
  for (const auto& [key, value] : config.options({"store", "frame_ms", "max_pending"})) {
    if (key == "frame_ms")
      settings.frame_interval = std::chrono::milliseconds(value.integer(0, max_frame_interval_ms));
    else if (key == "max_pending")
      settings.max_pending = value.integer(least_max_pending, std::numeric_limits<int>::max());
    else if (value.string().empty())
      value.refuse("a path");
    else
      settings.store = (mudlib.parent_path() / value.string()).string();
  }
  return settings;
} catch (const Error& error) {
  throw Error("the master's get_bsx_config(): {}", error.what());
}

}  // namespace bsx::efuns
