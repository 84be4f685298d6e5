#include "bsx/art/trace.h"

#include <algorithm>

#include "bsx/art/fit/fit.h"
#include "bsx/art/reduce.h"

namespace bsx {
namespace {

// The foot on the canvas, and the room that an object has around it.
constexpr int foot_column = 2 * foot.x, foot_row = 255 - foot.y;
constexpr int room_right = 2 * 255 - foot_column, room_below = 255 - foot_row;

}  // namespace

Stance Stance::fitting(const Area& area, double foot_x, double foot_y) {
  const double excess =
      std::max({1.0, (foot_x - area.left) / foot_column, (area.right - foot_x) / room_right,
                (foot_y - area.top) / foot_row, (area.bottom - foot_y) / room_below});
  return {foot_x, foot_y, area.empty() ? 1 : 1 / excess};
}

Graphic trace_scene(const Image& image) {
  Raster raster = reduce(image, {0, double(image.width) / canvas_width},
                         {0, double(image.height) / canvas_height});
  std::ranges::replace(raster.pixels, unpainted, lightgrey);
  return fit_polygons(raster);
}

Graphic trace_object(const Image& image, const Stance& stance) {
  const double step = 1 / stance.scale;
  return fit_polygons(reduce(image, {stance.foot_x - foot_column * step, step},
                             {stance.foot_y - foot_row * step, step}));
}

}  // namespace bsx
