#include "bsx/art/trace.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "bsx/art/colours.h"
#include "bsx/art/fit/fit.h"

namespace bsx {
namespace {

// The foot on the canvas, and the room that an object has around it.
constexpr int foot_column = 2 * foot.x, foot_row = 255 - foot.y;
constexpr int room_right = 2 * 255 - foot_column, room_below = 255 - foot_row;

// Whether `pixel` is a mix of two clearly different colours, as along a smoothed edge. If so it
// becomes the one that it has more of: a mix of yellow and blue would be traced as a grey line.
bool unmix(Rgba& pixel, Rgba one, Rgba other) {
  if (pixel == one || pixel == other || !one.shows() || !other.shows()) return false;
  const auto dot = [&](Rgba a, Rgba b) {
    return (a.red - one.red) * (b.red - one.red) + (a.green - one.green) * (b.green - one.green) +
           (a.blue - one.blue) * (b.blue - one.blue);
  };
  constexpr std::int64_t clearly_different = 80, near_the_mix = 24;
  const std::int64_t span = dot(other, other), along = dot(pixel, other);
  if (span < clearly_different * clearly_different || along <= 0 || along >= span) return false;
  if (dot(pixel, pixel) - along * along / span > near_the_mix * near_the_mix) return false;
  if (is_in_palette(pixel)) return false;
  pixel = 2 * along < span ? one : other;
  return true;
}

Rgba unmixed(const Image& image, int x, int y) {
  Rgba pixel = image.at(x, y);
  if (x > 0 && x + 1 < image.width && unmix(pixel, image.at(x - 1, y), image.at(x + 1, y)))
    return pixel;
  if (y > 0 && y + 1 < image.height) unmix(pixel, image.at(x, y - 1), image.at(x, y + 1));
  return pixel;
}

// Along one axis, the image's pixels that are looked at for each of the canvas's.
class Samples {
 public:
  // The canvas's pixel n starts at the image's `start + n * step`.
  Samples(double start, double step, int canvas_size, int image_size)
      : count_(static_cast<int>(std::clamp(std::ceil(step), 1.0, 3.0))) {
    for (int sample = 0; sample < canvas_size * count_; ++sample) {
      const double place = start + (sample + 0.5) * step / count_;
      places_.push_back(place >= 0 && place < image_size ? static_cast<int>(place) : -1);
    }
  }

  // With -1 for those that miss the image.
  std::span<const int> of(int pixel) const {
    return {&places_[pixel * count_], std::size_t(count_)};
  }

 private:
  int count_;
  std::vector<int> places_;
};

// A vote, where an average would make up colours that the image does not have.
Colour elected(const Image& image, std::span<const int> columns, std::span<const int> rows,
               ColourMatcher& match) {
  std::array<std::uint8_t, palette.size()> votes{};
  Colour winner = 0;
  std::size_t shown = 0;
  for (const int y : rows) {
    for (const int x : columns) {
      if (x < 0 || y < 0 || !image.at(x, y).shows()) continue;
      const Colour colour = match(unmixed(image, x, y));
      if (++votes[colour] > votes[winner]) winner = colour;
      ++shown;
    }
  }
  return 2 * shown >= columns.size() * rows.size() ? winner : unpainted;
}

Raster laid_on_canvas(const Image& image, const Samples& columns, const Samples& rows) {
  Raster raster{canvas_width, canvas_height};
  raster.pixels.reserve(canvas_width * canvas_height);
  ColourMatcher match;
  for (int y = 0; y < canvas_height; ++y)
    for (int x = 0; x < canvas_width; ++x)
      raster.pixels.push_back(elected(image, columns.of(x), rows.of(y), match));
  return raster;
}

}  // namespace

Stance Stance::fitting(const Area& area, double foot_x, double foot_y) {
  const double excess =
      std::max({1.0, (foot_x - area.left) / foot_column, (area.right - foot_x) / room_right,
                (foot_y - area.top) / foot_row, (area.bottom - foot_y) / room_below});
  return {foot_x, foot_y, area.empty() ? 1 : 1 / excess};
}

Graphic trace_scene(const Image& image) {
  Raster raster =
      laid_on_canvas(image, {0, double(image.width) / canvas_width, canvas_width, image.width},
                     {0, double(image.height) / canvas_height, canvas_height, image.height});
  std::ranges::replace(raster.pixels, unpainted, lightgrey);
  return fit_polygons(raster);
}

Graphic trace_object(const Image& image, const Stance& stance) {
  const double step = 1 / stance.scale;
  return fit_polygons(
      laid_on_canvas(image, {stance.foot_x - foot_column * step, step, canvas_width, image.width},
                     {stance.foot_y - foot_row * step, step, canvas_height, image.height}));
}

}  // namespace bsx
