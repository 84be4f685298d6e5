// Collision on a scene's floor: a grid of cells, 32 model pixels square, with the middle of an
// object's footprint in the middle of its cell. A Solid is prepared once for a state and then
// tested at any spot. Boxes settle nearly every test, and the cubes' convex hulls the rest.
#pragma once

#include <span>
#include <vector>

#include "bsx/format/picture.h"

namespace bsx {

class Solid {
 public:
  // Blocks nothing, and nothing blocks it.
  Solid() = default;
  // From a state's solids and its picture's bounds. Throws Error as check_extent() does.
  Solid(std::span<const Cube> cubes, const Box& bounds);

  // What has no model walks as this box of 24 x 24 x 64.
  static const Solid& figure();

  bool empty() const { return parts_.empty(); }

  // Whether this gets into `other` anywhere on the straight way between two spots, ends included.
  bool enters(Spot from, Spot to, const Solid& other, Spot at) const;

 private:
  // Lengths are in half pixels from the middle of the footprint, which may lie between two pixels.
  struct Part {
    Box box;
    Cube cube;
  };

  Box box_;
  std::vector<Part> parts_;
};

// Shapes that only touch do not overlap.
inline bool overlap(const Solid& one, Spot at, const Solid& other, Spot other_at) {
  return one.enters(at, at, other, other_at);
}

struct Obstacle {
  const Solid* solid;
  Spot at;
};

// Whether a step to a neighbouring spot is refused. The whole way counts, since a thin wall fits
// between a figure and where it stands next. A diagonal step may go round a corner on either side.
// What the mover already overlaps does not hold it, so that it can step out.
bool blocks_step(const Solid& mover, Spot from, Spot to, std::span<const Obstacle> obstacles);

}  // namespace bsx
