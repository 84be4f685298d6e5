// Objects and connections that end at awkward moments. reclaim_objects() brings on the sweep that
// frees them, so a sanitizer sees any address that the module kept.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fluffos/game.h"

namespace bsx::test {
namespace {

class FluffosDestruct : public FluffosGame {
 protected:
  void SetUp() override {
    FluffosGame::SetUp();
    if (!IsSkipped()) restart_with("gametick msec", "10");
  }

  // Frees what is destructed, and then has a newcomer find the game in order.
  void expect_game_goes_on() {
    admin().run(R"(reclaim_objects(); keep("swept", 0); call_out((: keep, "swept", 1 :), 0.05);)");
    EXPECT_TRUE(eventually([&] { return admin().eval(R"(kept("swept"))") == "1"; }));
    const auto newcomer = join(Way::telnet);
    newcomer->enable_graphics();
    go(*newcomer, "/room/hall");
    newcomer->run(R"(bsx_update(environment(ME));)");
    EXPECT_TRUE(newcomer->wait_until([&] { return newcomer->model().painting().scene == hall; }));
    EXPECT_THAT(newcomer->model().faults(), testing::IsEmpty());
  }
};

// What bsx_can_see() destructs, and what makes the module call it.
class FluffosDestructInSight
    : public FluffosDestruct,
      public testing::WithParamInterface<std::tuple<const char*, const char*>> {};

INSTANTIATE_TEST_SUITE_P(Of, FluffosDestructInSight,
                         testing::Combine(testing::Values("lamp", "coin", "hall", "player",
                                                          "other"),
                                          testing::Values("look", "update", "arrival")),
                         [](const auto& info) {
                           return fmt::format("{}_on_{}", std::get<0>(info.param),
                                              std::get<1>(info.param));
                         });

TEST_P(FluffosDestructInSight, LeavesTheGameWhole) {
  const auto [victim, occasion] = GetParam();
  const std::map<std::string, std::string> occasions{
      {"look", R"(bsx_look(kept("player"));)"},
      {"update", R"(bsx_update(kept("coin"));)"},
      {"arrival", R"(spawn("/obj/coin", kept("hall"));)"}};
  const auto other = join_in_hall();
  other->run(R"(keep("other", ME);)");
  const auto player = join_in_hall();
  admin().run(fmt::format(R"(kept("player")->set_on_sight(function(object seen) {{
                               if (environment(seen) && kept("{0}")) destruct(kept("{0}"));
                             }});
                             {1})",
                          victim, occasions.at(occasion)));
  EXPECT_TRUE(
      eventually([&] { return admin().eval(fmt::format(R"(kept("{}"))", victim)) == "0"; }));
  expect_game_goes_on();
}

// All in one game tick: the efuns, the destruct, and the sweep. The module's wake comes after it.
TEST_F(FluffosDestruct, TheSweepMayFallBetweenAnEfunAndTheEndOfItsTurn) {
  const auto player = join_in_hall();
  admin().run(R"(call_out(function() {
                   object thing = spawn("/obj/coin", kept("hall"));
                   bsx_place(thing, 1, 1);
                   bsx_update(thing);
                   destruct(thing);
                   destruct(kept("lamp"));
                   reclaim_objects();
                 }, 1);)");
  EXPECT_EQ(player->wait_for(Painting::of(hall, {coin})), Painting::of(hall, {coin}));
  expect_game_goes_on();
}

TEST_F(FluffosDestruct, APlayerMayEndWithAFrameOrInputPending) {
  for (const Way way : {Way::telnet, Way::mccp, Way::tls, Way::websocket}) {
    const auto player = join_in_hall(way);
    player->send("#RQ");
    admin().run(R"(bsx_scene(kept("player"), "/room/yard"); destruct(kept("player"));)");
    EXPECT_TRUE(player->wait_until([&] { return player->closed(); }));
  }
  expect_game_goes_on();
}

TEST_F(FluffosDestruct, AClientMayHangUpWithRequestsUnanswered) {
  for (const Way way : {Way::telnet, Way::mccp, Way::tls, Way::websocket}) {
    join_in_hall(way)->send("#RQS /room/hall\r\n#RQO /obj/lamp\r\n#VER");
  }
  wait_until_admin_is_alone();
  expect_game_goes_on();
}

TEST_F(FluffosDestruct, TerminateGetsOutBeforeTheConnectionCloses) {
  for (const Way way : {Way::telnet, Way::mccp, Way::tls, Way::websocket}) {
    const auto player = join_in_hall(way);
    admin().run(R"(bsx_terminate(kept("player")); destruct(kept("player"));)");
    EXPECT_TRUE(player->wait_until([&] { return player->model().ended(); })) << way;
  }
}

TEST_F(FluffosDestruct, TheMasterMayBeReloaded) {
  const auto player = join_in_hall();
  admin().run(fmt::format(R"(destruct(master()); bsx_set("/room/hall", "{}");)", yard));
  const Painting wanted = Painting::of(yard, {lamp, coin});
  EXPECT_EQ(player->wait_for(wanted), wanted);
}

TEST_F(FluffosDestruct, SightThatNeverEndsCostsOnlyThatThing) {
  restart_with("maximum evaluation cost", "300000");
  const auto player = join_in_hall();
  player->run(R"(ME->set_on_sight(function(object seen) { while (seen == kept("coin")) {} });)");
  EXPECT_EQ(player->wait_for(Painting::of(hall, {lamp})), Painting::of(hall, {lamp}));
  player->run("ME->set_on_sight(0);");
  EXPECT_EQ(player->wait_for(whole_hall()), whole_hall());
}

TEST_F(FluffosDestruct, SightThatCallsTheModuleAgainStarvesNobody) {
  const auto player = join_in_hall();
  for (const char* call : {"bsx_update(seen)", R"(bsx_look(kept("player")))"}) {
    admin().run(fmt::format(R"(kept("player")->set_on_sight(function(object seen) {{ {}; }});
                               bsx_update(kept("coin"));)",
                            call));
    admin().sync();
  }
  admin().run(R"(kept("player")->set_on_sight(0);)");
  EXPECT_EQ(player->wait_for(whole_hall()), whole_hall());
}

}  // namespace
}  // namespace bsx::test
