// Where things stand that nobody has placed.
#include <algorithm>

#include "tests/efuns/module_test.h"

namespace bsx::test {
namespace {

class FreeSpots : public ModuleTest {
 protected:
  using Cell = std::pair<int, int>;

  // By graphic.
  std::map<std::string, Cell> cells() {
    driver.advance(250ms);
    std::map<std::string, Cell> cells;
    for (const Figure& each : link.client.painting().objects)
      cells[each.graphic] = {each.x, each.y};
    return cells;
  }

  FakeObject* hall = room(1);
  FakeLink& link = viewer(hall);
};

TEST_F(FreeSpots, AFewThingsStandWellApart) {
  for (int number = 0; number < 5; ++number) thing(number, hall);
  std::vector<int> columns;
  for (const auto& [graphic, cell] : cells()) columns.push_back(cell.first);
  ASSERT_EQ(columns.size(), 5);
  std::ranges::sort(columns);
  for (int next = 1; next < 5; ++next) EXPECT_GE(columns[next] - columns[next - 1], 2);
}

TEST_F(FreeSpots, NoTwoShareOneAndAllAreOnTheCanvas) {
  for (int x = 0; x < 8; ++x) thing_at(100 + x, hall, 4 + x, x % 4);
  for (int number = 0; number < 24; ++number) thing(number, hall);
  std::set<Cell> taken;
  for (const auto& [graphic, cell] : cells()) {
    taken.insert(cell);
    EXPECT_GT(cell.first, 0) << "half of it is off the canvas";
  }
  EXPECT_EQ(taken.size(), 32);
}

TEST_F(FreeSpots, StaySteadyWhileOthersComeAndGo) {
  std::deque<FakeObject*> guests;
  std::map<std::string, Cell> before;
  for (int number = 0; number < 40; ++number) {
    guests.push_back(thing(number, hall));
    if (number % 3 == 2) {
      driver.destruct(guests[number % guests.size()]);
      guests.erase(guests.begin() + number % guests.size());
    }
    const std::map<std::string, Cell> now = cells();
    ASSERT_EQ(now.size(), guests.size());
    for (const auto& [graphic, cell] : now) {
      ASSERT_EQ(before.emplace(graphic, cell).first->second, cell) << "after " << number;
    }
  }
}

TEST_F(FreeSpots, AreTheSameWhenTheViewerComesBack) {
  const std::array things{thing(1, hall), thing(2, hall), thing(3, hall), thing(4, hall)};
  auto before = cells();
  driver.move(link.player, room(2));
  driver.advance(5s);
  driver.destruct(things[2]);
  before.erase(object_graphic(3));
  driver.move(link.player, hall);
  EXPECT_EQ(cells(), before);
}

TEST_F(FreeSpots, AreWhatBsxPositionGivesEvenBeforeAnyoneLooks) {
  FakeObject* yard = room(2);
  std::map<std::string, Cell> told;
  for (int number = 0; number < 6; ++number) {
    const auto at = std::get<Value::Array>(driver.call("bsx_position", thing(number, yard)).held);
    told[object_graphic(number)] = {number_in(at.at(0)), number_in(at.at(1))};
  }
  driver.move(link.player, yard);
  EXPECT_EQ(cells(), told);
}

TEST_F(FreeSpots, AreNotTakenByWhatHasNoPicture) {
  FakeObject* yard = room(2);
  thing(1, hall);
  const auto alone = cells();
  for (int count = 0; count < 200; ++count) driver.move(driver.clone("/obj/undrawn"), yard);
  driver.move(link.player, yard);
  driver.advance(1s);
  for (int number = 1; number <= 5; ++number) thing(number, yard);
  std::set<Cell> taken;
  for (const auto& [graphic, cell] : cells()) taken.insert(cell);
  EXPECT_EQ(taken.size(), 5);
  EXPECT_TRUE(taken.contains(alone.begin()->second));
}

TEST_F(FreeSpots, MoreThingsThanSpotsStillFillTheView) {
  for (int count = 0; count < 300; ++count) thing(1, hall);
  driver.advance(250ms);
  EXPECT_EQ(link.client.painting().objects.size(), 32);
}

}  // namespace
}  // namespace bsx::test
