#include "bsx/stage/art.h"

#include <gtest/gtest.h>

#include <set>

#include "bsx/stage/floor.h"

namespace bsx {
namespace {

using namespace std::chrono_literals;

Picture frames_of(const std::vector<int>& times) {
  State state;
  for (const int ms : times) state.frames.push_back({Graphic::filled(state.frames.size()), ms});
  return {{{"default", state}}};
}

// The frame that shows after that time, and when it ends.
std::pair<int, Time> frame_after(const Art& art, Time::duration time) {
  Time next = never;
  const Drawing& drawing = art.pose("default").at(Time{}, Time(time), next);
  return {drawing.graphic().polygons()[0].colour, next};
}

TEST(Pose, LoopsItsFrames) {
  const Art torch("/torch", frames_of({100, 50}));
  EXPECT_EQ(frame_after(torch, 99ms), std::pair(0, Time(100ms)));
  EXPECT_EQ(frame_after(torch, 100ms), std::pair(1, Time(150ms)));
  EXPECT_EQ(frame_after(torch, 1510ms), std::pair(0, Time(1600ms)));
}

TEST(Pose, StaysOnAFrameOfNoTime) {
  EXPECT_EQ(frame_after(Art("/door", frames_of({100, 0})), 1h), std::pair(1, never));
  EXPECT_EQ(frame_after(Art("/still", frames_of({100})), 1h), std::pair(0, never));
}

TEST(Catalogue, NeverGivesAnIdentASecondMeaning) {
  Catalogue catalogue;
  const auto ident = [&](std::uint64_t graphic) {
    return catalogue.entry_for("/a", graphic << 32, Role::object, 0).ident;
  };
  std::set<std::string> idents;
  for (std::size_t graphic = 0; graphic < max_idents_remembered; ++graphic)
    idents.insert(ident(graphic));
  EXPECT_EQ(ident(0), "/a");
  idents.insert(ident(max_idents_remembered));
  idents.insert(ident(0));
  idents.insert(catalogue.entry_for("/a", 0, Role::scene, 0).ident);
  EXPECT_EQ(idents.size(), max_idents_remembered + 3);
}

TEST(Floor, SpreadsObjectsOutInsideTheCanvas) {
  const Extent figure{{117, 127}, {137, 200}};
  Floor floor;
  std::set<int> columns;
  std::set<std::pair<int, int>> spots;
  for (std::size_t count = 1; count <= 100; ++count) {
    const Spot spot = floor.free_spot(figure, nullptr);
    floor.add(spot, figure, nullptr);
    EXPECT_GE(spot.x, 1);
    EXPECT_TRUE(spots.emplace(spot.x, spot.y).second);
    EXPECT_TRUE(columns.insert(spot.x).second || count > 8);
  }
}

TEST(Floor, KeepsClearOfSolids) {
  const Box wall{{0, 0, 0}, {400, 400, 50}};
  const Cube cube{{wall.min,
                   {400, 0, 0},
                   {0, 400, 0},
                   {400, 400, 0},
                   {0, 0, 50},
                   {400, 0, 50},
                   {0, 400, 50},
                   wall.max}};
  const Solid solid({&cube, 1}, wall);
  Floor floor;
  floor.add({8, 4}, {foot, foot}, &solid);
  for (int count = 0; count < 10; ++count) {
    const Spot spot = floor.free_spot({foot, foot}, nullptr);
    floor.add(spot, {foot, foot}, nullptr);
    EXPECT_FALSE(overlap(Solid::figure(), spot, solid, {8, 4}));
  }
}

}  // namespace
}  // namespace bsx
