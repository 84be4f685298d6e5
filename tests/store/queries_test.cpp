#include <cstdio>

#include "tests/store/store_test.h"

namespace bsx::test {
namespace {

TEST_F(StoreTest, GlobsAreSqlites) {
  for (const char* name : {"/d/a", "/d/b/c", "/d/*", "/e", "/\xFF", "/\xFF\xFF/x"}) set(name, 1);
  EXPECT_THAT(store.list("/d/*"), ElementsAre("/d/*", "/d/a", "/d/b/c"));
  EXPECT_THAT(store.list("d/?"), ElementsAre("/d/*", "/d/a"));
  EXPECT_THAT(store.list("/d/[*]"), ElementsAre("/d/*"));
  EXPECT_THAT(store.list("*c"), ElementsAre("/d/b/c"));
  EXPECT_THAT(store.list("/d"), IsEmpty());
  EXPECT_THAT(store.list("/\xFF*"), ElementsAre("/\xFF", "/\xFF\xFF/x"));
  EXPECT_THAT(store.list("", "/d/a", 2), ElementsAre("/d/b/c", "/e"));
  EXPECT_EQ(store.stats("/d/*"), (StoreTotals{3, 54}));
  EXPECT_EQ(store.stats(), (StoreTotals{6, 108}));
  EXPECT_EQ(store.list(std::string(max_glob_bytes, '*')).size(), 6U);
  EXPECT_THAT([&] { store.list(std::string(max_glob_bytes + 1, '*')); }, refused("1025 bytes"));
}

TEST_F(StoreTest, LogFiltersByGlobAuthorAndTime) {
  set("/a/1", 1);
  store.set("/b/1", "open", still(1), "bob");
  store.remove("/a/1", std::nullopt, "bob");
  raw().exec("UPDATE changes SET time_ms = id * 1000");
  EXPECT_THAT(lines_of(store.log({"/a/*"})),
              ElementsAre("/a/1 2 delete  bob", "/a/1 1 set default ada"));
  EXPECT_THAT(lines_of(store.log({"", "bob"})),
              ElementsAre("/a/1 2 delete  bob", "/b/1 1 set open bob"));
  EXPECT_THAT(lines_of(store.log({.since = 3})), ElementsAre("/a/1 2 delete  bob"));
  EXPECT_THAT(lines_of(store.log({.before = 3, .limit = 1})), ElementsAre("/b/1 1 set open bob"));
}

TEST_F(StoreTest, LongAnswersComeInPages) {
  store.set("/many/0", "default", still(1), "first");
  store.import_all(numbered_files(4500), "ada");
  std::vector<std::size_t> pages;
  for (auto page = store.list(); !page.empty(); page = store.list("", page.back()))
    pages.push_back(page.size());
  EXPECT_THAT(pages, ElementsAre(1000, 1000, 1000, 1000, 501));
  pages.clear();
  for (auto page = store.log({}); !page.empty(); page = store.log({.before = page.back().id}))
    pages.push_back(page.size());
  EXPECT_THAT(pages, ElementsAre(1000, 1000, 1000, 1000, 501));
  EXPECT_EQ(store.log({.limit = SIZE_MAX}).size(), 4501U);
  EXPECT_THAT(lines_of(store.log({"/many/*", "first"})),
              ElementsAre("/many/0 1 set default first"));
  EXPECT_THAT(store.list("*4499"), ElementsAre("/many/14499"));
  EXPECT_EQ(store.stats("/many/1*").pictures, 4500);
}

TEST_F(StoreTest, HistoryIsWholeHoweverLong) {
  set("/a", 1);
  raw().exec(
      "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 5000)"
      " INSERT INTO changes SELECT NULL, '/a', i, 'delete', '', '', 0, NULL, 0 FROM n");
  spoilt = true;
  const std::vector<Change> history = store.history("/a");
  EXPECT_EQ(history.size(), 5000U);
  EXPECT_EQ(history.back().revision, 1);
}

TEST_F(StoreTest, PollNamesWhatOthersChanged) {
  set("/mine", 1);
  EXPECT_THAT(store.poll().names, IsEmpty());
  Store writer = other();
  writer.set("/b", "default", still(1), "bob");
  writer.assign({{"/room", {"/b"}}}, "rat", "bob");
  EXPECT_THAT(store.poll().names, ElementsAre("/b", "/room"));
  writer.move("/b", "/c", "bob");
  EXPECT_THAT(store.poll().names, ElementsAre("/b", "/c", "/room"));
  writer.purge("/c", "bob");
  set("/mine", 2);
  EXPECT_THAT(store.poll().names, testing::Contains("/c"));
  const StoreNews quiet = store.poll();
  EXPECT_TRUE(quiet.names.empty() && !quiet.everything);
}

TEST_F(StoreTest, PollGivesUpNamingPastItsLimit) {
  other().import_all(numbered_files(max_news), "bob");
  EXPECT_EQ(store.poll().names.size(), max_news);
  other().import_all(numbered_files(max_news, 1), "bob");
  other().set("/one/more", "default", still(1), "bob");
  EXPECT_TRUE(store.poll().everything);
  other().import_all(numbered_files(max_news + 1, 2), "bob");
  EXPECT_TRUE(store.poll().everything);
  EXPECT_FALSE(store.poll().everything);
}

TEST_F(StoreTest, PollNeitherWaitsNorLosesNews) {
  other().set("/b", "default", still(1), "bob");
  store.set_wait_budget(std::chrono::hours(1));
  SQLite::Database writer = raw();
  writer.exec("BEGIN EXCLUSIVE");
  EXPECT_THAT(store.poll().names, IsEmpty());
  EXPECT_EQ(store.wait_budget(), std::chrono::hours(1));
  writer.exec("COMMIT");
  EXPECT_THAT(store.poll().names, ElementsAre("/b"));
}

TEST_F(StoreTest, PollNoticesARestoreThatHasAsManyChanges) {
  set("/a", 1);
  Store copy(scratch.path("copy.db"), Store::Open::create);
  copy.set("/b", "default", still(1), "bob");
  copy.backup(path);
  EXPECT_TRUE(store.poll().everything);
  EXPECT_FALSE(store.poll().everything);
}

TEST_F(StoreTest, PollFollowsARestoredBackup) {
  set("/a", 1);
  const std::string backup = scratch.path("backup.db");
  store.backup(backup);
  set("/a", 2);
  Store(backup, Store::Open::existing).backup(path);
  EXPECT_TRUE(store.poll().everything);
  EXPECT_EQ(store.read("/a"), plain_record(1));
  set("/a", 3);
  ASSERT_EQ(std::rename(backup.c_str(), path.c_str()), 0);
  EXPECT_THAT([&] { set("/a", 4); }, refused("was moved or replaced"));
  EXPECT_TRUE(store.poll().everything);
  EXPECT_EQ(store.read("/a"), plain_record(1));
}

}  // namespace
}  // namespace bsx::test
