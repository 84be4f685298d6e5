#include "bsx/stage/floor.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace bsx {
namespace {

constexpr int column_width = 16, row_height = 4;  // in a scene's units
constexpr float cost_of_sharing = 1000, cost_of_being_cut_off = 100'000;

constexpr Spot spot_at(std::size_t index) {
  return {static_cast<std::uint8_t>(index % floor_columns),
          static_cast<std::uint8_t>(index / floor_columns)};
}

// Where an object's extent lies in the scene.
struct Reach {
  int left, right, bottom, top;

  Reach(Spot spot, const Extent& extent)
      : left(extent.min.x - foot.x + column_width * spot.x),
        right(extent.max.x - foot.x + column_width * spot.x),
        bottom(extent.min.y - foot.y + row_height * spot.y),
        top(extent.max.y - foot.y + row_height * spot.y) {}

  int cut_off() const {
    return std::max(0, -left) + std::max(0, right - 255) + std::max(0, -bottom) +
           std::max(0, top - 255);
  }
  int first_column() const { return column_at(left); }
  int last_column() const { return column_at(right); }

  static int column_at(int x) {
    return std::clamp((x + column_width / 2) / column_width, 0, floor_columns - 1);
  }
};

}  // namespace

void Floor::add(Spot spot, const Extent& extent, const Solid* solid) {
  for (std::size_t index = 0; index < spot_count; ++index) {
    // On the screen, rows are eight times closer together than columns.
    const auto across = static_cast<float>(spot_at(index).x - spot.x);
    const auto deep = static_cast<float>(spot_at(index).y - spot.y) / 8;
    crowding_[index] +=
        spot_at(index) == spot ? cost_of_sharing : 1 / (across * across + deep * deep);
  }
  const Reach reach(spot, extent);
  for (int column = reach.first_column(); column <= reach.last_column(); ++column)
    covered_[column] += 1;
  if (solid != nullptr && !solid->empty()) obstacles_.push_back({solid, spot});
}

Spot Floor::free_spot(const Extent& extent, const Solid* solid) const {
  const Solid& body = solid != nullptr ? *solid : Solid::figure();
  std::pair<bool, float> least{true, std::numeric_limits<float>::max()};
  Spot best;
  for (std::size_t index = 0; index < spot_count; ++index) {
    const float cost = crowding_[index] + cost_of(spot_at(index), extent);
    if (std::pair(false, cost) >= least) continue;
    const std::pair rank(is_blocked(spot_at(index), body), cost);
    if (rank >= least) continue;
    least = rank;
    best = spot_at(index);
  }
  return best;
}

float Floor::cost_of(Spot spot, const Extent& extent) const {
  const Reach reach(spot, extent);
  float cost = cost_of_being_cut_off * static_cast<float>(reach.cut_off());
  for (int column = reach.first_column(); column <= reach.last_column(); ++column)
    cost += covered_[column];
  // A slight pull to the middle, or the first two would stand against the walls.
  const int across = spot.x - floor_columns / 2, deep = spot.y - 2;
  return cost + static_cast<float>(across * across + deep * deep) / 200;
}

bool Floor::is_blocked(Spot spot, const Solid& body) const {
  return std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
    return overlap(body, spot, *obstacle.solid, obstacle.at);
  });
}

}  // namespace bsx
