#include "bsx/art/trace.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "bsx/art/colours.h"
#include "bsx/art/reduce.h"
#include "tests/art/files.h"
#include "tests/art/score.h"

namespace bsx::test {
namespace {

Rgba opaque(std::uint32_t rgb) {
  return {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb), 255};
}

double traced_overlap(const Image& image) {
  const int middle = image.width / 4 * 2;
  const Graphic graphic = trace_object(image, {double(middle), double(image.height)});
  return overlap_percent(draw_bare(graphic), image, 254 - middle, 128 - image.height);
}

TEST(Colours, KeepTheirCharacter) {
  const std::vector<std::pair<std::uint32_t, std::string_view>> cases{
      {0x5C4033, "brown"},       {0x654321, "brown"},       {0x4E342E, "brown"},
      {0x004000, "forestgreen"}, {0x2D5016, "forestgreen"}, {0x4B5320, "forestgreen"},
      {0x191970, "blue"},        {0xADD8E6, "skyblue"},     {0xEE1111, "tomato"},
      {0xFFD700, "yellow"},      {0x800080, "magenta"},     {0xF5F5DC, "white"}};
  ColourMatcher match;
  for (const auto& [rgb, name] : cases)
    EXPECT_EQ(palette[match(opaque(rgb))].name, name) << std::hex << rgb;
}

TEST(Colours, GreysStayGrey) {
  ColourMatcher match;
  std::set<std::string_view> names;
  for (std::uint32_t grey = 0; grey < 256; ++grey)
    names.insert(palette[match(opaque(grey * 0x010101))].name);
  EXPECT_EQ(names, (std::set<std::string_view>{"black", "dimgrey", "lightgrey", "white"}));
}

TEST(Reduce, APixelOfAPaletteColourKeepsItWhateverIsAround) {
  std::mt19937 dice(3);
  const Image image = image_of(
      512, 64, [&](int, int) { return dice() % 2 ? rgba_of(dice() % 16) : opaque(dice()); });
  const Raster raster = reduce(image, {}, {});
  for (std::size_t at = 0; at < image.pixels.size(); ++at) {
    if (!is_in_palette(image.pixels[at])) continue;
    ASSERT_EQ(rgba_of(raster.pixels[at]), image.pixels[at]);
  }
}

TEST(Reduce, ASmoothedEdgeAddsNoColour) {
  const Image edge = image_of(3, 1, [](int x, int) {
    return opaque(std::array{0xFFFF00, 0x90906F, 0x0000FF}[x]);
  });
  EXPECT_EQ(palette[reduce(edge, {}, {}).at(1, 0)].name, "yellow");
}

TEST(Reduce, TheGapsBetweenPlanksStay) {
  const Raster planks =
      reduce(image_of(40, 20, [](int x, int) { return opaque(x % 10 == 5 ? 0x503018 : 0x8B5A2B); }),
             {}, {});
  EXPECT_EQ(palette[planks.at(15, 10)].name, "black");
  EXPECT_EQ(palette[planks.at(17, 10)].name, "brown");
}

TEST(Trace, PlainShapesComeBackExactlyAndInFewPolygons) {
  const Image image = image_of(512, 256, [](int x, int y) {
    return rgba_of(x >= 100 && x < 200 && y >= 90 && y < 220 ? 6 : y < 180 ? 3 : 2);
  });
  const Graphic graphic = trace_scene(image);
  EXPECT_TRUE(covers(graphic));
  EXPECT_EQ(wrong_percent(draw({&graphic}), image), 0);
  EXPECT_LE(graphic.polygon_count(), 4);
  EXPECT_EQ(trace_scene(image_of(1, 1, [](int, int) { return rgba_of(9); })), Graphic::filled(9));
}

TEST(Trace, OnePolygonDrawsSeveralIslands) {
  const Image windows = image_of(
      512, 256, [](int x, int y) { return rgba_of(x % 40 >= 30 && y % 40 >= 28 ? 14 : 8); });
  const Graphic graphic = trace_scene(windows);
  EXPECT_LT(wrong_percent(draw({&graphic}), windows), 0.05);  // each of the 72 is 0.09
}

TEST(Trace, TheSameImageGivesTheSameGraphic) {
  const Image rings = image_of(
      200, 100, [](int x, int y) { return rgba_of(int(std::hypot(x - 80, y - 40) / 17) % 16); });
  EXPECT_EQ(trace_scene(rings), trace_scene(rings));
}

TEST(Trace, AnObjectKeepsItsHoles) {
  const Image wheel = image_of(120, 120, [](int x, int y) {
    const double radius = std::hypot(x - 59.5, y - 59.5), angle = std::atan2(y - 59.5, x - 59.5);
    const bool spoke = std::abs(std::sin(6 * angle)) * radius < 12;
    return rgba_of(radius > 60 ? unpainted : radius > 52 ? 8 : spoke ? 6 : unpainted);
  });
  EXPECT_GE(traced_overlap(wheel), 95);
  EXPECT_EQ(trace_object(Image(9, 9), {}), Graphic());
}

TEST(Trace, NoiseStillKeepsItsSilhouette) {
  std::mt19937 dice(5);
  EXPECT_GE(
      traced_overlap(image_of(
          60, 60,
          [&](int x, int y) { return std::hypot(x - 30, y - 30) < 28 ? opaque(dice()) : Rgba{}; })),
      95);
}

TEST(Trace, AnObjectIsShrunkOnlyToFit) {
  EXPECT_EQ(Stance::fitting({0, 0, 510, 128}, 254, 128).scale, 1);
  EXPECT_EQ(Stance::fitting({0, 0, 100, 256}, 50, 256).scale, 0.5);
  EXPECT_EQ(Stance::fitting({0, 0, 600, 10}, 508, 10).scale, 0.5);
  EXPECT_EQ(Stance::fitting({0, 0, 10, 254}, 5, 0).scale, 0.5);
}

TEST(Trace, GetsASixthAsManyPixelsWrongAsThePeer) {
  BSX_NEEDS_SHARED_DATA();
  double ours = 0, theirs = 0;
  for (const PeerScore& peer : peer_scores()) {
    const Image image = decode_image(read_file(peer.path()));
    const Graphic graphic = trace_scene(image);
    ours += wrong_percent(draw({&graphic}), image);
    theirs += peer.wrong_percent;
  }
  EXPECT_LT(6 * ours, theirs);
}

}  // namespace
}  // namespace bsx::test
