#include "bsx/format/picture_file.h"

#include <rapidcheck.h>

#include "tests/store/samples.h"

namespace bsx::test {
namespace {

const std::string example_lines = "02\n04001020106040604020\n030FE000C040A020\n";

Record example_record() {
  return {{{{"default", {{{Graphic::parse("0204001020106040604020030FE000C040A020")}}}}}}};
}

auto reading(const std::string& text) {
  return [text] { parse_picture_file(text); };
}

std::string repeated(std::size_t count, fmt::format_string<std::size_t&> format) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += fmt::format(format, i);
  return text;
}

TEST(PictureFile, PlainPictureIsHexWithOnePolygonALine) {
  EXPECT_EQ(format_picture_file(example_record()), example_lines);
  EXPECT_EQ(parse_picture_file(example_lines), example_record());
}

TEST(PictureFile, ReadsAGraphicAsPeopleSaveIt) {
  for (const char* text : {
           "\xEF\xBB\xBF#BSX 1.0\r\n02\r\n04001020106040604020\r\n030fe000c040a020\r\n\x1A",
           "\n#BSX\n02 04 00 1020 1060 4060 4020\r030FE000C040A020",
           "@DFS/tmp/obj/beispiel.0204001020106040604020030FE000C040A020\n\n",
           "state.0204001020106040604020030FE000C040A020",
           "\xEF\xBB\xBF#BSX\r\n state\tdefault \r\n0204001020106040604020030FE000C040A020\x1A\n",
       })
    EXPECT_EQ(parse_picture_file(text), example_record()) << text;
}

TEST(PictureFile, WritesStatesFramesSolidsAndAssignments) {
  const std::string post = "solid 0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40\n";
  const std::string text =
      "bounds -1,0,0 8,8,40\nstate default\n01\n0301647F967F0001\n" + post + post +
      "state swinging open\nframe 100\n01\n0301647F967F0002\nframe 0\n01\n0301647F967F0003\n" +
      post + "assign old guard\nuse /obj/guard\nplace 4 2\nassign rat\nplace 0 0\n";
  EXPECT_EQ(format_picture_file(gate_record()), text);
  EXPECT_EQ(parse_picture_file(text), gate_record());
}

TEST(PictureFile, AnyRecordSurvives) {
  EXPECT_TRUE(rc::check([] {
    const auto word = rc::gen::nonEmpty(
        rc::gen::resize(8, rc::gen::container<std::string>(rc::gen::element(
                               ' ', '%', '2', '0', 'a', '.', '#', '\xE9', '\n', '\t', '\x1A'))));
    Record record;
    for (int states = *rc::gen::inRange(0, 4); states > 0; --states) {
      std::string name = *word;
      std::erase_if(name, [](unsigned char byte) { return byte < ' '; });
      State& state = record.picture.states[name.empty() ? "default" : name];
      for (int frames = *rc::gen::inRange(1, 3); frames > 0; --frames)
        state.frames.push_back({numbered(*rc::gen::inRange(0, 999)), *rc::gen::inRange(1, 999)});
    }
    if (record.empty() || *rc::gen::arbitrary<bool>())
      record.assignments[*word].use = "/x" + *word + "x";
    RC_ASSERT(parse_picture_file(format_picture_file(record)) == record);
  }));
}

TEST(PictureFile, ErrorsGiveTheLine) {
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"", "line 1: the file holds no graphic"},
           {"02\n04001020106040604020\n030FE000C0G0A020\n", "line 3: in polygon 2, 'G' is not"},
           {"#BSX\r\n02\r\n04101020106040604020\r\n030FE000C040A020",
            "line 3: polygon 1 has colour 16"},
           {"02\n04001020106040604020\n030FE000\n\n", "line 3: polygon 2 of 2 is cut short"},
           {"00\n\nFF\nFF\n", "line 3: digits are left over"},
           {"state a\n00\nstate b\n\n21\n00\n", "line 5: 33 polygons"},
           {"state a\n00\nstate a\n00\n", "line 3: the state 'a' comes twice"},
           {"state a\n00\nstate b\nstate c\n00", "line 3: the state has no graphic"},
           {"state\n00", "line 1: the state's name is empty"},
           {"frame 0\n00\nframe 5\n00", "line 3: frame 1 lasts 0 ms"},
           {"frame 1.5\n00", "line 1: expected 1 whole number"},
           {"frame 99999999999\n00", "line 1: expected 1 whole number"},
           {"frame 5\nframe 5\n00", "line 2: the frame before this one has no graphic"},
           {"00\nsolid 1,2,3", "line 2: a 'bounds' line must come first"},
           {"bounds 0,0,0 1,1,1\n00\nsolid 1,2,3", "line 3: expected 24 whole numbers"},
           {"00\nuse /a", "line 2: an 'assign' line must come first"},
           {"00\nassign rat\n", "line 2: the assignment has no 'use' and no 'place'"},
           {"assign rat\nplace 16 0", "line 2: x is 16"},
           {"assign rat\nuse /rat#1", "line 1: a clone's name"},
           {"assign rat\nuse /a\n00", "line 3: after an assignment"},
       })
    EXPECT_THAT(reading(text), refused(error)) << text;
}

TEST(PictureFile, Limits) {
  EXPECT_NO_THROW(parse_picture_file(repeated(max_states, "state {}\n00\n")));
  EXPECT_THAT(reading(repeated(max_states + 1, "state {}\n00\n")), refused("65 states"));
  EXPECT_NO_THROW(parse_picture_file(repeated(max_frames, "frame 1{}\n00\n")));
  EXPECT_THAT(reading(repeated(max_frames + 1, "frame 1{}\n00\n")), refused("65 frames"));
  EXPECT_NO_THROW(parse_picture_file(repeated(max_assignments, "assign {}\nuse /a\n")));
  EXPECT_THAT(reading(repeated(max_assignments + 1, "assign {}\nuse /a\n")), refused("257 assign"));
  const std::string id(max_assignment_id_bytes, 'i');
  EXPECT_NO_THROW(parse_picture_file("assign " + id + "\nuse /a"));
  EXPECT_THAT(reading("assign i" + id + "\nuse /a"), refused("the id has 129 bytes"));
}

}  // namespace
}  // namespace bsx::test
