// When frames are sent: merged, held back from a stalled client, and never for a flood.
#include "tests/efuns/module_test.h"

namespace bsx::test {
namespace {

using Pacing = ModuleTest;

TEST_F(Pacing, ATurnMakesOneFrameInTheWriteOfItsText) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink& link = viewer(hall);
  driver.tell(link, "The cat stirs.\r\n");
  for (int x = 1; x <= 5; ++x) driver.call("bsx_place", cat, x, 0);
  driver.call("bsx_update", thing_at(2, hall, 9, 1));
  driver.tell(link, "A dog comes.\r\n");
  driver.end_turn();
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 5, 0), figure(2, 9, 1)}));
  driver.advance(5s);
  EXPECT_EQ(link.writes.size(), 1);
  EXPECT_EQ(link.client.counts().frames, 1);
  EXPECT_EQ(link.client.text(), "The cat stirs.\r\nA dog comes.\r\n");
}

TEST_F(Pacing, AChangeThatIsUndoneSendsNothing) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink& link = viewer(hall);
  driver.call("bsx_place", cat, 1, 0);
  driver.call("bsx_place", cat, 0, 0);
  driver.advance(5s);
  EXPECT_EQ(link.client.counts().bytes, 0);
}

class FrameTime : public ModuleTest, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Ms, FrameTime, testing::Values(50, 20, 400));

TEST_P(FrameTime, LaterChangesAreMergedIntoTheNextFrame) {
  if (GetParam() != 50) configure("frame_ms", value_of(GetParam()));
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink& link = viewer(hall);
  for (int x = 1; x <= 10; ++x) {
    driver.call("bsx_place", cat, x, 0);
    driver.advance(1ms);
  }
  driver.advance(std::chrono::milliseconds(GetParam()) - 11ms);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 1, 0)}));
  driver.advance(1ms);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 10, 0)}));
  EXPECT_EQ(link.client.counts().frames, 2);
}

TEST_F(Pacing, CeaselessChangeGivesTwentyFramesASecond) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink& link = viewer(hall);
  for (int step = 1; step <= 1000; ++step) {
    driver.call("bsx_place", cat, step % 13, step % 7);
    driver.advance(2ms);
  }
  EXPECT_NEAR(link.client.counts().frames, 40, 1);
}

TEST_F(Pacing, WhatThePlayerAsksForNeverWaits) {
  FakeObject *hall = room(1), *yard = room(2);
  thing_at(1, yard, 3, 3);
  FakeLink& link = viewer(hall);
  const auto painted_after = [&](const char* efun, auto... arguments) {
    driver.call(efun, link.player, arguments...);
    driver.end_turn();
    return link.client.painting();
  };
  EXPECT_EQ(painted_after("bsx_scene", yard), showing(2));
  EXPECT_EQ(painted_after("bsx_show", "/obj/1", 4, 5), showing(2, {figure(1, 4, 5)}));
  EXPECT_EQ(painted_after("bsx_hide", "/obj/1"), showing(2));
  EXPECT_EQ(painted_after("bsx_look"), showing(1));
  driver.move(link.player, yard);
  EXPECT_EQ(painted_after("bsx_look"), showing(2, {figure(1, 3, 3)}));
}

TEST_F(Pacing, AStalledClientCostsLittleAndCatchesUp) {
  configure("max_pending", value_of(10'000));
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 2, 2);
  FakeLink &stalled = viewer(hall), &other = viewer(hall);
  stalled.stalled = true;
  for (int drawing = 1; drawing <= 100; ++drawing) {
    driver.call("bsx_set", cat, full_graphic(drawing));
    driver.advance(50ms);
    ASSERT_EQ(other.client.painting(), showing(1, {{full_graphic(drawing), 2, 2}}));
  }
  EXPECT_LT(stalled.unsent.size(), 10'000 + full_graphic(0).size() + 200);
  stalled.stalled = false;
  driver.advance(250ms);
  EXPECT_EQ(stalled.client.painting(), other.client.painting());
  EXPECT_EQ(stalled.client.counts().definitions, 3 + 1);
}

TEST_F(Pacing, GraphicsStopPastMaxPendingAndTextGoesOn) {
  constexpr std::size_t max_pending = 262'144;
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink &at_limit = viewer(hall), &past_limit = viewer(hall);
  at_limit.stalled = past_limit.stalled = true;
  driver.tell(at_limit, std::string(max_pending, 'x'));
  driver.tell(past_limit, std::string(max_pending + 1, 'x'));
  driver.call("bsx_place", cat, 1, 1);
  driver.call("bsx_look", past_limit.player);
  driver.advance(1s);
  driver.tell(past_limit, "more");
  EXPECT_GT(at_limit.unsent.size(), max_pending);
  EXPECT_EQ(past_limit.unsent.size(), max_pending + 5);
}

TEST_F(Pacing, RequestsOfAStalledClientAreAnsweredOnceEach) {
  configure("max_pending", value_of(2000));
  FakeObject* hall = room(1);
  thing_at(1, hall, 0, 0);
  FakeLink& link = viewer(hall);
  link.stalled = true;
  driver.tell(link, std::string(2001, 'x'));
  for (int round = 0; round < 50; ++round) {
    driver.receive(link, "#RQS /room/1\n#RQO /obj/1\n");
    driver.advance(60ms);
  }
  EXPECT_EQ(link.unsent.size(), 2001);
  link.stalled = false;
  driver.advance(1s);
  EXPECT_EQ(link.client.counts().definitions, 2);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 0, 0)}));
}

TEST_F(Pacing, AFloodOfRequestsStarvesNobody) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 0, 0);
  FakeLink &flooder = viewer(hall), &other = viewer(hall);
  std::string packet;
  for (int line = 0; line < 2000; ++line) {
    packet += "#RQS /room/1\n#RQO /obj/unheard-of" + std::to_string(line) + "\n";
  }
  for (int turn = 1; turn <= 10; ++turn) {
    driver.receive(flooder, packet);
    driver.call("bsx_place", cat, turn, 0);
    driver.advance(50ms);
    ASSERT_EQ(other.client.painting(), showing(1, {figure(1, turn, 0)}));
  }
  driver.receive(flooder, packet + "look\n");
  driver.advance(1s);
  EXPECT_EQ(flooder.input, "look\n");
  EXPECT_EQ(flooder.client.painting(), other.client.painting());
  EXPECT_GE(flooder.client.counts().definitions, 1);
  EXPECT_LE(flooder.client.counts().definitions, 2 * 11) << "one answer a packet is enough";
}

TEST_F(Pacing, AHeldHashSignIsLetGoWhereKeysCount) {
  FakeLink& link = viewer(room(1));
  link.reads_keys = true;
  driver.receive(link, "#");
  driver.end_turn();
  EXPECT_EQ(link.input, "");
  driver.advance(500ms);
  EXPECT_EQ(link.input, "#");
}

TEST_F(Pacing, ARequestMayBeSlowToCome) {
  FakeLink& link = viewer(room(1));
  for (const char* piece : {"#", "RQ", "S /room", "/1\r", "\n"}) {
    driver.receive(link, piece);
    driver.advance(5s);
  }
  EXPECT_EQ(link.input, "");
  EXPECT_EQ(link.client.counts().definitions, 1);
}

}  // namespace
}  // namespace bsx::test
