#include "bsx/model/solid.h"

#include <algorithm>

#include "bsx/model/extent.h"
#include "bsx/model/hull.h"

namespace bsx {
namespace {

constexpr int half_pixels_in_cell = 64;

// A spot's y grows to the north, and a model's to the south.
Vector way_between(Spot from, Spot to) {
  return {(to.x - from.x) * half_pixels_in_cell, (from.y - to.y) * half_pixels_in_cell, 0};
}

// Whether the box around a level move of `box`, by `start` and then on to `end`, gets into `other`.
bool box_enters(const Box& box, const Vector& start, const Vector& end, const Box& other) {
  return box.max.x + std::max(start.x, end.x) > other.min.x &&
         box.min.x + std::min(start.x, end.x) < other.max.x &&
         box.max.y + std::max(start.y, end.y) > other.min.y &&
         box.min.y + std::min(start.y, end.y) < other.max.y && box.max.z > other.min.z &&
         box.min.z < other.max.z;
}

}  // namespace

Solid::Solid(std::span<const Cube> cubes, const Box& bounds) {
  check_extent(cubes, bounds);
  parts_.reserve(cubes.size());
  for (Cube cube : cubes) {
    for (Corner& corner : cube)
      corner = {2 * corner.x - bounds.min.x - bounds.max.x,
                2 * corner.y - bounds.min.y - bounds.max.y, 2 * corner.z};
    const Box box = box_around(cube);
    box_ = parts_.empty() ? box : box_around(box_, box);
    parts_.push_back({box, cube});
  }
}

const Solid& Solid::figure() {
  constexpr Box box{{0, 0, 0}, {24, 24, 64}};
  static const Solid figure(std::array<Cube, 1>{corners_of(box)}, box);
  return figure;
}

bool Solid::enters(Spot from, Spot to, const Solid& other, Spot at) const {
  const Vector start = way_between(at, from), end = way_between(at, to);
  if (!box_enters(box_, start, end, other.box_)) return false;
  for (const Part& part : parts_)
    for (const Part& other_part : other.parts_)
      if (box_enters(part.box, start, end, other_part.box) &&
          hull_enters(part.cube, start, end - start, other_part.cube))
        return true;
  return false;
}

bool blocks_step(const Solid& mover, Spot from, Spot to, std::span<const Obstacle> obstacles) {
  const auto clear = [&](Spot start, Spot end) {
    return std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) {
      return mover.enters(start, end, *obstacle.solid, obstacle.at) &&
             !overlap(mover, from, *obstacle.solid, obstacle.at);
    });
  };
  const auto clear_by = [&](Spot corner) { return clear(from, corner) && clear(corner, to); };
  if (clear(from, to)) return false;
  if (from.x == to.x || from.y == to.y) return true;
  return !clear_by({to.x, from.y}) && !clear_by({from.x, to.y});
}

}  // namespace bsx
