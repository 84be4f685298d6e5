// The gfx command, as a builder uses it.
#include <fmt/core.h>

#include "tests/e2e/demo_fixture.h"
#include "tests/support/paths.h"

namespace bsx::test {

class DemoGfx : public DemoTest {};
BSX_ON_EACH_DRIVER(DemoGfx);

TEST_P(DemoGfx, ARoomsNewPictureShowsAtOnceAndLasts) {
  const std::string polygons = "04001020106040604020030FE000C040A020";
  const auto shows_it = [&](Visitor& visitor) {
    return visitor.wait_until([&] { return visitor.model().painting().scene.ends_with(polygons); });
  };
  Visitor cay(server(), "cay");
  EXPECT_THAT(ann().does("gfx set /tmp/obj/beispiel.02" + polygons),
              HasSubstr("Saved as /world/rooms/square"));
  EXPECT_TRUE(shows_it(cay));
  reboot();
  EXPECT_TRUE(shows_it(ann()));
  EXPECT_THAT(ann().does("update"), HasSubstr("Updated"));
  EXPECT_THAT(ann().does("gfx show"), HasSubstr("02" + polygons));
  EXPECT_TRUE(shows_it(ann()));
  EXPECT_THAT(ann().does("gfx list /world/rooms"), HasSubstr("/world/rooms/square"));
}

TEST_P(DemoGfx, ABaseClassCloneIsDrawnAndPlacedThroughItsRoom) {
  Visitor& bob = bob_the_builder();
  EXPECT_THAT(bob.does(fmt::format("gfx set goblin {}", green_figure)),
              HasSubstr("Saved as /home/bob/workshop/goblin"));
  EXPECT_THAT(bob.does("gfx place goblin 4 2"), HasSubstr("Saved with /home/bob/workshop"));
  const Figure goblin{green_figure, 4, 2};
  EXPECT_TRUE(bob.sees(goblin));

  bob.does("dest goblin");
  EXPECT_TRUE(bob.stops_seeing("/home/bob/workshop/goblin"));
  server().write("/home/bob/respawn.c", R"(void create() { "/home/bob/workshop"->restock(); })");
  bob.does("update respawn");
  EXPECT_TRUE(bob.sees(goblin));
  EXPECT_THAT(bob.does("update"), HasSubstr("goblin"));
  EXPECT_TRUE(bob.sees(goblin));
  reboot();
  EXPECT_TRUE(bob.sees(goblin));

  bob.does("gfx use goblin /world/pictures/goblin");
  EXPECT_TRUE(bob.sees(Figure{stored("/world/pictures/goblin"), 4, 2}));
  bob.does("gfx use goblin none");
  EXPECT_TRUE(bob.stops_seeing("/world/pictures/goblin"));
  EXPECT_THAT(bob.does("gfx show"), HasSubstr("Any \"goblin\" at 4 2"));
  bob.does("gfx place goblin free");
  EXPECT_THAT(bob.does("gfx show"), Not(HasSubstr("goblin")));
}

TEST_P(DemoGfx, EvenAnAdminChangesOnlyAThingsOwnFile) {
  EXPECT_THAT(ann().does(fmt::format("gfx set cat {}", green_figure)),
              HasSubstr("Saved as /world/creatures/cat"));
  ann().does("gfx place well 9 1");
  ann().does("update");
  EXPECT_TRUE(ann().sees_graphic(green_figure));
  EXPECT_TRUE(ann().sees(Figure{stored("/world/things/well"), 9, 1}));

  ann().does("goto cave");
  EXPECT_THAT(ann().does(fmt::format("gfx set goblin {}", yellow_figure)),
              HasSubstr("Saved as /world/rooms/cave/goblin"));
  ann().does("update");
  EXPECT_TRUE(ann().sees(Figure{yellow_figure, 6, 3}));
  EXPECT_THAT(ann().does("gfx list /std"), HasSubstr("Nothing is stored"));
  EXPECT_THAT(ann().does("gfx set ann 00"), HasSubstr("Players choose"));
}

TEST_P(DemoGfx, AdjustingABorrowedPictureLeavesTheLendersAlone) {
  Visitor& bob = bob_the_builder();
  bob.does("gfx set ./big 01030A7F7F937F7FBB");
  bob.does("gfx use goblin big");
  EXPECT_THAT(bob.does("gfx adjust goblin --scale 50 --flip --move 0,10"),
              HasSubstr("Saved as /home/bob/workshop/goblin"));
  EXPECT_TRUE(bob.sees_graphic("01030A7F8975897FA7"));
  EXPECT_EQ(stored("/home/bob/big"), "01030A7F7F937F7FBB");
  EXPECT_THAT(bob.does("gfx adjust goblin"), HasSubstr("Give --scale"));
  EXPECT_THAT(ann().does("gfx adjust cat --flip"), HasSubstr("has frames"));
}

TEST_P(DemoGfx, ItSaysWhenCodeOverridesIt) {
  Visitor& bob = bob_the_builder();
  server().write("/home/bob/statue.c", R"(inherit THING;
    void create() {
      set_name("old statue");
      bsx_use(this_object(), "/world/avatars/knight");
      bsx_place(this_object(), 1, 1);
    })");
  EXPECT_THAT(bob.does("clone statue"), HasSubstr("You conjure"));
  EXPECT_THAT(bob.does(fmt::format("gfx set \"old statue\" {}", green_figure)),
              HasSubstr("still shows /world/avatars/knight"));
  EXPECT_THAT(bob.does("gfx place \"old statue\" 5 5"), HasSubstr("still at 1 1"));
}

TEST_P(DemoGfx, HistoryBringsBackWhatWasReplacedOrDeleted) {
  Visitor& bob = bob_the_builder();
  bob.does(fmt::format("gfx set here {}", blue_scene));
  bob.does("gfx set #BSX 01 04 05 0000 00ff ffff ff00");
  EXPECT_TRUE(bob.sees_scene(pink_scene));
  bob.does(fmt::format("gfx set here {} --state night", blue_scene));
  EXPECT_THAT(bob.does("gfx delete here --state night"), HasSubstr("Deleted the state night"));
  EXPECT_THAT(bob.does("gfx delete here"), HasSubstr("Deleted /home/bob/workshop"));
  EXPECT_THAT(bob.does("gfx delete here"), HasSubstr("Nothing is stored"));
  EXPECT_THAT(bob.does("gfx history"), ContainsRegex("5 revisions.*delete.*bob"));
  bob.does("gfx revert 1");
  EXPECT_TRUE(bob.sees_scene(blue_scene));

  bob.does(fmt::format("gfx set goblin {}", green_figure));
  EXPECT_TRUE(bob.sees_graphic(green_figure));
  bob.does("gfx delete goblin");
  EXPECT_TRUE(bob.stops_seeing("/home/bob/workshop/goblin"));
  bob.does("gfx revert goblin 1");
  EXPECT_TRUE(bob.sees_graphic(green_figure));
}

TEST_P(DemoGfx, DeletingABorrowedPictureEndsOnlyTheLoan) {
  Visitor& bob = bob_the_builder();
  bob.does(fmt::format("gfx set goblin {}", green_figure));
  bob.does(fmt::format("gfx set ./other {}", yellow_figure));
  bob.does("gfx use goblin ./other");
  EXPECT_THAT(bob.does("gfx delete goblin --state default"), HasSubstr("It shows /home/bob/other"));
  EXPECT_THAT(bob.does("gfx delete goblin"), HasSubstr("shows its own picture"));
  EXPECT_TRUE(bob.stops_seeing("/home/bob/other"));
  EXPECT_EQ(stored("/home/bob/workshop/goblin"), green_figure);
  EXPECT_EQ(stored("/home/bob/other"), yellow_figure);
}

TEST_P(DemoGfx, ItSaysWhyAPictureIsNotTheOneOnShow) {
  Visitor& bob = bob_the_builder();
  server().write("/home/bob/workshop.bsx",
                 fmt::format("state default\n{}\nstate night\n{}\nassign goblin\nuse /gone\n",
                             blue_scene, pink_scene));
  EXPECT_THAT(bob.does("gfx load here"), HasSubstr("is to show /gone, which has no picture"));
  ann().does("time night");
  EXPECT_TRUE(bob.sees_scene(pink_scene));
  bob.does("look");
  EXPECT_THAT(bob.does("gfx show") + bob.does("i"), HasSubstr("On show: night."));
}

TEST_P(DemoGfx, MistakesNameTheirCauseAndChangeNothing) {
  Visitor& bob = bob_the_builder();
  const std::pair<const char*, const char*> mistakes[] = {
      {"set here 0103", "polygon 1"},
      {"set goblin", "Give a target and a graphic"},
      {"set troll 00", "no \"troll\" here"},
      {"set ../../../x 00", "outside the mudlib"},
      {"set here 00 --state", "needs a value"},
      {"set here 00 --colour red", "no option --colour"},
      {"use goblin nothing", "no picture /home/bob/nothing"},
      {"use goblin", "Usage: gfx use"},
      {"place goblin 16 0", "16"},
      {"place goblin left 0", "not a whole number"},
      {"place here 1 1", "Only a thing"},
      {"revert here 9", "revision"},
      {"load here", "no file /home/bob/workshop.bsx"},
      {"save here", "no picture"},
      {"missing /nowhere", "no folder"},
      {"move nothing other", "Nothing is stored"},
      {"log --since soon", "Give a date"},
      {"paint", "gfx set"},
  };
  for (const auto& [line, cause] : mistakes)
    EXPECT_THAT(bob.does(fmt::format("gfx {}", line)), HasSubstr(cause)) << line;
  EXPECT_THAT(bob.does("gfx log"), HasSubstr("No such changes"));
}

TEST_P(DemoGfx, FilesCarryStatesAndAssignments) {
  Visitor& bob = bob_the_builder();
  EXPECT_THAT(bob.does("gfx use here /world/rooms/harbour"), HasSubstr("Copied"));
  EXPECT_THAT(bob.does("gfx show"), Not(HasSubstr("barrel")));
  bob.does("gfx place goblin 3 3");
  EXPECT_THAT(bob.does("gfx save here"), HasSubstr("/home/bob/workshop.bsx"));
  bob.does("gfx load ./copy workshop.bsx");
  EXPECT_EQ(stored("/home/bob/copy", "night"), stored("/world/rooms/harbour", "night"));
  EXPECT_THAT(bob.does("gfx show ./copy"), HasSubstr("Any \"goblin\" at 3 3"));

  server().write("/home/bob/mine.bsx", fmt::format("\xEF\xBB\xBF#BSX\r\n{}\r\n", green_figure));
  bob.does("look");
  bob.does("gfx load goblin mine.bsx");
  EXPECT_TRUE(bob.sees(Figure{green_figure, 3, 3}));
  EXPECT_THAT(bob.does("gfx save here mine.bsx"), HasSubstr("--force"));
  EXPECT_THAT(bob.does("gfx save here mine.bsx --force"), HasSubstr("Wrote"));
  EXPECT_THAT(bob.does("gfx save goblin"), HasSubstr("to /home/bob/workshop/goblin.bsx"));
  EXPECT_THAT(bob.does("gfx save here workshop.c"), HasSubstr("to /home/bob/workshop.c.bsx"));
  server().write("/home/bob/broken.bsx", "01\n03ZZ\n");
  EXPECT_THAT(bob.does("gfx load here broken"), ContainsRegex("broken.bsx: .*line 2"));
}

TEST_P(DemoGfx, AnUploadBesideTheSourceBecomesTheRoomsPicture) {
  Visitor& bob = bob_the_builder();
  Process watcher({build_path("bin/bsx"), "--store", server().store_path(), "import",
                   server().path("/home"), "--as", "/home", "--watch"});
  server().write("/home/bob/workshop.svg", R"(<svg xmlns="http://www.w3.org/2000/svg"
    width="512" height="256"><rect width="512" height="256" fill="hotpink"/></svg>)");
  ASSERT_TRUE(eventually([&] { return !stored("/home/bob/workshop").empty(); })) << watcher.err();
  EXPECT_TRUE(bob.sees_scene(stored("/home/bob/workshop")));
  EXPECT_THAT(bob.does("gfx log"), HasSubstr("/home/bob/workshop  upload by"));
}

TEST_P(DemoGfx, AnAreaIsSurveyedIllustratedAndMoved) {
  Visitor& bob = bob_the_builder();
  for (const char* room : {"/home/bob/old/a.c", "/home/bob/old/deep/b.c"})
    server().write(room, server().read("/std/workshop.c"));
  EXPECT_THAT(bob.does("gfx missing old"), ContainsRegex("old/a .*old/deep/b .*2 undrawn.*--load"));
  EXPECT_THAT(bob.does("gfx missing old --load"), ContainsRegex("old/a: goblin.*4 undrawn"));
  bob.does(fmt::format("gfx set old/a {}", blue_scene));
  bob.does(fmt::format("gfx set old/goblin {}", green_figure));
  EXPECT_THAT(bob.does("gfx use goblin old/goblin --in old"), HasSubstr("2 rooms"));
  EXPECT_THAT(bob.does("gfx missing old"), ContainsRegex("^/home/bob/old/deep/b 1 undrawn"));

  bob.does("gfx set taken/a 00");
  EXPECT_THAT(bob.does("gfx move old taken"), HasSubstr("/home/bob/taken/a"));
  EXPECT_EQ(stored("/home/bob/old/goblin"), green_figure);
  EXPECT_THAT(bob.does("gfx move old new"), HasSubstr("Moved 3 names"));
  server().write("/home/bob/new/a.c", server().read("/std/workshop.c"));
  bob.does("goto new/a");
  EXPECT_TRUE(bob.sees_scene(blue_scene));
  EXPECT_TRUE(bob.sees_graphic(green_figure));
  EXPECT_THAT(bob.does("gfx history"), HasSubstr("2 revisions"));
}

TEST_P(DemoGfx, AnAdminSeesWhoChangedWhatAndWhoIsWatching) {
  Visitor& bob = bob_the_builder();
  bob.does(fmt::format("gfx set here {}", blue_scene));
  bob.does(fmt::format("gfx set goblin {}", green_figure));
  bob.does("gfx delete goblin");
  EXPECT_THAT(ann().does("gfx log --author bob --since 1h"),
              ContainsRegex("workshop/goblin  delete by bob.*/workshop  set default by bob"));
  EXPECT_THAT(ann().does("gfx log /home --since 2000-02-29 --limit 1"), HasSubstr("newest 1"));
  EXPECT_THAT(ann().does("gfx log --since 2999-01-01"), HasSubstr("No such changes"));
  EXPECT_THAT(ann().does("gfx stats /home/bob"), ContainsRegex("pictures +1 "));
  EXPECT_THAT(ann().does("gfx info /home/bob/workshop"), ContainsRegex("author +bob"));
  Visitor cay(server(), "cay", plain_telnet());
  const std::string clients = ann().does("gfx clients");
  EXPECT_THAT(clients, ContainsRegex("bob +Java 1.0"));
  EXPECT_THAT(clients, ContainsRegex("cay +no BSX client"));

  ann().does("gfx show /home/bob/workshop");
  EXPECT_TRUE(ann().sees_scene(blue_scene));
  ann().does("gfx show /world/things/barrel");
  EXPECT_TRUE(ann().sees(Figure{stored("/world/things/barrel"), 8, 2}));
  ann().does("look");
  EXPECT_TRUE(ann().sees_room("/world/rooms/square"));
}

}  // namespace bsx::test
