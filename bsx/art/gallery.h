// One page with many pictures, which needs no other file. It holds each graphic as its hex and
// draws only what is scrolled into view, so it stays small and quick with thousands.
#pragma once

#include <string>
#include <string_view>

#include "bsx/format/picture.h"

namespace bsx {

// Titles, names and states may hold any bytes, and stay text.
class Gallery {
 public:
  explicit Gallery(std::string_view title);

  // The picture has a state.
  void add(std::string_view name, const Picture& picture);
  std::string page() &&;

 private:
  std::string html_;
};

}  // namespace bsx
