// Palette pixels to the graphic that gets fewest of them wrong.
//
// Polygons are added one at a time. Each starts from the contours of the pixels of one colour that
// are still wrong, at a depth where others can hide its rough parts, and is then shaped point by
// point. When all 32 are in use, the search goes on by adding one more and dropping the weakest.
// It counts its steps, never the time, so the result depends on the pixels alone.
#pragma once

#include "bsx/render/raster.h"

namespace bsx {

// `target` is of the canvas's size. Where it has no unpainted pixel, the graphic covers the canvas.
Graphic fit_polygons(const Raster& target);

}  // namespace bsx
