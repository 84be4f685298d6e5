// Any image to a graphic: it is laid on the canvas, reduced to the palette, and fitted with
// polygons. The same image always gives the same graphic.
#pragma once

#include "bsx/art/image.h"
#include "bsx/format/graphic.h"

namespace bsx {

// How an image stands as an object. The frames of one object share it, so that nothing jumps.
struct Stance {
  double foot_x = 0, foot_y = 0;  // in the image's pixels, from its top left corner
  double scale = 1;               // screen pixels for one of the image's

  // At full size, or shrunk as far as it takes for `area` to fit the canvas around that foot.
  static Stance fitting(const Area& area, double foot_x, double foot_y);
};

// Stretched over the whole canvas, which it covers. What is transparent becomes lightgrey.
Graphic trace_scene(const Image& image);
// What is transparent stays so.
Graphic trace_object(const Image& image, const Stance& stance);

}  // namespace bsx
