// Flips, scales, moves and recolours a graphic, so that one drawing serves for many things.
// What leaves the canvas is cut off at the edge: pulling its points back in would bend the outline.
#pragma once

#include <array>
#include <cstdint>

#include "bsx/format/graphic.h"

namespace bsx {

// At this scale, one unit fills the canvas.
inline constexpr double max_scale = 256;

// The steps are taken in this order.
struct Transform {
  // About the foot. A graphic that reaches all four edges, as a scene does, turns about the middle
  // of the canvas instead, which is half a unit away: it would otherwise leave a bare strip.
  bool flip_x = false, flip_y = false;
  double scale_x = 1, scale_y = 1;  // about the foot
  std::int64_t move_x = 0, move_y = 0;
  // What each colour becomes.
  std::array<Colour, 16> colours{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
};

// A polygon that ends up off the canvas is left out. Throws Error for a bad scale or colour.
Graphic transformed(const Graphic& graphic, const Transform& how);

}  // namespace bsx
