// What passes between draw_svg() and the program draw-svg. They share one file in memory, which is
// the program's standard input: a Sheet, and after it the SVG's bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace bsx::svg {

inline constexpr int side = 1024;  // the longer one, as drawn

struct Sheet {
  std::array<char, 256> failure;
  int width, height;
  double density;
  std::array<std::uint32_t, std::size_t{side} * side> pixels;  // cairo's: ARGB, times alpha
};

// How the program ends, unless a signal ends it.
enum Exit : std::uint8_t { finished = 70, too_slow, too_large };

}  // namespace bsx::svg
