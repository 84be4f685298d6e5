// Cuts a user's input into lines, as FluffOS does: CR, LF or both end a line, backspace takes back
// a byte, and an escape becomes a space.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace mud::net {

class Lines {
 public:
  struct Line {
    std::string text;
    bool too_long = false;  // and so dropped
  };

  void add(std::string_view bytes);
  bool has_line() const { return !ready_.empty(); }
  Line take();

 private:
  std::deque<Line> ready_;
  Line partial_;
  char ended_by_ = 0;  // if the last byte ended a line
};

}  // namespace mud::net
