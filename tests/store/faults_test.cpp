#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/store/failing_disk.h"
#include "tests/store/store_test.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

// All that a user can see of a store.
std::string contents_of(Store& store) {
  std::string text = fmt::format("{} pictures\n", store.stats().pictures);
  for (const std::string& line : lines_of(store.log({}))) text += line + "\n";
  for (const std::string& name : store.list()) text += name + format_picture_file(store.read(name));
  return text;
}

struct DiskFault {
  int code;
  bool lasting;
  const char* cause;
};

class DiskFaultTest : public testing::TestWithParam<DiskFault> {
 protected:
  // Each trial starts from the same file, and goes on with the connection that met the fault.
  void fail_each_write(const std::function<void(Store&)>& change, int stride = 1) {
    std::string before, after, file;
    {
      Store store(path, Store::Open::create);
      store.import({"/d/gate", gate_record()}, "ada");
      store.set("/d/gate", "default", still(9), "ada");
      file = read_file(path);
      before = contents_of(store);
      change(store);
      after = contents_of(store);
    }
    ASSERT_NE(before, after);
    for (int nth = 1; !HasFailure(); nth += stride) {
      SCOPED_TRACE(nth);
      write_file(path, file);
      Store store(path, Store::Open::existing);
      const std::string error = attempt(nth, [&] { change(store); });
      if (!disk.mend()) {
        EXPECT_GT(nth, 5);
        return;
      }
      EXPECT_THAT(error, testing::HasSubstr(path + " " + GetParam().cause));
      EXPECT_TRUE(contents_of(store) == before);
      change(store);
      EXPECT_TRUE(contents_of(store) == after);
      EXPECT_THAT(store.check(), IsEmpty());
    }
  }

  std::string attempt(int nth, const std::function<void()>& work) {
    disk.fail_at(nth, GetParam().code, GetParam().lasting);
    try {
      work();
    } catch (const StoreError& error) {
      return error.what();
    }
    return "";
  }

  FailingDisk disk;
  Scratch scratch;
  std::string path = scratch.path("lib.bsx.db");
};

TEST_P(DiskFaultTest, Set) {
  fail_each_write([](Store& store) { store.set_own("/d/gate", "open", still(4), "bob"); });
}

TEST_P(DiskFaultTest, Move) {
  fail_each_write([](Store& store) { store.move("/d", "/e", "bob"); });
}

TEST_P(DiskFaultTest, Purge) {
  fail_each_write([](Store& store) { store.purge("/d/gate", "bob"); });
}

TEST_P(DiskFaultTest, LargeImport) {
  const std::vector<Import> files = numbered_files(1001);
  fail_each_write([&](Store& store) { store.import_all(files, "bob"); }, long_tests() ? 1 : 47);
}

TEST_P(DiskFaultTest, AFailedBackupLeavesNothingThatPassesForOne) {
  Store store(path, Store::Open::create);
  store.import({"/gate", gate_record()}, "ada");
  const std::string copy = scratch.path("copy.db");
  for (int nth = 1; !HasFailure(); ++nth) {
    const std::string error = attempt(nth, [&] { store.backup(copy); });
    if (!disk.mend()) break;
    EXPECT_THAT(error, testing::HasSubstr(copy + " " + GetParam().cause));
    EXPECT_FALSE(scratch.exists("copy.db"));
  }
  EXPECT_EQ(Store(copy, Store::Open::existing).read("/gate"), gate_record());
}

TEST_P(DiskFaultTest, Creation) {
  for (int nth = 1; !HasFailure(); ++nth) {
    unlink(path.c_str());
    const std::string error = attempt(nth, [&] { const Store store(path, Store::Open::create); });
    if (!disk.mend()) {
      EXPECT_GT(nth, 5);
      return;
    }
    EXPECT_THAT(error, testing::HasSubstr(path + " " + GetParam().cause));
    EXPECT_TRUE(Store(path, Store::Open::create).set("/a", "default", still(1), "ada"));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Store, DiskFaultTest,
    testing::Values(DiskFault{SQLITE_IOERR_WRITE, false, "could not be read or written"},
                    DiskFault{SQLITE_FULL, true, "cannot grow: the disk is full"}),
    [](const auto& each) { return each.param.lasting ? "FullFromThenOn" : "FailingOnce"; });

TEST_F(StoreTest, TheWaitBudgetIsSpentAcrossCalls) {
  set("/a", 1);
  SQLite::Database writer = raw();
  writer.exec("BEGIN EXCLUSIVE");
  store.set_wait_budget(std::chrono::milliseconds(20));
  EXPECT_THROW(store.read("/a"), StoreLocked);
  EXPECT_EQ(store.wait_budget().count(), 0);
  EXPECT_THAT([&] { set("/a", 2); }, refused(path + " is locked by another process"));
  EXPECT_THROW(other(), StoreLocked);
  writer.exec("COMMIT");
  EXPECT_TRUE(set("/a", 2));
}

TEST_F(StoreTest, ACommitThatAReaderBlocksIsUndoneAndLeavesNoLock) {
  SQLite::Database reader = raw();
  reader.exec("BEGIN; SELECT * FROM names");
  EXPECT_THROW(set("/a", 1), StoreLocked);
  reader.exec("COMMIT; BEGIN EXCLUSIVE; COMMIT");
  EXPECT_TRUE(store.read("/a").empty());
}

// Root may write to any file, so it acts as a user who owns none.
class WithoutRoot {
 public:
  WithoutRoot() { setfsuid(geteuid() == 0 ? 65534 : geteuid()); }
  ~WithoutRoot() { setfsuid(geteuid()); }
};

TEST_F(StoreTest, AReadOnlyStoreCanBeRead) {
  store.set_own("/a", "default", still(1), "/a");
  for (const int file_mode : {0444, 0666}) {
    chmod(path.c_str(), file_mode);
    chmod(scratch.path().c_str(), 0555);
    const WithoutRoot user;
    Store game(path, Store::Open::create);
    EXPECT_EQ(game.read("/a"), plain_record(1));
    EXPECT_FALSE(game.set_own("/a", "default", still(1), "/a"));
    EXPECT_THAT([&] { game.set("/a", "default", still(2), ""); }, refused(path + " is read-only"));
    EXPECT_THAT(game.check(), IsEmpty());
  }
  chmod(scratch.path().c_str(), 0700);
}

TEST_F(StoreTest, AFileThatIsNoWholeStoreIsRefusedAndLeftAlone) {
  set("/a", 1);
  const std::string whole = read_file(path), bad = scratch.path("bad.db");
  const auto made_by = [&](const std::string& start, const char* sql) {
    write_file(bad, start);
    SQLite::Database(bad, SQLite::OPEN_READWRITE).exec(sql);
    return read_file(bad);
  };
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"x", " is not a BSX store"},
           {std::string(5000, 'x'), " is not a BSX store"},
           {made_by("", "CREATE TABLE players (name)"), " is not a BSX store"},
           {made_by("", "PRAGMA journal_mode = WAL"), " is not a BSX store"},
           {made_by(whole, "PRAGMA user_version = 2"), " is from a newer version"},
           {whole.substr(0, 100), " is damaged or cut short"},
           {whole.substr(0, 8192), " is damaged or cut short"},
           {whole.substr(0, whole.size() - 1), " is damaged or cut short"},
       }) {
    write_file(bad, bytes);
    EXPECT_THAT([&] { const Store opened(bad, Store::Open::create); }, refused(bad + cause));
    EXPECT_THAT([&] { store.backup(bad); }, refused(bad + cause));
    EXPECT_TRUE(read_file(bad) == bytes) << cause;
  }
}

TEST_F(StoreTest, OnlyCreateMakesAStore) {
  const auto opening = [&](const char* file) {
    return [this, file] { const Store opened(scratch.path(file), Store::Open::existing); };
  };
  EXPECT_THAT(opening("none.db"), refused("none.db cannot be opened: No such file"));
  EXPECT_FALSE(scratch.exists("none.db"));
  scratch.write("empty.db", "");
  EXPECT_THAT(opening("empty.db"), refused("empty.db is an empty file"));
  EXPECT_THAT([&] { store.backup(path); }, refused("is the store itself"));
}

TEST_F(StoreTest, AStoreThatIsUpgradedOrEmptiedWhileOpenIsNotWritten) {
  spoilt = true;
  set("/a", 1);
  raw().exec("PRAGMA user_version = 2");
  EXPECT_THAT([&] { set("/a", 2); }, refused("newer version"));
  write_file(path, "");
  EXPECT_THROW(set("/a", 2), StoreError);
  EXPECT_EQ(read_file(path), "");
}

TEST_F(StoreTest, DamageIsReportedAndNeverServed) {
  spoilt = true;
  set("/a", 1);
  set("/b", 1);
  raw().exec("UPDATE frames SET graphic = '01@TMS' WHERE change = 1; UPDATE store SET bytes = 1");
  EXPECT_THAT([&] { store.read("/a"); }, refused("is damaged at revision 1 of /a"));
  EXPECT_EQ(store.read("/b"), plain_record(1));
  EXPECT_THAT(store.check(), ElementsAre("the totals are wrong", testing::HasSubstr("of /a")));
}

TEST_F(StoreTest, AnyPageCanBeLostWithoutACrash) {
  store.import({"/gate", gate_record()}, "ada");
  const std::string whole = read_file(path), bad = scratch.path("bad.db");
  for (std::size_t at = 0; at < whole.size(); at += 4096) {
    write_file(bad, std::string(whole).replace(at, 4096, 4096, '\x55'));
    try {
      Store damaged(bad, Store::Open::create);
      EXPECT_THAT(damaged.check(), testing::Not(IsEmpty())) << at;
      EXPECT_EQ(damaged.read("/gate"), gate_record()) << at;
    } catch (const StoreError& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr("damaged")) << at;
    }
  }
}

}  // namespace
}  // namespace bsx::test
