// Graphics to pixels, as clients draw them. Polygons are read straight from the hex and sampled at
// the size that is wanted, so a terminal's 64 x 32 pixels cost a fraction of the canvas's.
#pragma once

#include <optional>
#include <vector>

#include "bsx/format/graphic.h"

namespace bsx {

inline constexpr int canvas_width = 512;
inline constexpr int canvas_height = 256;

// In a raster, a pixel that nothing has painted.
inline constexpr Colour unpainted = 16;

struct Raster {
  int width = 0, height = 0;
  std::vector<Colour> pixels;  // by rows, from the top

  Colour at(int x, int y) const { return pixels[y * width + x]; }
  bool operator==(const Raster&) const = default;
};

// What a client has on its canvas. The graphics are borrowed.
struct Tableau {
  struct Object {
    const Graphic* graphic = nullptr;
    Spot spot;
  };

  const Graphic* scene = nullptr;  // none is black
  std::vector<Object> objects;     // in any order; within one row of the floor, later is on top
};

// The least rectangle around some points, ends included.
struct Extent {
  Point min, max;
  bool operator==(const Extent&) const = default;
};

// Around the polygons that have three points or more, if there are any.
std::optional<Extent> extent_of(const Graphic& graphic);

// Whether the polygons together fill the square from (0,0) to (255,255).
bool covers(const Graphic& graphic);

// Each of these is `width` pixels wide, at most the canvas's, and half as high.

// The scene over lightgrey, then the objects from the back.
Raster draw(const Tableau& tableau, int width = canvas_width);
// The graphic where its own coordinates put it, and the rest unpainted.
Raster draw_bare(const Graphic& graphic, int width = canvas_width);
// The graphic in the middle, as large as fits but not beyond its size on a client, over lightgrey.
Raster draw_close_up(const Graphic& graphic, int width = canvas_width);

}  // namespace bsx
