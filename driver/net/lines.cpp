#include "driver/net/lines.h"

#include <utility>

#include "driver/limits.h"
#include "driver/lpc/text.h"

namespace mud::net {

void Lines::add(std::string_view bytes) {
  std::string& text = partial_.text;
  for (const char c : bytes) {
    const char ended_by = std::exchange(ended_by_, 0);
    if (c == '\r' || c == '\n') {
      if (ended_by != 0 && ended_by != c) continue;
      ended_by_ = c;
      ready_.push_back(std::exchange(partial_, {}));
    } else if (c == '\b' || c == '\x7f') {
      if (!text.empty()) text.pop_back();
    } else if (c != '\0') {
      partial_.too_long |= text.size() == max_line_bytes;
      if (!partial_.too_long) text += c == '\x1b' ? ' ' : c;
    }
  }
}

Lines::Line Lines::take() {
  Line line{lpc::mended(ready_.front().text), ready_.front().too_long};
  ready_.pop_front();
  return line;
}

}  // namespace mud::net
