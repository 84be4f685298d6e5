#include "bsx/art/fit/field.h"

#include "bsx/render/edge.h"

namespace bsx::fit {
namespace {

Subpixel on_screen(Vertex vertex) {
  return {2 * vertex.x * Subpixel::one, vertex.y * Subpixel::one};
}

int balance(const Stakes& stakes, int word, Word inside) {
  return std::popcount(stakes.gain[word] & inside) - std::popcount(stakes.loss[word] & inside);
}

void swap_stakes(Stakes& stakes, int word, Word inside) {
  const Word differing = (stakes.gain[word] ^ stakes.loss[word]) & inside;
  stakes.gain[word] ^= differing;
  stakes.loss[word] ^= differing;
}

}  // namespace

// Calls visit(word, inside) for the words of the loop's bounding box. A crossing flips the rest of
// its word, and each word's last bit carries on into the next.
template <typename Visit>
void Field::for_each_word(std::span<const Vertex> loop, Visit visit) {
  Vertex from = loop.back(), min = from, max = from;
  for (const Vertex to : loop) {
    walk_edge(on_screen(from), on_screen(to), canvas_height,
              [&](int row, int column) { crossings_[word_of(column, row)] ^= -bit_of(column); });
    min = {std::min(min.x, to.x), std::min(min.y, to.y)};
    max = {std::max(max.x, to.x), std::max(max.y, to.y)};
    from = to;
  }
  const int first = word_of(2 * min.x, 0), last = word_of(2 * max.x, 0);
  for (int row = min.y * row_words; row < max.y * row_words; row += row_words) {
    Word inside = 0;
    for (int word = row + first; word <= row + last; ++word) {
      inside = std::exchange(crossings_[word], 0) ^ -(inside >> 63);
      visit(word, inside);
    }
  }
}

int Field::gain(std::span<const Vertex> loop) {
  int total = 0;
  if (has_silhouette()) {
    for_each_word(loop, [&](int word, Word inside) {
      total += balance(colour, word, inside) + gap_cost * balance(gaps, word, inside) +
               spill_cost * balance(spills, word, inside);
    });
  } else {
    for_each_word(loop, [&](int word, Word inside) { total += balance(colour, word, inside); });
  }
  return total;
}

void Field::flip(std::span<const Vertex> loop) {
  for_each_word(loop, [&](int word, Word inside) {
    swap_stakes(colour, word, inside);
    if (!has_silhouette()) return;
    swap_stakes(gaps, word, inside);
    swap_stakes(spills, word, inside);
  });
}

void Field::fill(const Rings& rings, Plane& plane) {
  plane = {};
  for (const Ring& ring : rings)
    for_each_word(ring, [&](int word, Word inside) { plane[word] ^= inside; });
}

}  // namespace bsx::fit
