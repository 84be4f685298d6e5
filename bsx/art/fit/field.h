// What each pixel is worth to one polygon, with all the others held still. Under the even-odd rule
// any change to a polygon flips the inside of a small loop: moving a point flips the quadrilateral
// between its old and new edges. So one exact and cheap question serves the whole search: what is
// gained by flipping this loop?
#pragma once

#include <span>

#include "bsx/art/fit/plane.h"

namespace bsx::fit {

// The pixels that flipping would put right, and those that it would spoil.
struct Stakes {
  Plane gain, loss;
};

class Field {
 public:
  // A wrong colour costs 1. In an object, a gap in the silhouette or a spill over it costs more.
  Stakes colour, gaps, spills;
  int gap_cost = 0, spill_cost = 0;

  bool has_silhouette() const { return gap_cost > 0; }

  int gain(std::span<const Vertex> loop);
  void flip(std::span<const Vertex> loop);
  // Sets `plane` to the inside of the rings.
  void fill(const Rings& rings, Plane& plane);

 private:
  template <typename Visit>
  void for_each_word(std::span<const Vertex> loop, Visit visit);

  Plane crossings_{};  // all clear between calls
};

}  // namespace bsx::fit
