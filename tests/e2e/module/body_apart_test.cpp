// A mudlib that keeps the connection apart from the body: the test's player is only the link, and
// is in no room. The body is built on the file that such a mudlib would copy.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/driver_test.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

class BodyApart : public DriverTest {
 protected:
  const std::string hall = "0104060000FF00FFFF00FF", yard = "0104020000FF00FFFF00FF";
  const Figure lamp{"01030E7F7F8F7F7F8F", 2, 1}, knight{"01030C7F7F877F7F87", 5, 2};

  void SetUp() override {
    DriverTest::SetUp();
    if (IsSkipped()) return;
    server.write("/bsx/player.c", read_file(source_path("mudlib_examples/bsx/player.c")));
    server.write("/body.c", R"(inherit "/std/thing";
                               inherit "/bsx/player";
                               object link, unseen;
                               object query_link() { return link; }
                               void set_link(object ob) { link = ob; }
                               void overlook(object ob) { unseen = ob; }
                               int bsx_can_see(object ob) { return ob != unseen; })");
    server.start();
    link = std::make_unique<Player>(server);
    link->run(fmt::format(R"(bsx_set(keep("hall", make("/hall")), "{}");
                             bsx_set(keep("yard", make("/yard")), "{}");
                             bsx_set("/lamp", "{}");
                             bsx_set("/knight", "{}");
                             bsx_place(keep("lamp", spawn("/lamp", kept("hall"))), 2, 1);
                             bsx_use(keep("body", spawn("/body", kept("hall"))), "/knight");
                             bsx_place(kept("body"), 5, 2);)",
                          hall, yard, lamp.graphic, knight.graphic));
    take_body(*link);
    expect_shown(*link, hall, {lamp, knight});
  }

  static void take_body(Player& player) {
    player.enable_graphics();
    player.run(R"(kept("body")->set_link(ME); kept("body")->show_room();)");
  }

  static void expect_shown(Player& player, const std::string& scene, std::vector<Figure> objects) {
    const Painting wanted = Painting::of(scene, std::move(objects));
    EXPECT_EQ(player.wait_for(wanted), wanted);
    EXPECT_THAT(player.model().faults(), testing::IsEmpty());
  }

  Server server{GetParam()};
  std::unique_ptr<Player> link;
};

BSX_ON_EACH_DRIVER(BodyApart);

TEST_P(BodyApart, TheBodyIsFollowedThroughAMove) {
  link->run(R"(kept("body")->move(kept("yard"));)");
  expect_shown(*link, yard, {knight});
}

TEST_P(BodyApart, TheBodysSightCountsAndNotTheLinks) {
  link->run(R"(ME->overlook(({ kept("body") }));
               kept("body")->overlook(kept("lamp"));
               kept("body")->show_room();)");
  expect_shown(*link, hall, {knight});
}

TEST_P(BodyApart, AStepMovesTheBodysFigure) {
  link->run(R"(kept("body")->graphics_command("micro_e", 0);)");
  expect_shown(*link, hall, {lamp, {knight.graphic, 6, 2}});
}

TEST_P(BodyApart, ANewLinkFindsTheBodyAsItWas) {
  link.reset();
  Player returned(server);
  take_body(returned);
  expect_shown(returned, hall, {lamp, knight});
}

TEST_P(BodyApart, TheLinkMayChangeBodiesAndOutliveOne) {
  link->run(R"(object ghost = spawn("/body", kept("yard"));
               destruct(kept("body"));
               ghost->set_link(ME);
               ghost->show_room();)");
  expect_shown(*link, yard, {});
}

TEST_P(BodyApart, ALinkWithoutABodySeesNoMoreOfTheRoom) {
  link->run(R"(destruct(kept("body"));)");
  EXPECT_TRUE(link->wait_until([&] {
    const Painting painting = link->model().painting();
    return painting.scene != hall && painting.objects.empty();
  }));
}

TEST_P(BodyApart, ARiderSeesTheRoomAroundTheMount) {
  link->run(R"(object horse = spawn("/lamp", kept("yard"));
               bsx_place(horse, 2, 1);
               kept("body")->move(horse);
               kept("body")->show_room(kept("yard"));)");
  expect_shown(*link, yard, {lamp});
}

}  // namespace
}  // namespace bsx::test
