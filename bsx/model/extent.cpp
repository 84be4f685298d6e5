#include "bsx/model/extent.h"

#include <algorithm>

#include "bsx/format/error.h"
#include "bsx/model/limits.h"

namespace bsx {

Size size_of(const Box& box) {
  return {box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z};
}

Box box_around(const Box& one, const Box& other) {
  return {{std::min(one.min.x, other.min.x), std::min(one.min.y, other.min.y),
           std::min(one.min.z, other.min.z)},
          {std::max(one.max.x, other.max.x), std::max(one.max.y, other.max.y),
           std::max(one.max.z, other.max.z)}};
}

Box box_around(const Cube& cube) {
  Box box{cube[0], cube[0]};
  for (const Corner corner : cube) box = box_around(box, {corner, corner});
  return box;
}

std::optional<Box> box_around(std::span<const Cube> cubes) {
  if (cubes.empty()) return std::nullopt;
  Box box = box_around(cubes[0]);
  for (const Cube& cube : cubes.subspan(1)) box = box_around(box, box_around(cube));
  return box;
}

Cube corners_of(const Box& box) {
  Cube cube;
  for (std::size_t i = 0; i < cube.size(); ++i)
    cube[i] = {(i & 1 ? box.max : box.min).x, (i & 2 ? box.max : box.min).y,
               (i & 4 ? box.max : box.min).z};
  return cube;
}

void check_extent(std::span<const Cube> cubes, const Box& bounds) {
  if (cubes.size() > max_cubes)
    throw Error("a state has {} cubes, but the limit is {}", cubes.size(), max_cubes);
  const auto check = [](const Cube& cube) {
    for (const Corner corner : cube)
      for (const int value : {corner.x, corner.y, corner.z})
        if (value < min_coordinate || value > max_coordinate)
          throw Error("a corner lies at {}, but coordinates are {} to {}", value, min_coordinate,
                      max_coordinate);
  };
  check(corners_of(bounds));
  std::ranges::for_each(cubes, check);
}

}  // namespace bsx
