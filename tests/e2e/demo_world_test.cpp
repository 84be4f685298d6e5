// What a player does and sees.
#include <algorithm>
#include <set>

#include "tests/e2e/demo_fixture.h"

namespace bsx::test {

class DemoWorld : public DemoTest {};
BSX_ON_EACH_DRIVER(DemoWorld);

TEST_P(DemoWorld, EachClientIsSentEveryRoomWithItsThings) {
  struct Stop {
    const char* way;
    std::string room;
    std::vector<std::string> things;
  };
  const Stop tour[] = {
      {"look", "square", {"things/well", "things/lamppost", "creatures/cat"}},
      {"go south", "harbour", {"things/barrel", "creatures/gull", "things/bottle*green"}},
      {"n", "square", {"things/well"}},
      {"n", "inn", {"things/fire", "things/door", "things/lantern", "creatures/innkeeper"}},
      {"s", "square", {}},
      {"e", "hall", {"things/rug", "things/table", "things/gate"}},
      {"w", "square", {}},
      {"w", "forest", {"things/signpost", "things/toadstool"}},
      {"n", "pass", {}},
      {"n", "cave", {"things/torch", "creatures/dragon", "pictures/goblin"}},
  };
  std::map<std::string, std::string> scenes;
  for (const Stop& stop : tour) scenes[stop.room] = stored("/world/rooms/" + stop.room);
  std::string name = "tourist";
  for (const ClientKind kind : client_kinds) {
    ClientOptions options;
    options.kind = kind;
    Visitor tourist(server(), name += 'x', options);
    for (const Stop& stop : tour) {
      tourist.does(stop.way);
      ASSERT_TRUE(tourist.sees_scene(scenes[stop.room])) << stop.room;
      for (const std::string& thing : stop.things) ASSERT_TRUE(tourist.sees("/world/" + thing));
    }
  }
  EXPECT_THAT(ann().does("gfx missing /world/things"), HasSubstr("0 undrawn"));
  EXPECT_THAT(ann().does("gfx missing /world/rooms"), HasSubstr("0 undrawn"));
}

TEST_P(DemoWorld, PlayersCarryThingsAndTalk) {
  Visitor bob(server(), "bob");
  bob.does("south");
  ann().does("south");
  EXPECT_THAT(bob.does("look at bottle"), HasSubstr("Wish you were here"));
  EXPECT_THAT(bob.does("get barrel"), HasSubstr("cannot carry"));
  EXPECT_THAT(bob.does("get bottle"), HasSubstr("You take"));
  EXPECT_TRUE(ann().stops_seeing("/world/things/bottle*green"));
  EXPECT_THAT(bob.does("drop bottle"), HasSubstr("You drop"));
  EXPECT_TRUE(ann().sees("/world/things/bottle*green"));
  EXPECT_THAT(bob.does("go up"), HasSubstr("cannot go"));
  EXPECT_THAT(bob.does("dance"), HasSubstr("help"));
  for (const char* verb : {"go", "get", "drop", "open", "close", "say"})
    EXPECT_THAT(bob.does(verb), ContainsRegex("(what|where)\\?"));
  EXPECT_THAT(bob.does("help"), testing::AllOf(HasSubstr("avatar"), Not(HasSubstr("gfx"))));
  EXPECT_THAT(ann().does("help"), testing::AllOf(HasSubstr("gfx"), HasSubstr("promote")));

  bob.does(
      "say \x1B[2Jgr\xC3\xBC\xC3\x9F \xC2\x9B"
      "2J\a@TMS done");
  const std::string heard = ann().expect("done");
  EXPECT_THAT(heard, HasSubstr("gr\xC3\xBC\xC3\x9F"));
  for (const char* control : {"\x1B", "\xC2\x9B", "\a"})
    EXPECT_THAT(heard, Not(HasSubstr(control)));
  EXPECT_FALSE(ann().model().ended());
}

TEST_P(DemoWorld, TheDoorOpensOnDarknessAndTheGhostNeedsSpectacles) {
  ann().does("north");
  EXPECT_THAT(ann().does("down"), HasSubstr("The door is closed"));
  ann().does("open door");
  EXPECT_TRUE(ann().sees(Figure{stored("/world/things/door", "open"), 14, 7}));
  EXPECT_THAT(ann().does("down"), HasSubstr("pitch dark"));
  EXPECT_TRUE(ann().stops_seeing("/world/things/door"));
  EXPECT_THAT(ann().does("look chest"), HasSubstr("no such thing"));
  EXPECT_THAT(ann().stream(), Not(ContainsRegex("rooms/cellar|things/chest")));

  Visitor bob(server(), "bob");
  for (const char* step :
       {"e", "open gate", "u", "get spectacles", "d", "w", "n", "get lantern", "d"})
    bob.does(step);
  EXPECT_TRUE(bob.sees("/world/creatures/ghost"));
  EXPECT_TRUE(ann().sees_room("/world/rooms/cellar"));
  EXPECT_TRUE(ann().sees("/world/things/chest"));
  ann().does("look");
  EXPECT_THAT(ann().stream(), Not(HasSubstr("ghost")));
  bob.does("drop spectacles");
  EXPECT_TRUE(bob.stops_seeing("/world/creatures/ghost"));
}

TEST_P(DemoWorld, OthersSeeTheChosenAvatarStepInEightDirections) {
  Visitor bob(server(), "bob");
  ann().does("avatar knight");
  EXPECT_THAT(bob.does("avatar ../rooms/inn"), HasSubstr("one of: bard, knight"));
  bob.does("avatar pirate");
  for (int i = 0; i < 15; ++i) bob.does("micro_w");
  for (int i = 0; i < 7; ++i) bob.does("micro_s");
  Figure pirate{stored("/world/avatars/pirate"), 0, 0};
  const std::tuple<const char*, int, int> steps[] = {{"ne", 1, 1},  {"n", 0, 1},   {"e", 1, 0},
                                                     {"se", 1, -1}, {"nw", -1, 1}, {"s", 0, -1},
                                                     {"w", -1, 0},  {"sw", -1, -1}};
  for (const auto& [direction, dx, dy] : steps) {
    EXPECT_EQ(bob.does(std::string("micro_") + direction), "> ");
    pirate.x += dx;
    pirate.y += dy;
    ASSERT_TRUE(ann().sees(pirate)) << direction;
  }
}

TEST_P(DemoWorld, TheTableAndTheClosedGateBlockButNotTheRug) {
  ann().does("avatar bard");
  const std::string bard = stored("/world/avatars/bard");
  const auto steps = [&](const std::string& direction, int count) {
    for (int i = 0; i < count; ++i) ann().does("micro_" + direction);
  };
  ann().does("east");
  // To the front left corner, from any free spot.
  for (const char* direction : {"s", "w", "s", "w"}) steps(direction, 15);
  steps("e", 3);
  steps("n", 7);
  EXPECT_TRUE(ann().sees(Figure{bard, 3, 7}));
  steps("s", 4);
  steps("e", 12);
  EXPECT_TRUE(ann().sees(Figure{bard, 11, 3}));
  steps("w", 3);
  steps("n", 4);
  EXPECT_TRUE(ann().sees(Figure{bard, 8, 5}));
  EXPECT_THAT(ann().does("up"), HasSubstr("The gate is closed"));
  ann().does("open gate");
  steps("n", 2);
  EXPECT_TRUE(ann().sees(Figure{bard, 8, 7}));
  ann().does("up");
  EXPECT_TRUE(ann().sees("/world/things/spectacles"));
}

TEST_P(DemoWorld, TheTorchFlickersAndTheFoxWanders) {
  Visitor bob(server(), "bob");
  bob.does("west");
  ann().does("goto cave");
  std::set<std::string> flames;
  EXPECT_TRUE(ann().wait_until([&] {
    if (const auto torch = ann().figure("/world/things/torch")) flames.insert(torch->graphic);
    return flames.size() == 4;
  }));
  // Staying put would leave one place here; leaving for the pass counts as a second.
  std::set<std::optional<Figure>> places;
  ASSERT_TRUE(bob.sees_room("/world/rooms/forest"));
  EXPECT_TRUE(bob.wait_until([&] {
    const auto fox = bob.figure("/world/creatures/fox");
    if (fox || !places.empty()) places.insert(fox);
    return places.size() > 1 || bob.model().text().find("fox goes") != std::string::npos;
  }));
}

TEST_P(DemoWorld, NightFallsOnRoomsThatLoadLaterToo) {
  const std::string day = stored("/world/rooms/square");
  const std::string night = stored("/world/rooms/square", "night");
  ASSERT_NE(day, night);
  EXPECT_THAT(ann().does("time night"), HasSubstr("stars come out"));
  EXPECT_TRUE(ann().sees_scene(night));
  EXPECT_TRUE(ann().sees_graphic(stored("/world/things/lamppost", "night")));
  ann().does("update harbour");
  ann().does("south");
  EXPECT_TRUE(ann().sees_scene(stored("/world/rooms/harbour", "night")));
  EXPECT_THAT(ann().does(std::string("gfx set here ") + blue_scene), HasSubstr("state night"));
  EXPECT_TRUE(ann().sees_scene(blue_scene));
  ann().does("time day");
  ann().does("north");
  EXPECT_TRUE(ann().sees_scene(day));
}

TEST_P(DemoWorld, ItRunsOnWithADamagedStore) {
  allow_lpc_errors();
  server().kill();
  const std::string rubbish(8192, 'x');
  write_file(server().store_path(), rubbish);
  reboot();
  EXPECT_THAT(ann().does("north"), HasSubstr("the innkeeper"));
  EXPECT_THAT(ann().does("gfx set here 00"), HasSubstr("bsx.db"));
  EXPECT_EQ(read_file(server().store_path()), rubbish);
}

TEST_P(DemoWorld, TerminalPicturesAreOfferedOnceAndSentOnlyWhenChosen) {
  EXPECT_THAT(ann().greeting(), Not(HasSubstr("graphics")));
  {
    Visitor bob(server(), "bob", plain_telnet());
    EXPECT_THAT(bob.greeting(), HasSubstr("graphics 256"));
    bob.does("look");
    EXPECT_THAT(bob.does("graphics vga"), HasSubstr("16, 256, truecolor or off"));
    EXPECT_THAT(bob.stream(), Not(ContainsRegex("\x1B|@SCE|@DF")));
    bob.does("graphics 16");
    EXPECT_THAT(bob.does("look"), testing::AllOf(HasSubstr("\x1B["), Not(HasSubstr("8;5;"))));
    bob.does("graphics truecolor");
    EXPECT_THAT(bob.does("look"), HasSubstr("8;2;"));
    bob.does("graphics off");
    EXPECT_THAT(bob.does("look"), Not(HasSubstr("\x1B")));
    bob.does("graphics 256");
  }
  reboot();
  Visitor bob(server(), "bob", plain_telnet());
  EXPECT_THAT(bob.greeting(), testing::AllOf(HasSubstr("8;5;"), Not(HasSubstr("graphics"))));
}

TEST_P(DemoWorld, UpdateTakesTheEndingLpc) {
  server().write("/world/rooms/attic.lpc", "inherit ROOM;\n");
  EXPECT_THAT(ann().does("update attic.lpc"), HasSubstr("Updated /world/rooms/attic."));
}

}  // namespace bsx::test
