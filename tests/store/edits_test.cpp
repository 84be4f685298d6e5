#include "bsx/model/limits.h"
#include "tests/store/store_test.h"

namespace bsx::test {
namespace {

TEST_F(StoreTest, KeepsAWholeRecordAcrossOpenings) {
  EXPECT_TRUE(store.read("/gate").empty());
  EXPECT_TRUE(store.import({"/gate", gate_record()}, "ada"));
  EXPECT_EQ(other().read("/gate"), gate_record());
  const PictureInfo info = *store.info("/gate");
  EXPECT_THAT(info.states, ElementsAre("default", "swinging open"));
  EXPECT_EQ(info.polygons, 1U);
  EXPECT_EQ(info.bytes, 54U);
  EXPECT_EQ(info.change.revision, 1);
  EXPECT_NEAR(info.change.time, std::time(nullptr), 60);
}

TEST_F(StoreTest, SettingWhatIsThereWritesNothing) {
  EXPECT_TRUE(set("/a", 1));
  const std::string before = read_file(path);
  EXPECT_FALSE(set("/a", 1));
  EXPECT_FALSE(store.remove("/a", "open", "ada"));
  EXPECT_FALSE(store.assign({{"/a", {}}}, "rat", "ada"));
  EXPECT_FALSE(store.revert("/a", 1, "ada"));
  EXPECT_TRUE(read_file(path) == before);
}

TEST_F(StoreTest, RedrawnStateKeepsItsSolidsAndSharesTheOthers) {
  store.import({"/gate", gate_record()}, "ada");
  set("/gate", 9);
  Record expected = gate_record();
  expected.picture.states["default"].frames = still(9);
  EXPECT_EQ(store.read("/gate"), expected);
  EXPECT_EQ(store.read("/gate", 1), gate_record());
  EXPECT_EQ(count("frames"), 4);
}

TEST_F(StoreTest, DeletingKeepsHistoryAndAssignments) {
  store.import({"/gate", gate_record()}, "ada");
  EXPECT_TRUE(store.remove("/gate", "swinging open", "bob"));
  EXPECT_TRUE(store.remove("/gate", std::nullopt, "bob"));
  EXPECT_FALSE(store.remove("/gate", std::nullopt, "bob"));
  EXPECT_EQ(store.read("/gate"), (Record{{}, gate_record().assignments}));
  EXPECT_FALSE(store.info("/gate"));
  EXPECT_THAT(store.list(), IsEmpty());
  EXPECT_TRUE(store.assign({{"/gate", {}}}, "rat", "cy"));
  EXPECT_TRUE(store.revert("/gate", 1, "cy"));
  EXPECT_EQ(store.read("/gate"), gate_record());
  EXPECT_THAT(lines_of(store.history("/gate")),
              ElementsAre("/gate 5 revert 1 cy", "/gate 4 unassign rat cy", "/gate 3 delete  bob",
                          "/gate 2 delete swinging open bob", "/gate 1 import  ada"));
  EXPECT_THAT([&] { store.revert("/gate", 6, "cy"); }, refused("/gate has no revision 6"));
}

TEST_F(StoreTest, AnEditOutlivesTheObjectsOwnSetUntilItsCodeChanges) {
  EXPECT_TRUE(store.set_own("/a", "default", still(1), "/a"));
  set("/a", 2);
  EXPECT_FALSE(other().set_own("/a", "default", still(1), "/a"));
  EXPECT_EQ(store.read("/a"), plain_record(2));
  store.remove("/a", std::nullopt, "ada");
  EXPECT_FALSE(store.set_own("/a", "default", still(1), "/a"));
  EXPECT_TRUE(store.set_own("/a", "default", still(3), "/a"));
  EXPECT_EQ(store.read("/a"), plain_record(3));
  EXPECT_TRUE(store.set_own("/a", "open", still(3), "/a"));
}

TEST_F(StoreTest, AnEditOutlivesTheObjectsOwnImportToo) {
  EXPECT_TRUE(store.import_own({"/a", gate_record()}, "/a"));
  EXPECT_TRUE(store.set_own("/a", "shut", still(1), "/a"));
  set("/a", 7);
  EXPECT_FALSE(store.import_own({"/a", gate_record()}, "/a"));
  EXPECT_EQ(store.read("/a").picture.shown().second.frames, still(7));
  EXPECT_TRUE(store.import_own({"/a", plain_record(3)}, "/a"));
}

TEST_F(StoreTest, AnUnchangedOwnSetNeedsNoWriteLock) {
  store.set_own("/a", "default", still(1), "/a");
  SQLite::Database writer = raw();
  writer.exec("BEGIN IMMEDIATE");
  EXPECT_FALSE(store.set_own("/a", "default", still(1), "/a"));
  EXPECT_THROW(store.set_own("/a", "default", still(2), "/a"), StoreLocked);
  EXPECT_FALSE(store.set_own("/a", "default", still(1), "/a"));
}

TEST_F(StoreTest, PurgeLeavesOneLineOfTheLog) {
  store.import({"/gate", gate_record()}, "ada");
  store.set_own("/gate", "default", still(5), "/gate");
  EXPECT_TRUE(store.purge("/gate", "root"));
  EXPECT_FALSE(store.purge("/gate", "root"));
  EXPECT_THAT(lines_of(store.log({})), ElementsAre("/gate 0 purge  root"));
  EXPECT_EQ(count("frames") + count("solids") + count("assignments") + count("own_frames"), 0);
  set("/gate", 1);
  EXPECT_THAT(lines_of(store.history("/gate")), ElementsAre("/gate 1 set default ada"));
}

TEST_F(StoreTest, RefusesWhatItCannotHold) {
  const auto importing = [&](const Record& record) {
    return [this, record] { store.import({"/a", record}, "ada"); };
  };
  EXPECT_THAT([&] { set("/a#12", 1); }, refused("a clone's name"));
  EXPECT_THAT([&] { store.set_own("/a#1", "default", still(1), ""); }, refused("a clone's name"));
  EXPECT_THAT([&] { set("a.c", 1); }, refused("not a name"));
  EXPECT_THAT([&] { store.assign({{"/a", {"/rat#1"}}}, "rat", ""); }, refused("a clone's name"));
  EXPECT_THAT([&] { store.set("/a", "", still(1), ""); }, refused("name is empty"));
  EXPECT_THAT([&] { store.set("/a", "open", {}, ""); }, refused("at least one frame"));
  Record record = gate_record();
  record.picture.states["default"].solids.resize(max_cubes + 1);
  EXPECT_THAT(importing(record), refused("257 cubes"));
  record = gate_record();
  record.picture.bounds.reset();
  EXPECT_THAT(importing(record), refused("solids but no bounds"));
  EXPECT_EQ(count("changes") + count("own_frames"), 0);
}

TEST_F(StoreTest, MoveTakesAFolderWithItsHistoryAndAssignments) {
  for (const char* name : {"/a", "/a/rat", "/a.b", "/ab", "/a0"}) set(name, 1);
  store.set_own("/a/rat", "default", still(2), "/a/rat");
  store.assign({{"/a/room", {"/a/rat"}}}, "rat", "ada");
  store.assign({{"/far", {"/a/rat"}}}, "rat", "ada");
  const Store::Moved moved = store.move("/a", "/z/y", "bob");
  EXPECT_EQ(moved.count, 3U);
  EXPECT_THAT(moved.rooms, ElementsAre("/far", "/z/y/room"));
  EXPECT_THAT(store.list(), ElementsAre("/a.b", "/a0", "/ab", "/z/y", "/z/y/rat"));
  EXPECT_EQ(store.read("/z/y/room").assignments["rat"].use, "/z/y/rat");
  EXPECT_EQ(store.read("/far").assignments["rat"].use, "/z/y/rat");
  EXPECT_EQ(store.read("/z/y/rat", 1), plain_record(1));
  set("/z/y/rat", 3);
  EXPECT_FALSE(store.set_own("/z/y/rat", "default", still(2), "/z/y/rat"));
  EXPECT_THAT(store.history("/a/rat"), IsEmpty());
  EXPECT_THAT(lines_of(store.log({"/z/y/rat", "bob"})), ElementsAre("/z/y/rat 0 move /a/rat bob"));
  EXPECT_EQ(store.move("/z/y", "/a", "bob").count, 3U);
}

TEST_F(StoreTest, MoveOverwritesNothing) {
  for (const char* name : {"/a/1", "/a/2", "/b/2"}) set(name, 1);
  store.assign({{"/c/2", {"/rat"}}}, "rat", "ada");
  EXPECT_THAT([&] { store.move("/a", "/b", "bob"); }, refused("/b/2 is in the way"));
  EXPECT_THAT([&] { store.move("/a", "/c", "bob"); }, refused("/c/2 is in the way"));
  EXPECT_THAT([&] { store.move("/a", "/a/a", "bob"); }, refused("into itself"));
  EXPECT_THAT([&] { store.move("/a", "/" + std::string(1023, 'n'), ""); }, refused("longer than"));
  EXPECT_THAT(store.list(), ElementsAre("/a/1", "/a/2", "/b/2"));
  EXPECT_THAT(store.move("/none", "/b", "bob").names, IsEmpty());
}

TEST_F(StoreTest, MoveOntoADeletedPictureJoinsTheHistories) {
  set("/a", 1);
  set("/b", 2);
  store.remove("/b", std::nullopt, "ada");
  EXPECT_EQ(store.move("/a", "/b", "bob").count, 1U);
  EXPECT_EQ(store.read("/b", 1), plain_record(2));
  EXPECT_EQ(store.read("/b", 3), plain_record(1));
  EXPECT_EQ(store.read("/b"), plain_record(1));
}

TEST_F(StoreTest, AFolderMovesUpOntoItsOwnNames) {
  set("/a/b/x", 1);
  set("/a/b/b/x", 2);
  store.assign({{"/room", {"/a/b/b/x"}}}, "x", "ada");
  store.move("/a/b", "/a", "bob");
  EXPECT_EQ(store.read("/a/x"), plain_record(1));
  EXPECT_EQ(store.read("/a/b/x"), plain_record(2));
  EXPECT_EQ(store.read("/room").assignments["x"].use, "/a/b/x");
}

TEST_F(StoreTest, MoveChecksEveryNameFirstUnderNoLock) {
  set("/a/1", 1);
  set("/a/2", 1);
  const auto refuse = [](const Rename& each) {
    if (each == Rename{"/a/2", "/b/2"}) throw Error("not yours");
  };
  EXPECT_THAT([&] { store.move("/a", "/b", "bob", refuse); }, refused("not yours"));
  const auto add = [&](const Rename&) { other().set("/a/3", "default", still(1), "cy"); };
  EXPECT_THAT([&] { store.move("/a", "/b", "bob", add); }, refused("changed during the move"));
  EXPECT_THAT(store.list(), ElementsAre("/a/1", "/a/2", "/a/3"));
}

}  // namespace
}  // namespace bsx::test
