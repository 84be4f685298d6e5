#include "tests/store/store_test.h"

namespace bsx::test {
namespace {

TEST_F(StoreTest, ImportKeepsWhatTheFileDoesNotHold) {
  store.import({"/gate", gate_record()}, "ada");
  Record expected = gate_record();
  store.import({"/gate", plain_record(7)}, "ada");
  expected.picture.states["default"].frames = still(7);
  store.import({"/gate", plain_record(8), "shut"}, "ada");
  expected.picture.states["shut"].frames = still(8);
  expected.assignments = {{"cat", {"/cat"}}};
  store.import({"/gate", {{}, expected.assignments}}, "ada");
  EXPECT_EQ(store.read("/gate"), expected);
  store.import({"/gate", {gate_record().picture}}, "ada");
  EXPECT_EQ(store.read("/gate"), (Record{gate_record().picture, expected.assignments}));
  store.import({"/gate", plain_record(7), "", true}, "ada");
  EXPECT_EQ(store.read("/gate"), plain_record(7));
}

TEST_F(StoreTest, ALargeImportShowsAllAtOnce) {
  set("/many/10000", 9999);
  Store game = other();
  int batches = 0;
  const auto look = [&](std::size_t) {
    ++batches;
    EXPECT_THAT(game.list(), ElementsAre("/many/10000"));
    EXPECT_EQ(game.read("/many/10000"), plain_record(9999));
    EXPECT_TRUE(game.read("/many/10001").empty());
    EXPECT_EQ(game.log({}).size() + game.history("/many/10000").size(), 2U);
    EXPECT_EQ(game.stats("/many/*"), game.stats());
    EXPECT_FALSE(game.poll().everything);
    EXPECT_THAT(game.check(), IsEmpty());
  };
  EXPECT_EQ(store.import_all(numbered_files(many_files), "bob", look), many_files);
  EXPECT_EQ(batches, 2);
  EXPECT_TRUE(game.poll().everything);
  EXPECT_EQ(game.stats().pictures, many_files);
  EXPECT_EQ(game.read("/many/10000"), plain_record(0));
  EXPECT_EQ(store.import_all(numbered_files(many_files), "bob"), 0U);
}

TEST_F(StoreTest, ChangesDuringAnImportAreKeptBeneathIt) {
  set("/many/10002", 9999);
  set("/many/10003", 9999);
  Store game = other();
  store.import_all(numbered_files(many_files), "bob", [&](std::size_t done) {
    if (done != 1000) return;
    game.assign({{"/many/10000", {"/rat"}}}, "rat", "cy");
    game.set("/many/10001", "default", still(1), "cy");
    game.move("/many/10002", "/moved", "cy");
    game.purge("/many/10003", "cy");
    game.import_all(numbered_files(1, 5555), "cy");
  });
  for (const Import& file : numbered_files(5))
    EXPECT_EQ(store.read(file.name).picture, file.record.picture) << file.name;
  EXPECT_EQ(store.read("/many/10000").assignments.size(), 1U);
  EXPECT_EQ(store.history("/many/10000").size(), 3U);
  EXPECT_EQ(store.history("/many/10001").size(), 1U);
  EXPECT_EQ(store.read("/moved"), plain_record(9999));
  EXPECT_EQ(store.stats().pictures, many_files + 1);
}

TEST_F(StoreTest, TheNextImportClearsWhatAnAbandonedOneLeft) {
  set("/many/10000", 9999);
  const auto abandon = [&] {
    store.import_all(numbered_files(many_files), "bob", [](std::size_t) { throw Error("gone"); });
  };
  EXPECT_THAT(abandon, refused("gone"));
  EXPECT_GT(count("changes"), 1000);
  const Import file{"/other", plain_record(1)};
  store.import_all({&file, 1}, "bob");
  EXPECT_EQ(count("changes") + count("names") + count("frames"), 6);
  EXPECT_THAT(abandon, refused("gone"));
  std::vector<Import> files = numbered_files(many_files);
  files.erase(files.begin());
  store.import_all(files, "bob");
  EXPECT_EQ(store.read("/many/10000"), plain_record(9999));
}

TEST_F(StoreTest, ASecondLargeImportLeavesARunningOneAlone) {
  store.import_all(numbered_files(many_files), "bob", [&](std::size_t) {
    EXPECT_THAT([&] { other().import_all(numbered_files(many_files, 1), "cy"); },
                refused("locked by another import"));
  });
  EXPECT_EQ(store.read("/many/10000"), plain_record(0));
}

TEST_F(StoreTest, OneBadFileImportsNothing) {
  for (const int size : {3, many_files}) {
    std::vector<Import> files = numbered_files(size);
    files.back().record.picture.states["default"].frames.clear();
    EXPECT_THAT([&] { store.import_all(files, "bob"); }, refused(files.back().name + ": a state"));
    files.back() = files.front();
    EXPECT_THAT([&] { store.import_all(files, "bob"); }, refused("comes twice"));
    EXPECT_EQ(count("changes"), 0);
  }
}

TEST_F(StoreTest, ARestoreEndsARunningImport) {
  Store empty(scratch.path("empty.db"), Store::Open::create);
  const auto restore = [&](std::size_t) { empty.backup(path); };
  EXPECT_THAT([&] { store.import_all(numbered_files(many_files), "bob", restore); },
              refused("was restored during the import"));
  EXPECT_THAT(store.list(), IsEmpty());
}

TEST_F(StoreTest, AnUploadYieldsOnlyToANewerEditOfThePicture) {
  const auto now = std::chrono::system_clock::now;
  const auto earlier = now() - std::chrono::hours(1);
  EXPECT_EQ(store.upload({"/a", plain_record(1)}, "one", now(), "w"), Store::Upload::changed);
  store.assign({{"/a", {"/rat"}}}, "rat", "ada");
  EXPECT_EQ(store.upload({"/a", plain_record(2)}, "two", earlier, "w"), Store::Upload::changed);
  store.remove("/a", std::nullopt, "ada");
  EXPECT_EQ(store.upload({"/a", plain_record(3)}, "three", earlier, "w"), Store::Upload::outdated);
  EXPECT_FALSE(store.info("/a"));
  EXPECT_EQ(store.upload_fingerprint("/a"), "three");
  EXPECT_EQ(store.upload({"/a", plain_record(3)}, "three", now(), "w"), Store::Upload::changed);
}

}  // namespace
}  // namespace bsx::test
