#include "bsx/render/raster.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "bsx/render/edge.h"

namespace bsx {
namespace {

// Where a graphic lands on a raster: the size of a screen pixel, and the place of the point (0,0).
struct Lens {
  int pixel = 0;
  Subpixel origin;

  Subpixel operator()(Point point) const {
    return {origin.x + 2 * point.x * pixel, origin.y - point.y * pixel};
  }
};

Lens scene_lens(int width) {
  const int pixel = width * (Subpixel::one / canvas_width);
  return {pixel, {0, 255 * pixel}};
}

Lens object_lens(int width, Spot spot) {
  Lens lens = scene_lens(width);
  lens.origin.x += 2 * (16 * spot.x - foot.x) * lens.pixel;
  lens.origin.y -= (4 * spot.y - foot.y) * lens.pixel;
  return lens;
}

Raster blank_raster(int width, Colour colour) {
  return {width, width / 2, std::vector<Colour>(std::size_t(width) * (width / 2), colour)};
}

// Fills polygons with no sorting: each crossing flips one bit of its row, and the bits that are
// left are the ends of the spans.
class SpanFiller {
 public:
  explicit SpanFiller(Raster& raster)
      : raster_(raster), words_(raster.width / 64 + 1), flips_(words_ * raster.height) {}

  void paint(const Graphic& graphic, const Lens& lens) {
    graphic.for_each_polygon([&](Colour colour, std::span<const Point> points) {
      if (points.size() >= 3) fill(points, lens, colour);
    });
  }

 private:
  void fill(std::span<const Point> points, const Lens& lens, Colour colour) {
    const int width = raster_.width, height = raster_.height;
    Subpixel from = lens(points.back());
    int top = from.row(), bottom = top;
    for (const Point point : points) {
      const Subpixel to = lens(point);
      if (to.row() != from.row()) {
        walk_edge(from, to, height, [&](int row, int column) {
          const unsigned bit = std::clamp(column, 0, width);
          flips_[row * words_ + bit / 64] ^= std::uint64_t{1} << bit % 64;
        });
        top = std::min(top, to.row());
        bottom = std::max(bottom, to.row());
      }
      from = to;
    }
    for (int row = std::max(top, 0); row < std::min(bottom, height); ++row) fill_row(row, colour);
  }

  void fill_row(int row, Colour colour) {
    Colour* const pixels = &raster_.pixels[row * raster_.width];
    int start = -1;
    for (std::size_t word = 0; word < words_; ++word) {
      for (auto bits = std::exchange(flips_[row * words_ + word], 0); bits; bits &= bits - 1) {
        const int column = static_cast<int>(word * 64) + std::countr_zero(bits);
        if (start >= 0) std::memset(pixels + start, colour, column - start);
        start = start < 0 ? column : -1;
      }
    }
  }

  Raster& raster_;
  std::size_t words_;
  std::vector<std::uint64_t> flips_;
};

// No scene reaches the canvas's last row and last two columns: they repeat their neighbours.
void extend_to_the_rim(Raster& raster) {
  const int pixel = scene_lens(raster.width).pixel;
  const int columns = Subpixel{0, 510 * pixel}.row(), rows = Subpixel{0, 255 * pixel}.row();
  const auto row = [&](int y) { return raster.pixels.begin() + y * raster.width; };
  for (int y = 0; y < raster.height; ++y) {
    if (y < rows)
      std::fill(row(y) + columns, row(y + 1), row(y)[columns - 1]);
    else
      std::copy(row(y - 1), row(y), row(y));
  }
}

// A bit for each corner of the square, in the order of a walk around it.
unsigned corner_bit(Point point) {
  if ((point.x != 0 && point.x != 255) || (point.y != 0 && point.y != 255)) return 0;
  return point.y == 0 ? (point.x == 0 ? 1 : 2) : (point.x == 0 ? 8 : 4);
}

bool is_the_square(std::span<const Point> points) {
  if (points.size() != 4) return false;
  const unsigned first = corner_bit(points[0]) | corner_bit(points[2]);
  const unsigned second = corner_bit(points[1]) | corner_bit(points[3]);
  return (first == 0b0101 && second == 0b1010) || (first == 0b1010 && second == 0b0101);
}

}  // namespace

std::optional<Extent> extent_of(const Graphic& graphic) {
  Point min{255, 255}, max;
  graphic.for_each_polygon([&](Colour, std::span<const Point> points) {
    if (points.size() < 3) return;
    for (const Point point : points) {
      min = {std::min(min.x, point.x), std::min(min.y, point.y)};
      max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
  });
  if (min.x > max.x) return std::nullopt;
  return Extent{min, max};
}

bool covers(const Graphic& graphic) {
  bool has_square = false;
  unsigned corners = 0;
  graphic.for_each_polygon([&](Colour, std::span<const Point> points) {
    if (has_square) return;
    has_square = is_the_square(points);
    for (const Point point : points) corners |= corner_bit(point);
  });
  if (has_square) return true;
  // No point lies outside the square, so a corner is covered only by a polygon that has it.
  if (corners != 0b1111) return false;
  const Raster raster = draw_bare(graphic);
  return std::memchr(raster.pixels.data(), unpainted, raster.pixels.size()) == nullptr;
}

Raster draw(const Tableau& tableau, int width) {
  Raster raster = blank_raster(width, tableau.scene ? lightgrey : black);
  SpanFiller filler(raster);
  if (tableau.scene) {
    filler.paint(*tableau.scene, scene_lens(width));
    extend_to_the_rim(raster);
  }
  for (int y = floor_rows - 1; y >= 0; --y)
    for (const Tableau::Object& object : tableau.objects)
      if (object.spot.y == y) filler.paint(*object.graphic, object_lens(width, object.spot));
  return raster;
}

Raster draw_bare(const Graphic& graphic, int width) {
  Raster raster = blank_raster(width, unpainted);
  SpanFiller(raster).paint(graphic, scene_lens(width));
  extend_to_the_rim(raster);
  return raster;
}

Raster draw_close_up(const Graphic& graphic, int width) {
  Raster raster = blank_raster(width, lightgrey);
  const auto extent = extent_of(graphic);
  if (!extent) return raster;
  const auto [min, max] = *extent;
  const Subpixel size{raster.width * Subpixel::one, raster.height * Subpixel::one};
  const int pixel = std::min(
      {size.x / (2 * (max.x - min.x + 1)), size.y / (max.y - min.y + 1), int{Subpixel::one}});
  const Subpixel origin{size.x / 2 - (min.x + max.x) * pixel,
                        size.y / 2 + (min.y + max.y) / 2 * pixel};
  SpanFiller(raster).paint(graphic, {pixel, origin});
  return raster;
}

}  // namespace bsx
