// FluffOS's own kinds of objects and values.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fluffos/game.h"

namespace bsx::test {
namespace {

class FluffosObjects : public FluffosGame {};

TEST_F(FluffosObjects, AHiddenThingIsNotSentUntilItShowsItself) {
  const Figure ring{"01030B7F7F837F7F83", 7, 5};
  admin().run(fmt::format(R"(object ring = keep("ring", spawn("/std/shy_thing", kept("hall")));
                             bsx_set("/std/shy_thing", "{}");
                             bsx_place(ring, 7, 5);
                             ring->hide(1);)",
                          ring.graphic));
  const auto player = join_in_hall();
  player->type("#RQO /std/shy_thing");
  EXPECT_THAT(player->eval("bsx_view(ME)"), testing::Not(testing::HasSubstr("shy_thing")));
  EXPECT_THAT(player->stream(), testing::Not(testing::HasSubstr("shy_thing")));

  admin().run(R"(kept("ring")->hide(0);)");
  const Painting with_ring = Painting::of(hall, {lamp, coin, ring});
  EXPECT_EQ(player->wait_for(with_ring), with_ring);
  admin().run(R"(kept("ring")->hide(1);)");
  EXPECT_EQ(player->wait_for(whole_hall()), whole_hall());
}

TEST_F(FluffosObjects, AHiddenPlayerSeesTheRoomAndIsNotSeen) {
  const auto watcher = join_in_hall();
  const auto hidden = join_in_hall();
  hidden->run(R"(ME->hide(1); bsx_use(ME, "/obj/coin"); bsx_place(ME, 12, 0);)");
  admin().run(R"(kept("coin")->move(kept("yard"));)");
  EXPECT_EQ(watcher->wait_for(Painting::of(hall, {lamp})), Painting::of(hall, {lamp}));
  EXPECT_TRUE(hidden->wait_until([&] {
    return testing::Value(hidden->model().painting().objects,
                          testing::Not(testing::Contains(coin)));
  }));
}

TEST_F(FluffosObjects, AVirtualRoomShowsItsOwnPictureOrElseItsPrograms) {
  admin().run(
      fmt::format(R"(bsx_set("/std/template", "{}"); bsx_set("/virtual/1,2", "{}");)", yard, hall));
  const auto player = join_in_hall();
  go(*player, "/virtual/1,1");
  EXPECT_EQ(player->wait_for(Painting::of(yard)), Painting::of(yard));
  go(*player, "/virtual/1,2");
  EXPECT_EQ(player->wait_for(Painting::of(hall)), Painting::of(hall));
}

TEST_F(FluffosObjects, WhatCreateSetSurvivesTheRenaming) {
  const auto player = join_in_hall();
  admin().run(fmt::format(R"(keep("graphic", "{}"); load_object("/virtual/painted");)", yard));
  // One thing is looked at in the turn that renames it, and one in a later turn.
  admin().run(R"(keep("later", load_object("/virtual/dressed"));)");
  player->run(R"(ME->move(load_object("/virtual/painted"));
                 new("/virtual/dressed")->move(environment(ME));
                 bsx_look(ME);)");
  const Figure dressed{lamp.graphic, 9, 3};
  EXPECT_EQ(player->wait_for(Painting::of(yard, {dressed})), Painting::of(yard, {dressed}));
  admin().run(R"(kept("later")->move(load_object("/virtual/painted"));)");
  const Painting both = Painting::of(yard, {dressed, dressed});
  EXPECT_EQ(player->wait_for(both), both);
}

// The load time cannot tell these apart.
TEST_F(FluffosObjects, AReloadWithinTheSecondStartsAfresh) {
  EXPECT_EQ(admin().run(R"(bsx_use(make("/obj/box"), "/obj/lamp");
                           destruct(make("/obj/box"));
                           return bsx_get(make("/obj/box"));)"),
            "0");
}

TEST_F(FluffosObjects, AShadowMayGiveABodyItsSight) {
  const auto player = join_in_hall();
  player->run(R"(object body = spawn("/obj/puppet", kept("hall"));
                 new("/std/blindfold")->wear(body);
                 bsx_look(ME, body);)");
  EXPECT_EQ(player->wait_for(Painting::of(hall, {lamp})), Painting::of(hall, {lamp}));
}

TEST_F(FluffosObjects, ValuesThatOnlyFluffosHasAreRefusedByTheModule) {
  for (const char* value : {"allocate_buffer(4)", "(: 1 :)", "1.5"}) {
    EXPECT_THAT(admin().error_of(fmt::format("bsx_ident({});", value)),
                testing::StartsWith("bsx_ident"));
  }
}

TEST_F(FluffosObjects, AnErrorStaysTextWhateverItQuotes) {
  EXPECT_THAT(admin().error_of(R"(bsx_encode(({ ({ "%s%n" + repeat_string("é", 3000) }) }));)"),
              testing::StartsWith("bsx_encode"));
}

TEST_F(FluffosObjects, AVersionThatIsNoUtf8BecomesAValidString) {
  const auto player = join(Way::telnet);
  player->model().claim("caf\xE9 1.0");
  player->enable_graphics();
  EXPECT_THAT(player->eval("bsx_client(ME)"), testing::MatchesRegex(R"("caf.* 1\.0")"));
  EXPECT_EQ(player->eval("bsx_client(ME)[<3..]"), R"("1.0")");
}

// The outer array and the first polygon are made before the second turns out too long.
TEST_F(FluffosObjects, AResultPastTheDriversLimitIsAnError) {
  restart_with("maximum array size", "20");
  const auto error_for = [&](std::size_t points) {
    return admin().error_of(fmt::format(R"(bsx_decode("0201000000{:02X}00{}");)", points,
                                        std::string(4 * points, '0')));
  };
  EXPECT_EQ(error_for(9), "");
  EXPECT_THAT(error_for(10), testing::HasSubstr("array size"));
}

}  // namespace
}  // namespace bsx::test
