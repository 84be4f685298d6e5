// An image to palette pixels on the canvas, ready for polygons. Flat colour is what polygons draw
// best, so blends along edges are taken out; and since one palette colour stands for many shades,
// the lines that only shading drew, such as the gaps between planks, are put back in.
#pragma once

#include "bsx/art/image.h"
#include "bsx/render/raster.h"

namespace bsx {

// Along one axis, the canvas's pixel n starts at the image's `start + n * step`.
struct Sampling {
  double start = 0, step = 1;
};

// What is transparent, or outside the image, is unpainted. A pixel of a palette colour keeps it.
Raster reduce(const Image& image, Sampling across, Sampling down);

}  // namespace bsx
