// What the fitter works on: sets of the canvas's pixels, a bit each, and rings of points. With 64
// pixels to a word, a whole canvas is combined or counted in about a microsecond.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "bsx/render/raster.h"

namespace bsx::fit {

using Word = std::uint64_t;

inline constexpr int row_words = canvas_width / 64;
inline constexpr int plane_words = row_words * canvas_height;

// By rows from the top; the lowest bit of a word is its leftmost pixel.
using Plane = std::array<Word, plane_words>;

inline int word_of(int x, int y) { return y * row_words + (x >> 6); }
inline Word bit_of(int x) { return Word{1} << (x & 63); }

inline int count(const Plane& plane) {
  int pixels = 0;
  for (const Word word : plane) pixels += std::popcount(word);
  return pixels;
}

inline void keep_within(Plane& plane, const Plane& window) {
  for (int word = 0; word < plane_words; ++word) plane[word] &= window[word];
}

// A point as the format has it, 0 to 255 each way and x in steps of two pixels, but with y running
// down like the rows.
struct Vertex {
  int x = 0, y = 0;
  bool operator==(const Vertex&) const = default;

  Vertex operator+(Vertex other) const { return {x + other.x, y + other.y}; }
  Vertex operator-(Vertex other) const { return {x - other.x, y - other.y}; }
  bool on_canvas() const { return unsigned(x | y) <= 255; }
};

// In pixels.
inline int squared_distance(Vertex a, Vertex b) {
  const Vertex apart = a - b;
  return 4 * apart.x * apart.x + apart.y * apart.y;
}

using Ring = std::vector<Vertex>;

// One polygon. It fills what lies inside an odd number of its rings, so it can have holes and
// islands: they are strung together by edges that go there and back, which fill nothing.
using Rings = std::vector<Ring>;

}  // namespace bsx::fit
