// Free spots for objects that nobody has placed. Each newcomer takes the emptiest place where all
// of it is on the canvas, and nothing that already stands is moved for it.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "bsx/model/solid.h"
#include "bsx/render/raster.h"

namespace bsx {

class Floor {
 public:
  // `solid` is borrowed, and null for what has no model.
  void add(Spot spot, const Extent& extent, const Solid* solid);
  Spot free_spot(const Extent& extent, const Solid* solid) const;

 private:
  static constexpr std::size_t spot_count = std::size_t{floor_columns} * floor_rows;

  float cost_of(Spot spot, const Extent& extent) const;
  bool is_blocked(Spot spot, const Solid& body) const;

  std::array<float, spot_count> crowding_{};
  std::array<float, floor_columns> covered_{};  // how many objects are drawn across each column
  std::vector<Obstacle> obstacles_;
};

}  // namespace bsx
