// The one rule for which pixels a polygon fills: those whose sample points lie inside it, by
// even-odd. Each edge flips the inside of every row that it crosses, from some column on. Drawing
// and tracing both go through here, so the tracer scores exactly what will be drawn.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace bsx {

// A position on a raster, in 1/65536 of a pixel from its top left corner.
struct Subpixel {
  static constexpr int bits = 16;
  static constexpr int one = 1 << bits;
  // How far into a pixel it is sampled, both ways. Java's clients take a quarter and SVG a
  // half, so what is traced for the middle of the two fits both.
  static constexpr int sample = one * 3 / 8;

  std::int32_t x = 0, y = 0;

  // The first row whose sample point is not above this position.
  int row() const { return (y + one - sample - 1) >> bits; }
};

// Calls flip(row, column) for each of the rows 0 to `rows` - 1 that the edge crosses. The column is
// that of the first pixel to the right of the edge, and may be off the raster.
template <typename Flip>
void walk_edge(Subpixel from, Subpixel to, int rows, Flip flip) {
  if (from.y > to.y) std::swap(from, to);
  const int first = std::max(from.row(), 0), end = std::min(to.row(), rows);
  if (first >= end) return;
  // In 32.32. The nudge outweighs rounding, so that a sample right on an edge always goes one way.
  constexpr std::int64_t unit = std::int64_t{1} << 32, nudge = 1 << 12;
  const std::int64_t slope = (to.x - from.x) * unit / (to.y - from.y);
  const std::int64_t drop = first * Subpixel::one + Subpixel::sample - from.y;
  std::int64_t x = std::int64_t{from.x} * Subpixel::one + (slope * drop >> Subpixel::bits);
  x += unit - std::int64_t{Subpixel::sample} * Subpixel::one - nudge;
  for (int row = first; row < end; ++row, x += slope) flip(row, static_cast<int>(x >> 32));
}

}  // namespace bsx
