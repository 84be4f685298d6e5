#include "bsx/model/solid.h"

#include "bsx/model/limits.h"
#include "tests/model/models.h"

namespace bsx::test {
namespace {

Solid solid_of(const std::vector<Cube>& cubes) { return {cubes, *box_around(cubes)}; }

// For a figure, with the obstacle at (8, 4).
bool figure_blocked(const Solid& obstacle, Spot from, Spot to) {
  return blocks_step(Solid::figure(), from, to, std::array{Obstacle{&obstacle, {8, 4}}});
}

bool figure_overlaps(const Solid& obstacle, Spot at) {
  return overlap(Solid::figure(), at, obstacle, {8, 4});
}

TEST(Solid, ShapesThatOnlyTouchDoNotCollide) {
  // The figure in the next cell begins 20 pixels from the middle.
  EXPECT_FALSE(figure_overlaps(solid_of({block({0, 0, 0}, {40, 40, 9})}), {9, 4}));
  EXPECT_TRUE(figure_overlaps(solid_of({block({0, 0, 0}, {41, 40, 9})}), {9, 4}));
  EXPECT_TRUE(figure_overlaps(solid_of({block({0, 0, 0}, {41, 40, 9})}), {7, 4}));
}

TEST(Solid, AFigureWalksOverARugButNotOverAStep) {
  EXPECT_FALSE(figure_blocked(solid_of({block({0, 0, -5}, {32, 32, 0})}), {8, 3}, {8, 4}));
  EXPECT_TRUE(figure_blocked(solid_of({block({0, 0, -5}, {32, 32, 1})}), {8, 3}, {8, 4}));
}

TEST(Solid, AFigurePassesUnderAnArchThatIsHighAndWideEnough) {
  const auto arch = [](int gap, int height) {
    return solid_of({block({0, 0, 0}, {20, 10, 90}), block({20 + gap, 0, 0}, {40 + gap, 10, 90}),
                     block({0, 0, height}, {40 + gap, 10, 90})});
  };
  EXPECT_FALSE(figure_blocked(arch(24, 64), {8, 3}, {8, 4}));
  EXPECT_TRUE(figure_blocked(arch(23, 64), {8, 3}, {8, 4}));
  EXPECT_TRUE(figure_blocked(arch(24, 63), {8, 3}, {8, 4}));
  EXPECT_TRUE(figure_blocked(arch(24, 64), {7, 3}, {7, 4}));
}

TEST(Solid, AWedgeLeavesTheRestOfItsBoxFree) {
  Cube wedge = block({0, 0, 0}, {96, 96, 80});
  wedge[3] = wedge[1];  // without its south-east edge
  wedge[7] = wedge[5];
  EXPECT_FALSE(figure_overlaps(solid_of({wedge}), {9, 3}));
  EXPECT_TRUE(figure_overlaps(solid_of({wedge}), {7, 5}));
  EXPECT_TRUE(figure_overlaps(solid_of({wedge}), {9, 5}));
}

TEST(Solid, StandsByTheFootprintOfAllItsStates) {
  const Solid post(std::vector<Cube>{block({0, 0, 0}, {32, 32, 50})}, {{0, 0, 0}, {96, 96, 50}});
  EXPECT_TRUE(figure_overlaps(post, {7, 5}));  // to the north-west
  EXPECT_FALSE(figure_overlaps(post, {8, 4}));
  EXPECT_FALSE(figure_overlaps(post, {7, 3}));
}

TEST(Solid, AStepDoesNotTunnelThroughAThinWall) {
  const Solid wall(std::vector<Cube>{block({0, 0, 0}, {160, 0, 50})}, {{0, 0, 0}, {160, 32, 50}});
  ASSERT_FALSE(figure_overlaps(wall, {8, 4}) || figure_overlaps(wall, {8, 5}));
  EXPECT_TRUE(figure_blocked(wall, {8, 4}, {8, 5}));
  EXPECT_TRUE(figure_blocked(wall, {8, 5}, {9, 4}));
  EXPECT_FALSE(figure_blocked(wall, {8, 5}, {9, 5}));
}

TEST(Solid, ADiagonalStepRoundsOneCornerButDoesNotSqueezeBetweenTwo) {
  const Solid crate = solid_of({block({0, 0, 0}, {32, 32, 32})});
  const Obstacle east{&crate, {5, 4}}, north{&crate, {4, 5}}, there{&crate, {5, 5}};
  EXPECT_FALSE(blocks_step(Solid::figure(), {4, 4}, {5, 5}, std::array{east}));
  EXPECT_FALSE(blocks_step(Solid::figure(), {4, 4}, {5, 5}, std::array{north}));
  EXPECT_TRUE(blocks_step(Solid::figure(), {4, 4}, {5, 5}, std::array{east, north}));
  EXPECT_TRUE(blocks_step(Solid::figure(), {4, 4}, {5, 5}, std::array{there}));
}

TEST(Solid, WhatOverlapsStepsOutButNotIntoSomethingElse) {
  const Solid hall = solid_of({block({0, 0, 0}, {96, 96, 32})});
  EXPECT_FALSE(figure_blocked(hall, {8, 4}, {9, 4}));
  EXPECT_FALSE(figure_blocked(hall, {9, 4}, {10, 4}));
  EXPECT_TRUE(figure_blocked(hall, {10, 4}, {9, 4}));
  EXPECT_TRUE(blocks_step(Solid::figure(), {9, 4}, {10, 4},
                          std::array{Obstacle{&hall, {8, 4}}, Obstacle{&hall, {11, 4}}}));
}

TEST(Solid, AnEmptyOneNeitherBlocksNorIsBlocked) {
  const Solid nothing({}, {{0, 0, -9}, {99, 99, 99}});
  EXPECT_TRUE(nothing.empty());
  EXPECT_FALSE(Solid::figure().empty());
  const Solid pit = solid_of({block({0, 0, -50}, {32, 32, 50})});
  EXPECT_FALSE(overlap(nothing, {1, 1}, pit, {1, 1}));
  EXPECT_FALSE(overlap(pit, {1, 1}, Solid(), {1, 1}));
}

TEST(Solid, IsExactAtTheLimitOnCoordinates) {
  constexpr int low = min_coordinate, high = max_coordinate;
  const Box bounds{{low, low, low}, {high, high, high}};
  const Corner a{high, low, low}, b{low, high, low};
  const auto pyramid = [&](Corner c, Corner tip) {
    return Solid(std::vector(1, Cube{a, b, c, tip, a, a, a, a}), bounds);
  };
  const Solid below = pyramid({low, low, high}, bounds.min);
  EXPECT_FALSE(overlap(below, {0, 0}, pyramid({low, low, high}, bounds.max), {0, 0}));
  EXPECT_TRUE(overlap(below, {0, 0}, pyramid({low, low, high - 1}, bounds.max), {0, 0}));
  EXPECT_THROW(solid_of({block({0, 0, 0}, {high + 1, 1, 1})}), Error);
  EXPECT_THROW(solid_of({block({0, low - 1, 0}, {1, 1, 1})}), Error);
}

TEST(Solid, HasALimitOnCubes) {
  EXPECT_NO_THROW(solid_of(std::vector(max_cubes, block({0, 0, 0}, {1, 1, 1}))));
  EXPECT_THROW(solid_of(std::vector(max_cubes + 1, block({0, 0, 0}, {1, 1, 1}))), Error);
}

}  // namespace
}  // namespace bsx::test
