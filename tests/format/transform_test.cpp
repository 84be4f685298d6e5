#include "bsx/format/transform.h"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <random>

#include "bsx/format/error.h"

namespace bsx {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;
using Outline = std::vector<Point>;

Graphic one_polygon(const Outline& points) {
  return Graphic::encode(std::array{Polygon{3, points}});
}

Outline outline_after(const Outline& points, const Transform& how) {
  return transformed(one_polygon(points), how).polygons().at(0).points;
}

Outline random_outline(std::mt19937& random, std::size_t points, unsigned below) {
  Outline outline(points);
  for (Point& point : outline)
    point = {std::uint8_t(random() % below), std::uint8_t(random() % below)};
  return outline;
}

bool outline_fills(const Outline& points, double x, double y) {
  bool inside = false;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point a = points[i], b = points[(i + 1) % points.size()];
    if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

const Outline pennant{{127, 127}, {137, 127}, {127, 147}};

TEST(Transform, ChangesNothingByDefault) {
  const Graphic odd = Graphic::parse("03 0001 0102FFFF 0403 0000 0000 1010 2020");
  EXPECT_EQ(transformed(odd, {}), odd);
}

TEST(Transform, FlipsAndScalesAboutTheFoot) {
  EXPECT_EQ(outline_after(pennant, {.flip_x = true}),
            (Outline{{127, 127}, {117, 127}, {127, 147}}));
  EXPECT_EQ(outline_after(pennant, {.flip_y = true}),
            (Outline{{127, 127}, {137, 127}, {127, 107}}));
  EXPECT_EQ(outline_after(pennant, {.scale_x = 2, .scale_y = 0.5}),
            (Outline{{127, 127}, {147, 127}, {127, 137}}));
}

TEST(Transform, MovesAfterFlippingAndScaling) {
  EXPECT_EQ(outline_after(pennant, {.flip_x = true, .scale_x = 2, .move_x = 5, .move_y = -7}),
            (Outline{{132, 120}, {112, 120}, {132, 140}}));
}

TEST(Transform, KeepsSymmetryWhenRounding) {
  EXPECT_EQ(outline_after({{122, 127}, {132, 127}, {127, 140}}, {.scale_x = 0.5}),
            (Outline{{124, 127}, {130, 127}, {127, 140}}));
}

TEST(Transform, SwapsColoursAllAtOnce) {
  Transform how;
  std::swap(how.colours[1], how.colours[2]);
  EXPECT_EQ(transformed(Graphic::parse("03 0001 0002 0003"), how).hex(), "03000200010003");
  how.colours[9] = 16;
  EXPECT_THAT([&] { transformed({}, how); }, ThrowsMessage<Error>(HasSubstr("no colour 16")));
}

TEST(Transform, FlippingTwiceGivesTheOriginal) {
  std::mt19937 random(1);
  const Transform flip{.flip_x = true, .flip_y = true};
  for (int round = 0; round < 200; ++round) {
    const Graphic object = one_polygon(random_outline(random, random() % 33, 255));
    EXPECT_EQ(transformed(transformed(object, flip), flip), object);
    const Graphic scene = Graphic::compose(
        std::array{Graphic::filled(1), one_polygon(random_outline(random, 32, 256))});
    EXPECT_EQ(transformed(transformed(scene, flip), flip), scene);
  }
}

TEST(Transform, AFlippedSceneStillCovers) {
  EXPECT_THAT(
      transformed(Graphic::filled(2), {.flip_x = true, .flip_y = true}).polygons()[0].points,
      UnorderedElementsAre(Point{0, 0}, Point{255, 0}, Point{255, 255}, Point{0, 255}));
}

TEST(Transform, CutsAtTheEdgeWithoutBendingTheOutline) {
  EXPECT_EQ(outline_after({{0, 0}, {100, 0}, {0, 100}}, {.move_x = 205}),
            (Outline{{205, 0}, {255, 0}, {255, 50}, {205, 100}}));
}

TEST(Transform, APolygonAroundTheCanvasBecomesTheCanvas) {
  EXPECT_THAT(outline_after({{100, 100}, {160, 100}, {127, 180}}, {.scale_x = 99, .scale_y = 99}),
              UnorderedElementsAre(Point{0, 0}, Point{255, 0}, Point{255, 255}, Point{0, 255}));
}

TEST(Transform, LeavesOutWhatIsOffTheCanvas) {
  for (const std::int64_t move : {std::int64_t{128}, std::numeric_limits<std::int64_t>::min()})
    EXPECT_EQ(transformed(one_polygon(pennant), {.move_x = move}), Graphic());
}

TEST(Transform, ACutCombStaysWithinTheLimitOnPoints) {
  Outline comb{{250, 0}, {0, 0}};
  for (int i = 0; i < 30; ++i)
    comb.push_back({std::uint8_t(i * 8), std::uint8_t(i % 2 ? 255 : 90)});
  EXPECT_EQ(outline_after(comb, {.move_y = 20}).size(), max_points);
}

TEST(Transform, ACutPolygonFillsWhatItFilledBefore) {
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    const Outline before = random_outline(random, 3 + random() % 8, 256);
    const int dx = int(random() % 201) - 100, dy = int(random() % 201) - 100;
    const auto after = transformed(one_polygon(before), {.move_x = dx, .move_y = dy}).polygons();
    int wrong = 0;
    for (int x = 2; x < 255; x += 5)
      for (int y = 2; y < 255; y += 5)
        wrong += outline_fills(before, x - dx + 0.3, y - dy + 0.6) !=
                 (!after.empty() && outline_fills(after[0].points, x + 0.3, y + 0.6));
    EXPECT_LT(wrong, 26) << "of 2,601 samples, in round " << round;  // crossings are rounded
  }
}

TEST(Transform, RefusesABadScale) {
  EXPECT_NO_THROW(transformed(one_polygon(pennant), {.scale_x = max_scale, .scale_y = 1e-300}));
  for (const double scale : {0.0, -1.0, max_scale + 0.01, HUGE_VAL, std::nan("")}) {
    EXPECT_THAT([&] { transformed({}, {.scale_x = scale}); },
                ThrowsMessage<Error>(HasSubstr("at most 256")));
    EXPECT_THROW(transformed({}, {.scale_y = scale}), Error);
  }
}

}  // namespace
}  // namespace bsx
