#include "bsx/art/reduce.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "bsx/art/colours.h"

namespace bsx {
namespace {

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
  Samples(Sampling sampling, int canvas_size, int image_size)
      : each_(static_cast<int>(std::clamp(std::ceil(sampling.step), 1.0, 3.0))) {
    for (int pixel = 0; pixel < canvas_size; ++pixel) {
      for (int sample = 0; sample < each_; ++sample) {
        const double place = sampling.start + (pixel + (sample + 0.5) / each_) * sampling.step;
        if (place >= 0 && place < image_size) places_.push_back(static_cast<int>(place));
      }
      ends_.push_back(places_.size());
    }
  }

  int each() const { return each_; }
  // Fewer than each() where some miss the image.
  std::span<const int> of(int pixel) const {
    return std::span(places_).subspan(ends_[pixel], ends_[pixel + 1] - ends_[pixel]);
  }

 private:
  int each_;
  std::vector<int> places_;
  std::vector<std::size_t> ends_{0};
};

// A pixel of the canvas, with what the palette cannot hold of it.
struct Dab {
  Colour colour = unpainted;
  std::uint8_t brightness = 0;
  bool exact = true;
};

// A vote, where an average would make up colours that the image does not have.
Dab elected(const Image& image, std::span<const int> columns, std::span<const int> rows, int voters,
            ColourMatcher& match) {
  std::array<std::uint8_t, unpainted + 1> votes{};
  Colour winner = unpainted;
  Rgba original;
  int shown = 0;
  for (const int y : rows) {
    for (const int x : columns) {
      if (!image.at(x, y).shows()) continue;
      const Rgba pixel = unmixed(image, x, y);
      const Colour colour = match(pixel);
      if (++votes[colour] > votes[winner]) winner = colour, original = pixel;
      ++shown;
    }
  }
  if (2 * shown < voters) return {};
  const int brightness = (3 * original.red + 6 * original.green + original.blue) / 10;
  return {winner, static_cast<std::uint8_t>(brightness), is_exactly(original, winner)};
}

// Compared only with neighbours of its own colour, so that a flat patch never changes.
Colour shaded(const std::vector<Dab>& dabs, int x, int y) {
  const Dab& dab = dabs[y * canvas_width + x];
  if (dab.exact) return dab.colour;
  constexpr int reach = 4;
  int sum = 0, count = 0;
  for (int row = y - reach; row <= y + reach; row += 2) {
    for (int column = x - reach; column <= x + reach; column += 2) {
      if (row < 0 || row >= canvas_height || column < 0 || column >= canvas_width) continue;
      const Dab& other = dabs[row * canvas_width + column];
      if (other.colour == dab.colour) sum += other.brightness, ++count;
    }
  }
  const int around = sum / count, clearly = 10 + around / 7;
  if (dab.brightness < around - clearly) return darker(dab.colour);
  if (dab.brightness > around + clearly) return lighter(dab.colour);
  return dab.colour;
}

}  // namespace

Raster reduce(const Image& image, Sampling across, Sampling down) {
  const Samples columns(across, canvas_width, image.width), rows(down, canvas_height, image.height);
  ColourMatcher match;
  std::vector<Dab> dabs;
  dabs.reserve(canvas_width * canvas_height);
  for (int y = 0; y < canvas_height; ++y)
    for (int x = 0; x < canvas_width; ++x)
      dabs.push_back(
          elected(image, columns.of(x), rows.of(y), columns.each() * rows.each(), match));
  Raster raster{canvas_width, canvas_height};
  raster.pixels.reserve(dabs.size());
  for (int y = 0; y < canvas_height; ++y)
    for (int x = 0; x < canvas_width; ++x) raster.pixels.push_back(shaded(dabs, x, y));
  return raster;
}

}  // namespace bsx
