#include <gmock/gmock.h>

#include "bsx/art/map_timeline.h"
#include "bsx/format/limits.h"

namespace bsx::test {
namespace {

using Moments = std::vector<Moment>;

Timeline timeline_of(const std::vector<Delays>& animations) { return merged_timeline(animations); }

TEST(MapTimeline, OneAnimationAmongStillsKeepsItsFrames) {
  EXPECT_EQ(timeline_of({{0}, {250}}).moments, (Moments{{{0, 0}, 0}}));
  EXPECT_EQ(timeline_of({{0}, {100, 30}}).moments, (Moments{{{0, 0}, 100}, {{0, 1}, 30}}));
  EXPECT_EQ(timeline_of({{100, 0}, {70}}).moments, (Moments{{{0, 0}, 100}, {{1, 0}, 0}}));
  const Timeline longest = timeline_of({Delays(max_frames, max_frame_ms)});
  EXPECT_TRUE(longest.exact);
  EXPECT_EQ(longest.moments.size(), max_frames);
}

TEST(MapTimeline, LoopsRunUntilTheyMeetAgain) {
  const Timeline timeline = timeline_of({{100, 100}, {150, 250}});
  EXPECT_TRUE(timeline.exact);
  EXPECT_EQ(timeline.moments,
            (Moments{{{0, 0}, 100}, {{1, 0}, 50}, {{1, 1}, 50}, {{0, 1}, 100}, {{1, 1}, 100}}));
}

TEST(MapTimeline, AnimationsThatStopEndTogether) {
  EXPECT_EQ(timeline_of({{100, 0}, {150, 0}}).moments,
            (Moments{{{0, 0}, 100}, {{1, 0}, 50}, {{1, 1}, 0}}));
}

TEST(MapTimeline, WhatCannotBeMergedIsCutAndSaidToBe) {
  const Timeline apart = timeline_of({{100, 100}, {101, 100}});
  EXPECT_FALSE(apart.exact);
  EXPECT_EQ(apart.moments, (Moments{{{0, 0}, 100}, {{1, 0}, 1}, {{1, 1}, 99}, {{0, 1}, 1}}));

  const Timeline mixed = timeline_of({{10, 10, 0}, {50, 60}});
  EXPECT_FALSE(mixed.exact);
  EXPECT_EQ(mixed.moments, (Moments{{{2, 0}, 50}, {{2, 1}, 60}}));

  Delays sevens(max_frames, 7), tens(max_frames, 10);
  sevens.back() = tens.back() = 0;
  const Timeline crowded = timeline_of({sevens, tens});
  EXPECT_FALSE(crowded.exact);
  ASSERT_EQ(crowded.moments.size(), max_frames);
  EXPECT_EQ(crowded.moments.back(), (Moment{{63, 63}, 0}));
}

}  // namespace
}  // namespace bsx::test
