#include "tests/store/store_test.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

std::string make_format_1(const Scratch& scratch) {
  std::string path = scratch.path("format_1.db");
  SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec(read_file(source_path("tests/store/format_1.sql")));
  return path;
}

std::string schema_of(const std::string& path) {
  return SQLite::Database(path).execAndGet(
      "SELECT group_concat(sql, char(10)) FROM (SELECT sql FROM sqlite_schema ORDER BY name)");
}

TEST_F(StoreTest, OpensFormat1) {
  Store old(make_format_1(scratch), Store::Open::existing);
  EXPECT_THAT(old.list(), ElementsAre("/gate"));
  Record redrawn = gate_record();
  redrawn.picture.states["default"].frames = still(7);
  EXPECT_EQ(old.read("/gate"), redrawn);
  EXPECT_EQ(old.read("/gate", 1), gate_record());
  EXPECT_EQ(old.info("/gate")->change.time, 1700000002);
  EXPECT_THAT(lines_of(old.log({})),
              ElementsAre("/gone 2 delete  ada", "/gone 1 import  ada", "/gate 0 move /old ada",
                          "/gate 2 import  ada", "/gate 1 import  ada"));
  EXPECT_FALSE(old.set_own("/gate", "default", still(1), "/gate"));
  EXPECT_EQ(old.upload_fingerprint("/gone"), "19-0");
  EXPECT_TRUE(old.revert("/gone", 1, "bob"));
  old.import_all(numbered_files(many_files), "bob");
  EXPECT_TRUE(old.read("/staged").empty());
  EXPECT_THAT(old.check(), IsEmpty());
}

// A change to the tables needs a new format number, a way up to it, and a frozen file of its own.
TEST_F(StoreTest, ANewStoreHasTheFrozenSchema) {
  EXPECT_EQ(schema_of(path), schema_of(make_format_1(scratch)));
}

}  // namespace
}  // namespace bsx::test
