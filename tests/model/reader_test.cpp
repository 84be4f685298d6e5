#include "bsx/art/map_limits.h"
#include "bsx/art/map_reader.h"
#include "bsx/model/limits.h"
#include "tests/model/models.h"

namespace bsx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const Cube tile = block({0, 0, 0}, {40, 30, 5});
const std::string tile_state = xml_state("default", {tile});
// Line 5 is num, 6 the cube, 7 to 14 its corners, and 18 the sprite.
const std::string tile_file = xml_data(xml_model(tile_state));

std::string refusal(const std::string& text) {
  return error_from([&] { parse_map_object(text); });
}

std::string refusal_with(std::string_view old, std::string_view fresh) {
  return refusal(with_replaced(tile_file, old, fresh));
}

void expect_tile(const std::string& text) {
  const MapObject object = parse_map_object(text);
  ASSERT_EQ(object.entities.size(), 1U) << text;
  EXPECT_THAT(object.solids("default"), ElementsAre(tile));
  EXPECT_EQ(object.entities[0].sprite.path, "gfx/a.png");
}

TEST(MapReader, ReadsEveryLayout) {
  const std::string state = xml_value("string", "state", "default");
  const std::string v2 =
      xml_list("model", state + tile_state) + xml_value("string", "sprite", "gfx/a.png");
  expect_tile(" <?xml version=\"1.0\"?>\n" + xml_list("entity", v2));
  expect_tile(xml_data(xml_list("entity", v2)));
  expect_tile(xml_data(v2));
  expect_tile(xml_data(xml_model(state + tile_state)));
  expect_tile(xml_data(xml_list("entity", state + xml_model(tile_state))));
  expect_tile(tile_file);
  EXPECT_EQ(parse_map_object(repeated(xml_list("entity", v2), 3)).entities.size(), 3U);
}

TEST(MapReader, ReadsFilesAsPeopleSaveThem) {
  expect_tile("\xEF\xBB\xBF" + tile_file);
  expect_tile("<!DOCTYPE Data>\n<!-- a tile -->\n" + tile_file + "\r\n\x1A");
  expect_tile(with_replaced(tile_file, "[40, 0, 0]", "\r\n [ 40 ,0,\t0 ] "));
  expect_tile(with_replaced(tile_file, "gfx/a.png", " ./gfx/old/../a.png\n"));
}

TEST(MapReader, CountsLinesInUtf16) {
  std::string wide = "\xFF\xFE";
  for (const char byte : with_replaced(tile_file, "[40, 30, 5]", "?")) wide += {byte, '\0'};
  EXPECT_THAT(refusal(wide), StartsWith("line 14: p3d"));
}

TEST(MapReader, MeasuresOverAllStatesAndEntities) {
  const MapObject object = parse_map_object(
      xml_data(xml_model(tile_state + xml_state("open", {block({-10, 0, 0}, {0, 5, 20})})) +
               xml_model(xml_state("default", {block({0, 0, -5}, {90, 9, 0})},
                                   xml_value("bool", "non_solid", "1")))));
  EXPECT_EQ(object.bounds(), (Box{{-10, 0, -5}, {90, 30, 20}}));
  EXPECT_EQ(size_of(object.bounds()), (Size{100, 30, 25}));
  EXPECT_EQ(object.solid_size(), (Size{50, 30, 20}));
  EXPECT_EQ(object.cube_count(), 3U);
  EXPECT_THAT(object.states(), ElementsAre("default", "open"));
  EXPECT_THAT(object.solids("default"), ElementsAre(tile));
}

TEST(MapReader, AnEntityThatLacksAStateStaysAsItIs) {
  const Cube leaf = block({0, 0, 70}, {5, 5, 90});
  const MapObject object = parse_map_object(
      xml_data(xml_model(tile_state) + xml_model(tile_state + xml_state("open", {leaf}))));
  EXPECT_THAT(object.solids("open"), ElementsAre(tile, leaf));
}

TEST(MapReader, GivesTheLineAndTheCause) {
  const std::string corner = xml_value("string", "p3d", "[40, 0, 0]");
  EXPECT_EQ(refusal_with(corner, ""), "line 6: the cube has 7 corners, but needs 8");
  EXPECT_EQ(refusal_with(corner, corner + corner), "line 6: the cube has 9 corners, but needs 8");
  EXPECT_EQ(refusal_with(">1<", ">2<"), "line 5: num is 2, but the count of cubes is 1");
  EXPECT_EQ(refusal_with(">1<", ">one<"), "line 5: in num, \"one\" is not a whole number");
  EXPECT_EQ(refusal_with(">1<", ">65537<"),
            "line 5: in num, \"65537\" is out of the range 0 to 65535");
  EXPECT_THAT(refusal_with("\"num\"", "\"n\""), StartsWith("line 4: the shape lacks num"));
  EXPECT_THAT(refusal_with("0]</string>", "0]</strung>"), StartsWith("line 7: the XML is broken"));
  EXPECT_EQ(refusal_with("<u_int16", "<bool id=\"non_solid\">2</bool><u_int16"),
            "line 5: non_solid is \"2\", but must be 0 or 1");
  EXPECT_EQ(refusal(xml_data(xml_model(tile_state + tile_state))),
            "line 18: the state \"default\" is given twice");
  EXPECT_EQ(refusal_with("\"default\"", "\"\""), "line 3: the state's name is empty");
}

TEST(MapReader, RefusesABadCorner) {
  for (const char* text :
       {"", "[]", "[,,]", "[1, 2]", "[1, 2, 3, 4]", "1, 2, 3", "[1, 2, 3", "[1, 2, x]",
        "[1.5, 2, 3]", "[1 1, 2, 3]", "[1, 2, 3]]", "[1, 2, 99999999999999999999]"})
    EXPECT_THAT(refusal_with("[40, 0, 0]", text), AllOf(StartsWith("line 8: "), HasSubstr("p3d")))
        << text;
}

TEST(MapReader, RefusesWhatHasNoCubesOrNoHeight) {
  EXPECT_THAT(refusal(xml_data(xml_model(xml_state("default", {block({0, 0, 3}, {4, 5, 3})})))),
              StartsWith("line 2: the object is 4 x 5 x 0, but zero height"));
  EXPECT_EQ(refusal(xml_data(xml_model(xml_state("default", {})))),
            "line 4: the shape has no cubes");
  EXPECT_THAT(
      refusal(xml_data(xml_model(xml_list("default", xml_value("u_int16", "length", "1"))))),
      HasSubstr("a walkability grid with no cubes"));
  EXPECT_THAT(refusal(xml_data(xml_model(""))), HasSubstr("no cubes"));
  EXPECT_THAT(refusal("<svg/>"), StartsWith("line 1: this is no map object"));
  EXPECT_EQ(refusal(""), "line 1: the file holds no XML");
  EXPECT_EQ(refusal(tile_file + tile_file), "line 21: an element follows </Data>");
}

TEST(MapReader, RefusesASpritePathOutsideTheRoot) {
  EXPECT_EQ(refusal_with("gfx/a.png", "gfx/../../a.png"),
            "line 18: the sprite path \"gfx/../../a.png\" leaves the data root");
  EXPECT_THAT(refusal_with("gfx/a.png", "/gfx/a.png"), HasSubstr("is absolute"));
  EXPECT_THAT(
      error_from([] { parse_sprite(xml_data(xml_list("default", xml_list("../a.png", "")))); }),
      StartsWith("line 3: the sprite path \"../a.png\" leaves"));
}

TEST(MapReader, RefusesEntityExpansion) {
  EXPECT_THAT(refusal("\n<!DOCTYPE Data [<!ENTITY a \"aa\"><!ENTITY b \"&a;&a;\">]>" + tile_file),
              StartsWith("line 2: the DOCTYPE declares entities"));
}

TEST(MapReader, KeepsAFilesTextHarmlessInMessages) {
  EXPECT_THAT(refusal_with(">1<", ">&#27;[2J<"), HasSubstr("\"\\x1b[2J\""));
  EXPECT_LT(refusal_with(">1<", ">" + repeated("x", 9999) + "<").size(), 200U);
}

TEST(MapLimits, Depth) {
  const auto nested = [](std::size_t depth) {
    return xml_data(repeated("<a>", depth - 1) + repeated("</a>", depth - 1) +
                    xml_model(tile_state));
  };
  expect_tile(nested(max_xml_depth));
  EXPECT_EQ(refusal(nested(max_xml_depth + 1)),
            "line 2: elements are nested past the limit of 32 deep");
  EXPECT_THAT(refusal(nested(200'000)), HasSubstr("nested"));
}

TEST(MapLimits, Bytes) {
  const std::string full = tile_file + std::string(max_xml_bytes - tile_file.size(), ' ');
  expect_tile(full);
  EXPECT_THAT(refusal(full + " "), HasSubstr("but the limit is 8388608"));
}

TEST(MapLimits, Coordinates) {
  EXPECT_EQ(refusal_with("[40, 0, 0]", "[32767, -32768, 0]"), "no error");
  EXPECT_EQ(refusal_with("[40, 0, 0]", "[32768, 0, 0]"),
            "line 8: in p3d, \"32768\" is out of the range -32768 to 32767");
  EXPECT_THAT(refusal_with("[40, 0, 0]", "[0, 0, -32769]"), HasSubstr("out of the range"));
}

TEST(MapLimits, EntitiesStatesAndCubes) {
  EXPECT_EQ(refusal(repeated(xml_model(tile_state), max_entities)), "no error");
  EXPECT_THAT(refusal(repeated(xml_model(tile_state), max_entities + 1)), HasSubstr("65 entities"));

  std::string states;
  for (std::size_t i = 0; i < max_states; ++i) states += xml_state(std::to_string(i), {tile});
  EXPECT_EQ(refusal(xml_model(states)), "no error");
  EXPECT_THAT(refusal(xml_model(states) + xml_model(tile_state)), HasSubstr("65 states"));

  const std::string full = xml_model(xml_state("default", std::vector(max_cubes, tile)));
  EXPECT_EQ(refusal(full), "no error");
  EXPECT_THAT(refusal(full + xml_model(tile_state)), HasSubstr("257 cubes"));
}

TEST(MapLimits, FramesAndDelays) {
  const auto sprite_refusal = [](std::size_t frames, int ms) {
    const std::string frame = xml_list("a.png", xml_value("u_int32", "delay", std::to_string(ms)));
    return error_from([&] { parse_sprite(xml_list("default", repeated(frame, frames))); });
  };
  EXPECT_EQ(sprite_refusal(max_frames, max_frame_ms), "no error");
  EXPECT_THAT(sprite_refusal(max_frames + 1, 1), HasSubstr("the limit of 64"));
  EXPECT_THAT(sprite_refusal(1, max_frame_ms + 1), StartsWith("line 3: in delay"));
  EXPECT_THAT(sprite_refusal(0, 1), HasSubstr("has no frames"));
}

}  // namespace
}  // namespace bsx::test
