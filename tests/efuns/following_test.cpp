// What the module finds out by itself about the rooms that it follows, and how soon.
#include "tests/efuns/module_test.h"

namespace bsx::test {
namespace {

using Following = ModuleTest;

// The parameter shifts the change against the module's own rhythm.
class Rescan : public ModuleTest, public testing::WithParamInterface<int> {
 protected:
  void SetUp() override { driver.advance(std::chrono::milliseconds(GetParam())); }

  Painting after(std::chrono::milliseconds time) {
    driver.advance(time);
    return link.client.painting();
  }

  FakeObject *hall = room(1), *yard = room(2);
  FakeObject *cat = thing_at(1, hall, 1, 1), *dog = thing_at(2, yard, 2, 2);
  FakeLink& link = viewer(hall);
};
INSTANTIATE_TEST_SUITE_P(Phase, Rescan, testing::Values(0, 1, 137, 249, 999));

TEST_P(Rescan, FindsWhatCameAndWentWithin250Ms) {
  driver.move(dog, hall);
  EXPECT_EQ(after(250ms), showing(1, {figure(1, 1, 1), figure(2, 2, 2)}));
  driver.move(cat, yard);
  EXPECT_EQ(after(250ms), showing(1, {figure(2, 2, 2)}));
  driver.destruct(dog);
  EXPECT_EQ(after(250ms), showing(1));
  driver.move(link.player, yard);
  EXPECT_EQ(after(250ms), showing(2, {figure(1, 1, 1)}));
  cat->hidden = true;
  EXPECT_EQ(after(250ms), showing(2));
}

TEST_P(Rescan, AsksBsxCanSeeEverySecond) {
  unseen = {cat};
  EXPECT_EQ(after(1s), showing(1));
  unseen = {hall};
  EXPECT_EQ(after(1s), Painting::of(black_scene));
  unseen = {};
  EXPECT_EQ(after(1s), showing(1, {figure(1, 1, 1)}));
}

TEST_F(Following, AsksNoMoreOftenThanItMust) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  int asked = 0;
  link.player->applies["bsx_can_see"] = [&](std::span<const Value> about) {
    asked += object_in(about[0]) == cat;
    return value_of(1);
  };
  for (int step = 0; step < 100; ++step) {
    driver.call("bsx_place", cat, step % 16, 0);
    driver.advance(100ms);
  }
  EXPECT_NEAR(asked, 11, 2);
}

TEST_F(Following, BsxUpdateAsksAtOnce) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  unseen = {cat};
  driver.call("bsx_update", cat);
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), showing(1));
  driver.advance(50ms);
  unseen = {hall};
  driver.call("bsx_update", hall);
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), Painting::of(black_scene));
}

TEST_F(Following, BsxUpdateTellsTheRoomThatWasLeft) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  driver.move(cat, room(2));
  driver.call("bsx_update", cat);
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), showing(1));
}

TEST_F(Following, ABodyWithoutBsxCanSeeIsInTheDarkFromAMoveUntilItLooks) {
  FakeObject *hall = room(1), *yard = room(2);
  FakeLink& link = viewer(hall);
  link.player->applies.clear();
  driver.call("bsx_look", link.player);
  driver.move(link.player, yard);
  driver.advance(250ms);
  EXPECT_EQ(link.client.painting(), Painting::of(black_scene));
  driver.move(link.player, hall);
  driver.advance(2s);
  EXPECT_EQ(link.client.painting(), Painting::of(black_scene));
  EXPECT_FALSE(link.client.record().idents.contains("/room/2"));
  driver.call("bsx_look", link.player);
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), showing(1));
}

TEST_F(Following, AReloadAtTheSameAddressIsAnotherObject) {
  FakeObject* hall = room(1);
  thing(1, nullptr);
  thing(2, nullptr);
  FakeObject* statue = driver.load("/obj/1");
  driver.move(statue, hall);
  driver.call("bsx_use", statue, "/obj/2");
  FakeLink& link = viewer(hall);
  driver.destruct(statue);
  driver.end_turn();
  ASSERT_EQ(driver.load("/obj/1"), statue);
  driver.move(statue, hall);
  driver.call("bsx_place", statue, 5, 5);
  driver.advance(250ms);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 5, 5)}));
}

TEST_F(Following, AVirtualObjectKeepsWhatWasSetBeforeItsRenaming) {
  FakeObject* hall = room(1);
  FakeLink& link = viewer(hall);
  FakeObject *dressed = thing_at(1, hall, 1, 1), *plain = thing_at(2, hall, 2, 2);
  driver.call_from(dressed, "bsx_set", {value_of(dressed), value_of(object_graphic(3))});
  driver.rename(dressed, "/virtual/1,1");
  driver.rename(plain, "/virtual/2,2");
  driver.advance(60s);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(3, 1, 1), figure(2, 2, 2)}));
  driver.call("bsx_set", "/virtual/2,2", object_graphic(4));
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), showing(1, {figure(3, 1, 1), figure(4, 2, 2)}));
}

TEST_F(Following, WhatIsSetOnAnObjectOutlivesLongAbsence) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, nullptr, 6, 6);
  driver.call("bsx_set", cat, object_graphic(2));
  FakeLink& link = viewer(hall);
  for (int round = 0; round < 3000; ++round) {
    FakeObject* mayfly = driver.clone("/obj/1");
    driver.call("bsx_place", mayfly, 0, 0);
    driver.destruct(mayfly);
    driver.advance(200ms);
  }
  driver.move(cat, hall);
  driver.advance(250ms);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(2, 6, 6)}));
}

TEST_F(Following, AnythingMayBeDestructedInsideBsxCanSee) {
  for (int victim = 0; victim < 4; ++victim) {
    for (const bool in_look : {true, false}) {
      FakeObject* hall = room(1);
      const std::array things{thing_at(1, hall, 1, 1), thing_at(2, hall, 2, 2)};
      FakeLink &link = viewer(hall), &other = viewer(hall);
      FakeObject* doomed = std::array{things[0], things[1], hall, link.player}.at(victim);
      link.player->applies["bsx_can_see"] = [&](std::span<const Value> asked) {
        if (doomed && object_in(asked[0]) != hall) driver.destruct(std::exchange(doomed, nullptr));
        return value_of(1);
      };
      if (in_look) driver.call("bsx_look", link.player);
      driver.advance(2s);
      const std::array wanted{showing(1, {figure(2, 2, 2)}), showing(1, {figure(1, 1, 1)}),
                              Painting::of(black_scene),
                              showing(1, {figure(1, 1, 1), figure(2, 2, 2)})};
      EXPECT_EQ(other.client.painting(), wanted.at(victim)) << victim;
      if (victim != 3) driver.destruct(link.player);
      if (victim != 2) driver.destruct(hall);
      driver.end_turn();
    }
  }
}

TEST_F(Following, BsxCanSeeMayCallTheEfunsThatAskIt) {
  FakeObject* hall = room(1);
  thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  int depth = 0;
  link.player->applies["bsx_can_see"] = [&](std::span<const Value> asked) {
    if (++depth < 3) {
      driver.call("bsx_update", object_in(asked[0]));
      driver.call("bsx_look", link.player);
      driver.call("bsx_view", link.player);
    }
    --depth;
    return value_of(1);
  };
  driver.advance(3s);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 1, 1)}));
}

TEST_F(Following, AConnectionThatCannotBeGuardedGetsNothing) {
  FakeObject* player = driver.clone("/player");
  FakeLink& link = driver.connect(player, ClientKind::jta2);
  link.guardable = false;
  driver.move(player, room(1));
  driver.call("bsx_request", player);
  driver.call("bsx_look", player);
  driver.receive(link, link.client.announcement());
  driver.advance(2s);
  EXPECT_EQ(link.client.counts().bytes, 0);
}

}  // namespace
}  // namespace bsx::test
