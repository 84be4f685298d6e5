// States and timed frames.
#include "tests/efuns/module_test.h"

namespace bsx::test {
namespace {

class Animation : public ModuleTest {
 protected:
  // Frame N is object_graphic(10 + N).
  void animate(const char* state, const std::vector<int>& times) {
    Value::Array frames;
    for (const int ms : times) frames.push_back(array_of(object_graphic(10 + frames.size()), ms));
    driver.call("bsx_set", "/obj/1", Value{frames}, state);
  }

  // The numbers of the frames that show, sampled in the middle of each 100 ms.
  std::string watch(const FakeLink& link, int samples) {
    std::string seen;
    for (; samples > 0; --samples) {
      driver.advance(50ms);
      seen += frame_on(link);
      driver.advance(50ms);
    }
    return seen;
  }

  static char frame_on(const FakeLink& link) {
    for (int frame = 0; frame < 10; ++frame) {
      if (link.client.painting() == showing(1, {figure(10 + frame, 4, 4)})) return '0' + frame;
    }
    return '?';
  }

  FakeObject* hall = room(1);
  FakeObject* torch = thing_at(1, hall, 4, 4);
};

TEST_F(Animation, LoopsInTimeOnEveryClientAndIsDownloadedOnce) {
  animate("lit", {100, 300, 200});
  for (const ClientKind kind : client_kinds) {
    driver.call("bsx_state", torch, "default");
    FakeLink& link = viewer(hall, kind);
    driver.call("bsx_state", torch, "lit");
    EXPECT_EQ(watch(link, 18), "011122011122011122") << kind;
    EXPECT_EQ(link.client.counts().definitions, 3) << kind;
    EXPECT_EQ(link.client.counts().requests, 0) << kind;
  }
}

TEST_F(Animation, AFrameOfNoTimeStaysAndTheStateCanPlayAgain) {
  animate("opening", {200, 100, 0});
  FakeLink& link = viewer(hall);
  for (int round = 0; round < 2; ++round) {
    driver.call("bsx_state", torch, "opening");
    EXPECT_EQ(watch(link, 8), "00122222");
    driver.call("bsx_state", torch, "default");
    driver.advance(1s);
  }
  EXPECT_EQ(link.client.counts().definitions, 3);
}

TEST_F(Animation, ChoosingTheSameStateAgainDoesNotRestartIt) {
  animate("open", {100, 0});
  FakeLink& link = viewer(hall);
  driver.call("bsx_state", torch, "open");
  EXPECT_EQ(watch(link, 3), "011");
  driver.call("bsx_state", torch, "open");
  EXPECT_EQ(watch(link, 3), "111");
}

TEST_F(Animation, ViewersSeeTheSameFrame) {
  animate("default", {300, 300, 300});
  FakeLink &first = viewer(hall), &second = viewer(hall, ClientKind::xtush);
  std::set<char> frames;
  for (int sample = 0; sample < 20; ++sample) {
    driver.advance(100ms);
    EXPECT_EQ(frame_on(first), frame_on(second));
    frames.insert(frame_on(first));
  }
  EXPECT_EQ(frames, (std::set{'0', '1', '2'}));
}

TEST_F(Animation, FramesShorterThanFrameTimeAreMerged) {
  animate("default", {1, 2, 4});
  FakeLink& link = viewer(hall);
  const std::size_t wakes = driver.wakes();
  driver.advance(1s);
  EXPECT_LE(link.client.counts().frames, 21);
  EXPECT_GE(link.client.counts().frames, 5);
  EXPECT_LE(driver.wakes() - wakes, 100);
}

TEST_F(Animation, PlaysOnlyWhileSomeoneWatches) {
  const auto wakes_in_ten_seconds = [&] {
    driver.advance(2s);
    const std::size_t before = driver.wakes();
    driver.advance(10s);
    return driver.wakes() - before;
  };
  FakeObject* yard = room(2);
  FakeLink& link = viewer(yard);
  const std::size_t still = wakes_in_ten_seconds();
  animate("default", {53, 53});
  driver.move(link.player, hall);
  EXPECT_GT(wakes_in_ten_seconds(), still);
  driver.move(link.player, yard);
  EXPECT_NEAR(wakes_in_ten_seconds(), still, 2);
}

TEST_F(Animation, ASceneHasFramesToo) {
  FakeLink& link = viewer(hall, ClientKind::jta1);
  driver.call("bsx_set", hall,
              array_of(array_of(scene_graphic(2), 100), array_of(scene_graphic(3), 100)), "storm");
  driver.call("bsx_state", hall, "storm");
  driver.advance(50ms);
  for (int sample = 0; sample < 6; ++sample) {
    driver.call("bsx_place", torch, sample, 0);
    driver.advance(100ms);
    EXPECT_EQ(link.client.painting(), showing(3 - sample % 2, {figure(1, sample, 0)}));
  }
}

TEST_F(Animation, WhatIsShownToOnePlayerPlays) {
  animate("default", {100, 100});
  FakeLink& link = viewer(room(2));
  driver.call("bsx_scene", link.player, "/room/1");
  driver.call("bsx_show", link.player, "/obj/1", 4, 4);
  const std::string seen = watch(link, 6);
  EXPECT_TRUE(seen == "010101" || seen == "101010") << seen;
}

}  // namespace
}  // namespace bsx::test
