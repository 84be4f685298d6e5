// Graphics as a client reads them off the wire: strictly, and without the help of bsx/format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bsx::test {

// How a reader fared with the start of some bytes.
struct Scan {
  enum class Outcome { whole, cut_short, broken };

  Outcome outcome;
  std::size_t length = 0;  // of what was whole, or up to what was broken
  std::string_view cause;  // if broken
};

Scan scan_graphic(std::string_view bytes);
// The XXYY of @VIO.
Scan scan_spot(std::string_view bytes);

// The number that the two digits at `at` spell.
int hex_pair(std::string_view hex, std::size_t at);

// Whether a whole graphic fills the square from (0,0) to (255,255).
bool covers_canvas(std::string_view hex);

}  // namespace bsx::test
