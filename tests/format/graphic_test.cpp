#include "bsx/format/graphic.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "bsx/format/error.h"
#include "bsx/format/picture.h"

namespace bsx {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string example = "0204001020106040604020030FE000C040A020";

std::string complaint_about(const std::string& text) {
  try {
    Graphic::parse(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "none";
}

Graphic graphic_of_size(std::size_t polygons, std::size_t points) {
  return Graphic::encode(std::vector(polygons, Polygon{1, std::vector<Point>(points)}));
}

TEST(Graphic, ReadsThePublishedExample) {
  const std::vector<Polygon> expected{{0, {{16, 32}, {16, 96}, {64, 96}, {64, 32}}},
                                      {15, {{224, 0}, {192, 64}, {160, 32}}}};
  EXPECT_EQ(Graphic::parse(example).polygons(), expected);
  EXPECT_EQ(Graphic::encode(expected).hex(), example);
}

TEST(Graphic, IsReadAsPeopleSaveIt) {
  for (const std::string& saved : {
           std::string("0204001020106040604020030fe000c040a020"),
           std::string("02\r\n04 00 1020 1060 4060 4020\r\n\t030FE000C040A020\r\n"),
           "\xEF\xBB\xBF" + example,
           "#BSX version 1.0\r\n" + example + "\r\n\x1A",
           "/tmp/obj/beispiel." + example,
           "#BSX\n@DFS/tmp/obj/beispiel.\n" + example,
           "  @DFOa*b." + example + "\n",
       })
    EXPECT_EQ(Graphic::parse(saved).hex(), example) << saved;
}

TEST(Graphic, NamesThePolygonAndTheCause) {
  EXPECT_THAT(complaint_about(""), HasSubstr("empty"));
  EXPECT_THAT(complaint_about("hello"), HasSubstr("'h' is not a hex digit"));
  EXPECT_EQ(complaint_about("020000"), "polygon 2 of 2 is cut short");
  EXPECT_EQ(complaint_about("0200000100G0FF"), "in polygon 2, 'G' is not a hex digit");
  EXPECT_THAT(complaint_about("010010"), HasSubstr("polygon 1 has colour 16"));
  EXPECT_THAT(complaint_about("0100000"), HasSubstr("left over after polygon 1"));
  EXPECT_THAT(complaint_about(example + "@TMS"), HasSubstr("'@' is not a hex digit"));
  EXPECT_THAT(complaint_about(std::string("01\0", 3)), HasSubstr("0x00"));
}

TEST(Graphic, HoldsWhatClientsHold) {
  const std::string full = graphic_of_size(max_polygons, max_points).hex();
  EXPECT_EQ(Graphic::parse(full).hex().size(), 4226);
  EXPECT_THAT(complaint_about(full + std::string(1 << 20, '0')), HasSubstr("left over"));
  EXPECT_THAT(complaint_about("21"), HasSubstr("33 polygons"));
  EXPECT_THAT(complaint_about("012100"), HasSubstr("polygon 1 has 33 points"));
  EXPECT_THROW(graphic_of_size(max_polygons + 1, 0), Error);
  EXPECT_THROW(graphic_of_size(1, max_points + 1), Error);
}

TEST(Graphic, ComposesUpToTheLimit) {
  const Graphic half = graphic_of_size(16, 3);
  EXPECT_EQ(Graphic::compose(std::vector{half, half}), graphic_of_size(32, 3));
  EXPECT_THAT(
      [&] {
        Graphic::compose(std::vector{half, half, Graphic::filled(black)});
      },
      ThrowsMessage<Error>(HasSubstr("33 polygons")));
}

RC_GTEST_PROP(Graphic, DecodesWhatItEncoded, ()) {
  std::vector<Polygon> polygons(*rc::gen::inRange<std::size_t>(0, max_polygons + 1));
  for (Polygon& polygon : polygons) {
    polygon.colour = *rc::gen::inRange<Colour>(0, 16);
    polygon.points.resize(*rc::gen::inRange<std::size_t>(0, max_points + 1));
    for (Point& point : polygon.points)
      point = {*rc::gen::arbitrary<std::uint8_t>(), *rc::gen::arbitrary<std::uint8_t>()};
  }
  RC_ASSERT(Graphic::parse(Graphic::encode(polygons).hex()).polygons() == polygons);
}

TEST(Spot, StaysOnTheFloor) {
  EXPECT_EQ(Spot::checked(15, 7), (Spot{15, 7}));
  EXPECT_EQ(Spot::checked(0, 0), (Spot{0, 0}));
  for (const auto& [x, y] : {std::pair{16, 0}, {0, 8}, {-1, 0}, {0, -1}})
    EXPECT_THROW(Spot::checked(x, y), Error);
}

TEST(Picture, ShowsTheStateThenTheDefaultThenTheFirst) {
  Picture picture{{{"b", {}}, {"open", {}}}};
  EXPECT_EQ(picture.shown("open").first, "open");
  EXPECT_EQ(picture.shown("night").first, "b");
  picture.states["default"];
  EXPECT_EQ(picture.shown("night").first, "default");
}

TEST(Picture, HasLimitsOnFramesAndStates) {
  EXPECT_NO_THROW(check_frames(std::vector(max_frames, Frame{{}, max_frame_ms})));
  EXPECT_THROW(check_frames(std::vector(max_frames + 1, Frame{{}, 1})), Error);
  EXPECT_THROW(check_frames({{{}, max_frame_ms + 1}}), Error);
  EXPECT_THROW(check_frames({{{}, 0}, {{}, 5}}), Error);
  EXPECT_NO_THROW(check_state_name(std::string(max_state_name_bytes, 's')));
  EXPECT_THROW(check_state_name(std::string(max_state_name_bytes + 1, 's')), Error);
  Picture picture;
  while (picture.states.size() < max_states)
    picture.states[std::to_string(picture.states.size())].frames = {{}};
  EXPECT_NO_THROW(check_picture(picture));
  picture.states["more"].frames = {{}};
  EXPECT_THROW(check_picture(picture), Error);
}

}  // namespace
}  // namespace bsx
