#include "bsx/render/raster.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace bsx {
namespace {

Polygon rectangle(Colour colour, std::uint8_t left, std::uint8_t bottom, std::uint8_t right,
                  std::uint8_t top) {
  return {colour, {{left, bottom}, {right, bottom}, {right, top}, {left, top}}};
}

Graphic graphic_of(const std::vector<Polygon>& polygons) { return Graphic::encode(polygons); }

int pixels_of(const Raster& raster, Colour colour) {
  return static_cast<int>(std::ranges::count(raster.pixels, colour));
}

// The rule spelled out for one pixel, in whole eighths of a pixel.
bool is_inside(const Polygon& polygon, int column, int row) {
  const int x = 8 * column + 3, y = 8 * row + 3;
  bool inside = false;
  Point from = polygon.points.back();
  for (const Point to : polygon.points) {
    const auto [lower, upper] = std::minmax(from, to, [](Point a, Point b) { return a.y < b.y; });
    const int x0 = 16 * upper.x, y0 = 8 * (255 - upper.y), x1 = 16 * lower.x,
              y1 = 8 * (255 - lower.y);
    if (y0 <= y && y < y1 && (x - x0) * (y1 - y0) >= (y - y0) * (x1 - x0)) inside = !inside;
    from = to;
  }
  return inside;
}

TEST(Raster, PutsAScenesPointAtTwiceXAndFromTheBottom) {
  const Raster raster = draw_bare(graphic_of({rectangle(4, 16, 32, 64, 96)}));
  EXPECT_EQ(pixels_of(raster, 4), 96 * 64);
  EXPECT_EQ(raster.at(32, 159), 4);
  EXPECT_EQ(raster.at(127, 222), 4);
}

TEST(Raster, FillsTangledPolygonsByEvenOdd) {
  std::mt19937 dice(1992);
  for (int round = 0; round < 12; ++round) {
    Polygon polygon{5, std::vector<Point>(3 + round)};
    for (Point& point : polygon.points) point = {std::uint8_t(dice()), std::uint8_t(dice())};
    const Raster raster = draw_bare(graphic_of({polygon}));
    for (int y = round % 3; y < 255; y += 3)
      for (int x = 0; x < 510; ++x)
        ASSERT_EQ(raster.at(x, y) == 5, is_inside(polygon, x, y)) << round << ": " << x << "," << y;
  }
}

TEST(Raster, FewerThanThreePointsPaintNothing) {
  const Graphic graphic = graphic_of({{1, {}}, {1, {{9, 9}}}, {1, {{0, 0}, {200, 200}}}});
  EXPECT_EQ(pixels_of(draw_bare(graphic), unpainted), 512 * 256);
  EXPECT_FALSE(extent_of(graphic));
}

TEST(Raster, NoSceneIsBlackAndAPartOfOneLiesOverLightgrey) {
  EXPECT_EQ(pixels_of(draw({}), black), 512 * 256);
  const Graphic part = graphic_of({rectangle(1, 10, 10, 20, 20)});
  EXPECT_EQ(pixels_of(draw({&part}), lightgrey), 512 * 256 - 200);
}

TEST(Raster, ASceneThatCoversReachesTheRimAtEveryWidth) {
  const Graphic scene = Graphic::filled(2);
  for (const int width : {8, 63, 64, 255, 256, 512})
    EXPECT_EQ(pixels_of(draw({&scene}, width), 2), width * (width / 2)) << width;
}

TEST(Raster, StandsObjectsOnTheirSpotsFromTheBack) {
  const Graphic front = graphic_of({rectangle(1, 127, 127, 137, 157)});
  const Graphic back = graphic_of({rectangle(2, 127, 127, 137, 157)});
  const Raster raster = draw({nullptr, {{&front, {3, 0}}, {&back, {3, 5}}}});
  EXPECT_EQ(pixels_of(raster, 1), 20 * 30);
  EXPECT_EQ(pixels_of(raster, 2), 20 * 20);
  EXPECT_EQ(raster.at(96, 254), 1);
  EXPECT_EQ(raster.at(115, 205), 2);
}

TEST(Raster, CutsObjectsOffAtTheEdges) {
  const Graphic all = Graphic::filled(3);
  EXPECT_EQ(pixels_of(draw({nullptr, {{&all, {0, 0}}}}), 3), 256 * 129);
  EXPECT_EQ(pixels_of(draw({nullptr, {{&all, {15, 7}}}}), 3), 286 * 157);
}

TEST(Raster, ACloseUpIsInTheMiddleAndWhole) {
  const Raster raster = draw_close_up(graphic_of({rectangle(1, 0, 0, 5, 10)}), 64);
  EXPECT_EQ(pixels_of(raster, 1), 100);
  EXPECT_EQ(raster.at(27, 11), 1);
  EXPECT_EQ(raster.at(36, 20), 1);
}

TEST(Covers, TheSquareFromAnyCornerAndEitherWayRound) {
  Polygon square = rectangle(1, 0, 0, 255, 255);
  for (int turn = 0; turn < 8; ++turn) {
    EXPECT_TRUE(covers(graphic_of({rectangle(2, 1, 1, 9, 9), square})));
    std::ranges::rotate(square.points, square.points.begin() + 1);
    if (turn == 3) std::ranges::reverse(square.points);
  }
}

TEST(Covers, PolygonsThatDoSoOnlyTogether) {
  EXPECT_TRUE(covers(graphic_of({rectangle(1, 0, 0, 255, 60), rectangle(2, 0, 60, 255, 255)})));
  EXPECT_TRUE(covers(
      graphic_of({{1, {{0, 0}, {255, 0}, {255, 255}}}, {2, {{0, 0}, {0, 255}, {255, 255}}}})));
}

TEST(Covers, NotWithAGapOrACrossing) {
  EXPECT_FALSE(covers(Graphic()));
  EXPECT_FALSE(covers(graphic_of({rectangle(1, 0, 0, 254, 255)})));
  EXPECT_FALSE(covers(graphic_of({rectangle(1, 0, 0, 255, 60), rectangle(2, 0, 61, 255, 255)})));
  EXPECT_FALSE(covers(graphic_of({{1, {{0, 0}, {255, 255}, {255, 0}, {0, 255}}}})));
}

}  // namespace
}  // namespace bsx
