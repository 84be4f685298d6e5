// Collision against a check that knows nothing of faces or edges: two hulls overlap when the origin
// lies strictly inside the hull of all differences between their corners.
#include <algorithm>
#include <random>
#include <set>

#include "bsx/model/solid.h"
#include "tests/model/models.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

struct Difference {
  int x, y, z;
  auto operator<=>(const Difference&) const = default;
};

// If a plane through the origin has all the points on one side, then one through two of them has.
bool surround_origin(const std::vector<Difference>& points) {
  bool any_plane = false;
  const Difference *const first = points.data(), *const end = first + points.size();
  for (const Difference* a = first; a != end; ++a)
    for (const Difference* b = first; b != a; ++b) {
      const int x = a->y * b->z - a->z * b->y, y = a->z * b->x - a->x * b->z,
                z = a->x * b->y - a->y * b->x;
      if (x == 0 && y == 0 && z == 0) continue;
      any_plane = true;
      bool above = false, below = false;
      for (const Difference* p = first; p != end && !(above && below); ++p) {
        const int side = p->x * x + p->y * y + p->z * z;
        above |= side > 0;
        below |= side < 0;
      }
      if (!above || !below) return false;
    }
  return any_plane;
}

bool brute_force_enters(const Cube& mover, Spot from, Spot to, const Cube& other, Spot at) {
  std::set<Difference> points;
  for (const Spot spot : {from, to})
    for (const Corner a : mover)
      for (const Corner b : other)
        points.insert(
            {a.x - b.x + 32 * (spot.x - at.x), a.y - b.y - 32 * (spot.y - at.y), a.z - b.z});
  return surround_origin({points.begin(), points.end()});
}

// A coarse grid makes touching common, and few distinct corners make sheets, lines and points.
Cube random_cube(std::mt19937& random, int grid) {
  const auto coordinate = [&] { return int(random() % (64 / grid + 1)) * grid - 32; };
  const std::size_t distinct = 1 + random() % 8;
  Cube cube;
  for (std::size_t i = 0; i < cube.size(); ++i)
    cube[i] = i < distinct ? Corner{coordinate(), coordinate(), coordinate()} : cube[random() % i];
  if (random() % 6 == 0) cube = corners_of(box_around(cube));
  if (random() % 8 == 0)
    for (Corner& corner : cube) corner.z = corner.x;
  std::ranges::shuffle(cube, random);
  return cube;
}

TEST(OverlapProperty, AgreesWithBruteForceStandingAndMoving) {
  std::mt19937 random(1992);
  const auto spot = [&] { return Spot{std::uint8_t(random() % 2), std::uint8_t(random() % 2)}; };
  const Box centred{{-32, -32, -32}, {32, 32, 32}};
  const int rounds = long_tests() ? 300'000 : 9'000;
  int overlaps = 0;
  for (int round = 0; round < rounds; ++round) {
    const int grid = std::array{1, 16, 32}[round % 3];
    const Cube one = random_cube(random, grid), other = random_cube(random, grid);
    const Spot from = spot(), to = round % 2 ? from : spot(), at = spot();
    const Solid mover({&one, 1}, centred), obstacle({&other, 1}, centred);
    const bool expected = brute_force_enters(one, from, to, other, at);
    ASSERT_EQ(mover.enters(from, to, obstacle, at), expected) << "round " << round;
    if (from == to) {
      ASSERT_EQ(overlap(obstacle, at, mover, from), expected) << "round " << round;
    }
    overlaps += expected;
  }
  EXPECT_GT(overlaps, rounds / 5);
  EXPECT_LT(overlaps, rounds * 4 / 5);
}

}  // namespace
}  // namespace bsx::test
