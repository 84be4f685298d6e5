#include <png.h>
#include <unistd.h>

#include "bsx/art/map_limits.h"
#include "bsx/art/map_sheet.h"
#include "bsx/art/read_picture.h"
#include "bsx/render/raster.h"
#include "tests/model/models.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// With the colours of its top left, top right, bottom left and bottom right quarters.
std::string quartered_png(int width, int height, std::array<std::string_view, 4> colours,
                          std::uint8_t alpha = 255) {
  std::vector<Rgba> pixels(std::size_t(width) * height);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const PaletteEntry colour = palette[*colour_named(colours[quarter])];
    for (int y = 0; y < height / 2; ++y)
      std::fill_n(&pixels[(y + quarter / 2 * height / 2) * width + quarter % 2 * width / 2],
                  width / 2, Rgba{colour.red, colour.green, colour.blue, alpha});
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = png_uint_32(width),
                  .height = png_uint_32(height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  std::string bytes(1 << 20, '\0');
  std::size_t size = bytes.size();
  EXPECT_TRUE(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr));
  return bytes.substr(0, size);
}

std::string plain_png(int width, int height, std::string_view colour, std::uint8_t alpha = 255) {
  return quartered_png(width, height, {colour, colour, colour, colour}, alpha);
}

// The colour of the screen pixel that is `right` of the foot and `up` from it.
std::string_view colour_at(const Graphic& graphic, int right, int up) {
  const Colour colour = draw_bare(graphic).at(2 * foot.x + right, 255 - foot.y - up);
  return colour == unpainted ? "none" : palette[colour].name;
}

std::string xml_frame(std::string_view png, int ms, std::string_view flag = "unused") {
  return xml_list(png,
                  xml_value("bool", flag, "1") + xml_value("u_int32", "delay", std::to_string(ms)));
}

// On the screen it is 40 x 40.
const std::string crate_state = xml_state("default", {block({0, 0, 0}, {40, 10, 30})});

class MapPicture : public testing::Test {
 protected:
  MapPicture() {
    root.write("gfx/a.png", quartered_png(40, 40, {"blue", "green", "magenta", "white"}));
  }

  Reading read(const std::string& models, const ReadOptions& options = {}) const {
    Reading reading = read_picture(root.write("models/deep/thing.xml", xml_data(models)), options);
    check_picture(reading.record.picture);
    return reading;
  }
  Graphic drawn(const std::string& models, const ReadOptions& options = {}) const {
    return first_graphic(read(models, options));
  }
  static Graphic first_graphic(const Reading& reading, std::string_view state = "default") {
    return reading.record.picture.states.at(std::string(state)).frames.at(0).graphic;
  }
  std::string error_of(const std::string& models, const ReadOptions& options = {}) const {
    return error_from([&] { read(models, options); });
  }

  Scratch root;
};

TEST_F(MapPicture, StandsOnTheMiddleOfItsSouthEdgeAtFullSize) {
  root.write("gfx/b.png", plain_png(40, 40, "tomato"));
  const Reading reading =
      read(xml_model(xml_state("default", {block({-6, 7, -5}, {34, 17, 25})}), "gfx/b.png"));
  EXPECT_THAT(reading.notes, IsEmpty());
  EXPECT_EQ(extent_of(first_graphic(reading)), (Extent{{117, 127}, {137, 167}}));
  EXPECT_EQ(reading.record.picture.bounds, (Box{{-6, 7, -5}, {34, 17, 25}}));
}

TEST_F(MapPicture, AnOffsetMovesTheSprite) {
  root.write("gfx/b.png", plain_png(20, 10, "tomato"));
  const std::string state = xml_state("default", {block({0, 0, 0}, {40, 10, 30})},
                                      xml_value("string", "offset", "[4, 12, 0]"));
  EXPECT_EQ(extent_of(drawn(xml_model(state, "gfx/b.png"))), (Extent{{119, 145}, {129, 155}}));
}

TEST_F(MapPicture, HasTheSpritesFramesWithDelaysMasksAndMirroring) {
  root.write(
      "gfx/s.xml",
      xml_data(xml_list("default", xml_frame("gfx/a.png", 10) + xml_frame("gfx/a.png", 20, "mask") +
                                       xml_frame("gfx/a.png", 30, "mirrored_x") +
                                       xml_frame("gfx/a.png", 0, "mirrored_y") +
                                       xml_frame("gfx/never.png", 50))));
  const Reading reading = read(xml_model(crate_state, "gfx/s.xml"));
  std::vector<std::string> seen;
  for (const auto& [graphic, ms] : reading.record.picture.shown().second.frames)
    seen.push_back(fmt::format("{} {}", colour_at(graphic, -10, 10), ms));
  EXPECT_THAT(seen, ElementsAre("magenta 10", "none 20", "white 30", "blue 0"));
}

TEST_F(MapPicture, ABarePngIsMasked) {
  const Graphic graphic = drawn(xml_model(crate_state));
  EXPECT_EQ(colour_at(graphic, -10, 10), "none");
  EXPECT_EQ(colour_at(graphic, 10, 30), "green");
}

TEST_F(MapPicture, WhatIsFaintIsLeftOutUnlessItIsAllThereIs) {
  root.write("gfx/faint.png", plain_png(80, 40, "tomato", 100));
  root.write("gfx/clear.png", plain_png(80, 40, "tomato", 0));
  const std::string faint = xml_model(crate_state, "gfx/faint.png");
  EXPECT_EQ(colour_at(drawn(faint + xml_model(crate_state)), 40, 20), "none");
  EXPECT_EQ(colour_at(drawn(faint), 40, 20), "tomato");
  EXPECT_THAT(read(xml_model(crate_state, "gfx/clear.png")).notes,
              ElementsAre(HasSubstr("nothing of the object can be seen")));
}

TEST_F(MapPicture, WhatIsInFrontIsDrawnLast) {
  root.write("gfx/b.png", plain_png(40, 40, "tomato"));
  const std::string back = xml_model(crate_state, "gfx/b.png"),
                    front = xml_model(xml_state("default", {block({0, 10, 0}, {40, 20, 30})}));
  for (const std::string& models : {back + front, front + back}) {
    const Graphic graphic = drawn(models);
    EXPECT_EQ(colour_at(graphic, 10, 30), "green");
    EXPECT_EQ(colour_at(graphic, 10, 45), "tomato");
    EXPECT_EQ(colour_at(graphic, -10, 15), "tomato");  // through the mask
  }
}

TEST(MapDrawingOrder, PutsAVaseOverItsTableAndARoofOverItsPost) {
  const Box table{{0, 0, 0}, {60, 40, 30}}, vase{{9, 10, 30}, {19, 20, 50}},
      post{{70, 20, 0}, {80, 30, 90}}, roof{{0, -5, 90}, {90, 50, 99}};
  EXPECT_THAT(drawing_order(std::array{vase, table}), ElementsAre(1, 0));
  EXPECT_THAT(drawing_order(std::array{roof, post}), ElementsAre(1, 0));
}

TEST_F(MapPicture, AllStatesShareOneFootAndOneScale) {
  root.write("gfx/low.png", plain_png(80, 40, "tomato"));
  root.write("gfx/tall.png", plain_png(80, 256, "tomato"));
  root.write("gfx/s.xml", xml_list("default", xml_frame("gfx/low.png", 0)) +
                              xml_list("tall", xml_frame("gfx/tall.png", 0)));
  const Cube low = block({0, 0, 0}, {80, 10, 30}), tall = block({0, 0, 0}, {80, 10, 246});
  const Reading reading =
      read(xml_model(xml_state("default", {low}) + xml_state("tall", {tall}), "gfx/s.xml"));
  EXPECT_EQ(extent_of(first_graphic(reading)), (Extent{{117, 127}, {137, 147}}));
  EXPECT_EQ(extent_of(first_graphic(reading, "tall")), (Extent{{117, 127}, {137, 255}}));
  EXPECT_THAT(reading.record.picture.states.at("tall").solids, ElementsAre(tall));
}

TEST_F(MapPicture, AMissingSpriteIsSaidOnceAndItsCubesAreDrawn) {
  const Reading reading = read(
      xml_model(crate_state + xml_state("open", {block({0, 0, 0}, {9, 9, 9})}), "gfx/lost.png"));
  EXPECT_THAT(reading.notes,
              ElementsAre(HasSubstr("thing.xml: line 33: the sprite \"gfx/lost.png\" is missing")));
  EXPECT_EQ(colour_at(first_graphic(reading), 0, 35), "skyblue");
  EXPECT_EQ(colour_at(first_graphic(reading), 0, 15), "blue");

  root.write("gfx/s.xml",
             xml_list("default", xml_frame("gfx/a.png", 9) + xml_frame("gfx/x.png", 9)));
  EXPECT_THAT(read(xml_model(crate_state, "gfx/s.xml")).notes, ElementsAre(HasSubstr("gfx/x.png")));
}

TEST_F(MapPicture, ShapesDrawsTheNearestFacesOfTheRealHulls) {
  Cube ramp = block({0, 0, 0}, {40, 40, 40});
  ramp[6].z = ramp[7].z = 0;
  const Cube post = block({10, 10, 0}, {30, 20, 50});  // it comes out of the ramp at z = 20
  const Reading reading = read(xml_model(xml_state("default", {post, ramp})), {.shapes = true});
  EXPECT_THAT(reading.notes, IsEmpty());
  EXPECT_EQ(colour_at(first_graphic(reading), 0, 30), "deepskyblue");
  EXPECT_EQ(colour_at(first_graphic(reading), 0, 55), "blue");
  EXPECT_EQ(colour_at(first_graphic(reading), 0, 75), "skyblue");
}

TEST_F(MapPicture, TheLargestModelIsShrunkToFit) {
  const std::optional<Extent> extent = extent_of(drawn(
      xml_model(xml_state("default", {block({-32768, -32768, -32768}, {32767, 32767, 32767})})),
      {.shapes = true}));
  EXPECT_EQ(extent, (Extent{{111, 127}, {143, 255}}));
}

TEST_F(MapPicture, FindsTheRootOrTakesTheOneGiven) {
  const Scratch elsewhere;
  const std::string stray = elsewhere.write("THING.AMDL", xml_model(crate_state));
  EXPECT_THAT(read_picture(stray).notes, ElementsAre(HasSubstr("--root")));
  EXPECT_EQ(first_graphic(read_picture(stray, {.root = root.path() + "/"})),
            drawn(xml_model(crate_state)));
  EXPECT_THAT(error_of(xml_model(crate_state), {.root = stray}), HasSubstr("is not a folder"));

  elsewhere.copy(root.path("gfx"), "data/gfx");
  const std::string old =
      elsewhere.write("data/models/a.xml", xml_model(crate_state, "data/gfx/a.png"));
  EXPECT_THAT(read_picture(old).notes, IsEmpty());
  EXPECT_THAT(read_picture(old, {.root = elsewhere.path()}).notes, IsEmpty());
}

TEST_F(MapPicture, FollowsNoLinkOutOfTheRoot) {
  const Scratch elsewhere;
  const std::string outside = elsewhere.write("a.png", plain_png(8, 8, "blue"));
  ASSERT_EQ(symlink(outside.c_str(), root.path("gfx/out.png").c_str()), 0);
  ASSERT_EQ(symlink("a.png", root.path("gfx/in.png").c_str()), 0);
  EXPECT_THAT(error_of(xml_model(crate_state, "gfx/out.png")),
              HasSubstr("line 18: \"gfx/out.png\": the sprite path leaves the data root"));
  EXPECT_THAT(read(xml_model(crate_state, "gfx/in.png")).notes, IsEmpty());
}

TEST_F(MapPicture, ABrokenSpriteGivesTheWayToIt) {
  root.write("gfx/bad.png", "no picture");
  root.write("gfx/s.xml", xml_list("default", xml_frame("gfx/bad.png", 0)));
  EXPECT_THAT(error_of(xml_model(crate_state, "gfx/s.xml")),
              StartsWith(root.path("models/deep/thing.xml") +
                         ": line 18: \"gfx/s.xml\": line 2: \"gfx/bad.png\": "));
}

TEST_F(MapPicture, HasALimitOnFramesInAll) {
  root.write("gfx/dot.png", plain_png(2, 2, "blue"));
  root.write("gfx/s.xml", xml_list("default", repeated(xml_frame("gfx/dot.png", 9), max_frames)) +
                              xml_list("more", xml_frame("gfx/dot.png", 0)));
  const Cube speck = block({0, 0, 0}, {2, 1, 1});
  std::string states;
  for (std::size_t i = 0; i < max_traced_frames / max_frames; ++i)
    states += xml_state(std::to_string(i), {speck});
  EXPECT_EQ(error_of(xml_model(states, "gfx/s.xml")), "no error");
  EXPECT_THAT(error_of(xml_model(states + xml_state("more", {speck}), "gfx/s.xml")),
              HasSubstr("513 frames in all states, but the limit is 512"));
}

TEST_F(MapPicture, HasALimitOnTheSpritesPixels) {
  root.write("gfx/vast.png", plain_png(4000, max_sprite_pixels / 4000, "blue"));
  const std::string vast = xml_model(crate_state, "gfx/vast.png");
  EXPECT_THAT(error_of(vast + xml_model(crate_state)), HasSubstr("more pixels than the limit"));
  EXPECT_EQ(error_of(vast + vast), "no error");
}

}  // namespace
}  // namespace bsx::test
