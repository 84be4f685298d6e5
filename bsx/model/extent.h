// Boxes around cubes, and how large they are.
#pragma once

#include <optional>
#include <span>

#include "bsx/format/picture.h"

namespace bsx {

struct Size {
  int length = 0, width = 0, height = 0;  // along x, y and z
  bool operator==(const Size&) const = default;
};

Size size_of(const Box& box);

Box box_around(const Box& one, const Box& other);
Box box_around(const Cube& cube);
// Nothing where there are no cubes.
std::optional<Box> box_around(std::span<const Cube> cubes);

Cube corners_of(const Box& box);

// Throws Error where the cubes or the bounds are past a limit.
void check_extent(std::span<const Cube> cubes, const Box& bounds);

}  // namespace bsx
