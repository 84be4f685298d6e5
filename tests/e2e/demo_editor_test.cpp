// The lines that the browser's editor exchanges with gfx.
#include <fmt/core.h>

#include "tests/e2e/demo_fixture.h"

namespace bsx::test {
namespace {

// The whole line that answers, after its "[gfx t1] ".
std::string editor_answer(Visitor& visitor, const std::string& request) {
  visitor.ask("gfx editor t1 " + request, "\n[gfx t1] ");
  const std::string line = visitor.expect("\r\n");
  visitor.expect("> ");
  return line.substr(0, line.size() - 2);
}

// The TARGET that the list gives for a label.
std::string editor_target(Visitor& visitor, const std::string& kind_and_label) {
  const std::string list = visitor.does("gfx editor t1 list");
  const std::size_t end = list.find(" " + kind_and_label), start = list.rfind(' ', end - 1) + 1;
  return list.substr(start, end - start);
}

}  // namespace

class DemoEditor : public DemoTest {};
BSX_ON_EACH_DRIVER(DemoEditor);

TEST_P(DemoEditor, ListsOpensAndSavesAFullSizeGraphic) {
  Visitor& bob = bob_the_builder();
  EXPECT_THAT(bob.does("gfx editor t1 list"),
              testing::MatchesRegex(R"( \[gfx t1] target [^ ]+ scene A workshop )"
                                    R"(\[gfx t1] target [^ ]+ object a patient goblin )"
                                    R"(\[gfx t1] end > )"));
  EXPECT_EQ(editor_answer(bob, "open here"), "picture scene 00");
  std::string full = "20";
  for (int polygon = 0; polygon < 32; ++polygon) {
    full += "2003";
    for (int point = 0; point < 32; ++point) full += fmt::format("{:02X}{:02X}", point, polygon);
  }
  ASSERT_EQ(full.size(), 4226);
  EXPECT_THAT(editor_answer(bob, "save here " + full), testing::StartsWith("saved "));
  EXPECT_EQ(editor_answer(bob, "open here"), "picture scene " + full);
  EXPECT_THAT(editor_answer(bob, "save here 0103"), testing::StartsWith("error "));
  EXPECT_THAT(editor_answer(bob, "open nonsense"), testing::StartsWith("error "));
  EXPECT_THAT(editor_answer(bob, "erase"), testing::StartsWith("error "));
}

TEST_P(DemoEditor, SavingOverAnothersNewerWorkSaysSo) {
  Visitor& bob = bob_the_builder();
  editor_answer(bob, "open here");
  ann().does(fmt::format("gfx set /home/bob/workshop {}", pink_scene));
  EXPECT_THAT(editor_answer(bob, fmt::format("save here {}", blue_scene)),
              HasSubstr("follows revision 1 by ann"));
  EXPECT_THAT(editor_answer(bob, "save here 00"), Not(HasSubstr("follows")));
}

TEST_P(DemoEditor, ATargetKeepsItsMeaningAfterAWalkAndAReboot) {
  Visitor& bob = bob_the_builder();
  const std::string room = editor_target(bob, "scene A workshop");
  const std::string goblin = editor_target(bob, "object a patient goblin");
  reboot();
  bob.does("goto /world/rooms/cave");
  editor_answer(bob, fmt::format("save {} {}", room, blue_scene));
  editor_answer(bob, fmt::format("save {} {}", goblin, green_figure));
  EXPECT_EQ(editor_answer(bob, "open " + goblin), fmt::format("picture object {}", green_figure));
  EXPECT_TRUE(bob.sees("/world/pictures/goblin"));
  bob.does("home");
  EXPECT_TRUE(bob.sees_scene(blue_scene));
  EXPECT_TRUE(bob.sees_graphic(green_figure));
  bob.does("dest goblin");
  EXPECT_THAT(editor_answer(bob, "save " + goblin + " 00"), testing::StartsWith("error "));
}

TEST_P(DemoEditor, ADayPictureIsNotSavedOverTheNight) {
  const std::string night = stored("/world/rooms/square", "night");
  const std::string by_day = editor_target(ann(), "scene Gullhaven square");
  ann().does("time night");
  editor_answer(ann(), fmt::format("save {} {}", by_day, blue_scene));
  EXPECT_EQ(stored("/world/rooms/square"), blue_scene);
  const std::string by_night = editor_target(ann(), "scene Gullhaven square (night)");
  EXPECT_EQ(editor_answer(ann(), "open " + by_night), "picture scene " + night);
}

TEST_P(DemoEditor, HasNoMoreRightsThanGfx) {
  Visitor cay(server(), "cay");
  EXPECT_EQ(editor_answer(cay, "list"), "error Only a builder may use gfx.");
  ann().does("promote cay");
  for (const std::string& target : {std::string("here"), editor_target(ann(), "object a grey cat"),
                                    std::string("default:/home/cay/../../world/x"),
                                    std::string("default:/x:cat:/std/creature:own")})
    EXPECT_THAT(editor_answer(cay, "save " + target + " 00"),
                testing::StartsWith("error You may not"));
}

}  // namespace bsx::test
