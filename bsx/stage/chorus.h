// One frame for all the viewers of one room. In a crowd most frames only move things, and most
// screens show the same. Such a frame leaves every cache alone, so the first of those screens
// encodes it and the others take its bytes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bsx/stage/screen.h"

namespace bsx {

class Chorus {
 public:
  // As Screen::show(), for a view whose spots are the same for every viewer.
  void show(Screen& screen, const View& view, std::string& out);

  // For a screen whose next view can differ from its last in the spots alone: the bytes to send it,
  // which it now counts as sent. Null where it has to make its own.
  const std::string* join(Screen& screen) const;

 private:
  struct Part {
    std::shared_ptr<Layout> from;  // null if the frame did more than move things
    std::shared_ptr<Layout> to;
    bool show_again_moves;
    std::string bytes;
  };

  std::vector<Part> parts_;
};

}  // namespace bsx
