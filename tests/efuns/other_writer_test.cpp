// Another process writes to the store, or holds its lock, while the game runs.
#include "bsx/store/store.h"
#include "tests/efuns/module_test.h"
#include "tests/support/sql.h"

namespace bsx::test {
namespace {

class OtherWriter : public ModuleTest {
 protected:
  void write(const std::string& name, const std::string& graphic) {
    Store(driver.store_path(), Store::Open::existing)
        .set(name, "default", {{Graphic::parse(graphic)}}, "other");
  }

  void lock() { session.emplace(driver.store_path()).run("BEGIN EXCLUSIVE"); }
  void unlock() { session.reset(); }

  std::string error_of_set() {
    try {
      driver.call("bsx_set", "/obj/1", object_graphic(9));
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  }

  static std::chrono::nanoseconds real_time_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
  }

  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  std::optional<SqlSession> session;
};

TEST_F(OtherWriter, ItsChangeShowsWithinASecond) {
  for (int drawing = 2; drawing < 8; ++drawing) {
    driver.advance(drawing * 37ms);
    write("/obj/1", object_graphic(drawing));
    driver.advance(1s);
    EXPECT_EQ(link.client.painting(), showing(1, {figure(drawing, 1, 1)}));
  }
}

TEST_F(OtherWriter, ItsChangeIsReadWhileNobodyWatches) {
  driver.destruct(link.player);
  driver.advance(10s);
  write("/obj/1", object_graphic(2));
  driver.advance(1s);
  EXPECT_EQ(std::get<std::string>(driver.call("bsx_get", cat).held), object_graphic(2));
}

TEST_F(OtherWriter, ItsChangeIsNotMissedAmongMany) {
  std::vector<Import> files;
  for (std::size_t number = 1; number <= max_news + 1; ++number) {
    files.push_back({"/obj/" + std::to_string(number), parse_picture_file(object_graphic(7))});
  }
  Store(driver.store_path(), Store::Open::existing).import_all(files, "other");
  driver.advance(1s);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(7, 1, 1)}));
}

TEST_F(OtherWriter, SettingBackWhatItJustChangedIsWritten) {
  write("/obj/1", object_graphic(2));
  driver.call("bsx_set", "/obj/1", object_graphic(1));
  driver.advance(2s);
  EXPECT_EQ(number_in(member_of(driver.call("bsx_info", "/obj/1"), "revision")), 3);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 1, 1)}));
}

// Were each of these turns to wait 100 ms, they would take 10 s.
TEST_F(OtherWriter, CachedPicturesFlowThroughItsLockWithoutWaiting) {
  driver.move(driver.clone("/obj/unread"), hall);
  lock();
  const auto taken = real_time_of([&] {
    for (int step = 0; step < 100; ++step) {
      driver.call("bsx_place", cat, step % 16, 0);
      driver.call("bsx_look", link.player);
      driver.advance(100ms);
      ASSERT_EQ(link.client.painting(), showing(1, {figure(1, step % 16, 0)}));
    }
  });
  EXPECT_LT(taken, 5s);
  EXPECT_EQ(viewer(hall).client.painting(), link.client.painting());
}

TEST_F(OtherWriter, ATurnWaitsForItsLockOnlyOnce) {
  lock();
  for (int turn = 0; turn < 2; ++turn) {
    const auto taken = real_time_of([&] {
      for (int call = 0; call < 100; ++call) {
        const std::string error = error_of_set();
        ASSERT_TRUE(error.starts_with("bsx_set") && error.find("locked") != error.npos) << error;
      }
    });
    EXPECT_GT(taken, 50ms);
    EXPECT_LT(taken, 5s);
    driver.end_turn();
  }
  unlock();
  EXPECT_EQ(error_of_set(), "");
}

TEST_F(OtherWriter, APictureThatCouldNotBeReadArrivesLater) {
  write("/room/2", scene_graphic(2));
  write("/obj/2", object_graphic(2));
  driver.advance(1s);
  lock();
  FakeObject *yard = driver.load("/room/2"), *dog = driver.clone("/obj/2");
  for (FakeObject* mover : {dog, cat, link.player}) driver.move(mover, yard);
  driver.call("bsx_place", dog, 2, 2);
  driver.call("bsx_look", link.player);
  driver.advance(3s);
  EXPECT_EQ(link.client.painting(), Painting::of(backdrop_scene, {figure(1, 1, 1)}));
  unlock();
  driver.advance(1s);
  EXPECT_EQ(link.client.painting(), showing(2, {figure(1, 1, 1), figure(2, 2, 2)}));
}

TEST_F(OtherWriter, AChangeJustBeforeALongLockLeavesTheOldPictureUp) {
  write("/obj/1", object_graphic(2));
  lock();
  driver.advance(3s);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 1, 1)}));
  unlock();
  driver.advance(1s);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(2, 1, 1)}));
}

}  // namespace
}  // namespace bsx::test
