// The game and `bsx import` write at once, and both are killed at random moments.
#include <SQLiteCpp/Database.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "tests/cli/cli_test.h"
#include "tests/support/driver_test.h"

namespace bsx::test {
namespace {

constexpr int files_in_import = 1100;  // two batches
constexpr int rounds_on_one_store = 8;

// Each change gives /counter/N a picture, and is then confirmed in a file.
constexpr const char* game_writer = R"(
  int i, next;
  next = file_size("/confirmed");
  for (i = 0; i < 5; i++) {
    if (catch(bsx_set("/counter/" + next, bsx_encode(({ ({ 1, 100, 127, 150, 127, next / 256, next % 256 }) })))))
      continue;
    write_file("/confirmed", "x");
    next++;
  })";

struct KillTally {
  int rounds = 0, journals = 0, staged = 0, imports = 0, sets = 0;
};

class KillTrial {
 public:
  KillTrial(const Driver& driver, const Scratch& art, std::mt19937& random, KillTally& tally)
      : server_(driver), art_(art), random_(random), tally_(tally) {
    server_.write("/confirmed", "");
    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(run(import_command(0)).status, 0);
    import_time_ = std::chrono::steady_clock::now() - start;
  }

  void round() {
    server_.start();
    Player player(server_);
    Process importer(import_command(1 - edition_));
    std::string last_words;
    {
      [[maybe_unused]] const std::array killers{kill_soon(importer.pid()),
                                                kill_soon(server_.process().pid())};
      try {
        for (;;) player.run(game_writer);
      } catch (const std::exception& error) {
        last_words = error.what();
      }
    }
    ASSERT_EQ(server_.process().wait().status, 128 + SIGKILL) << last_words;
    const Finished import = importer.wait();
    ASSERT_THAT(import.status, testing::AnyOf(0, 128 + SIGKILL)) << import.err;
    server_.kill();
    inspect(import.status == 0);
  }

 private:
  std::vector<std::string> import_command(int edition) const {
    return {build_path("bin/bsx"), "--store", server_.store_path(), "import",
            art_.path(std::to_string(edition))};
  }

  // Some imports get to their end first.
  std::jthread kill_soon(pid_t pid) {
    const auto delay = import_time_ * std::uniform_real_distribution(0.0, 2.0)(random_);
    return std::jthread([pid, delay] {
      std::this_thread::sleep_for(delay);
      kill(pid, SIGKILL);
    });
  }

  void inspect(bool import_confirmed) {
    ++tally_.rounds;
    tally_.journals += access((server_.store_path() + "-journal").c_str(), F_OK) == 0;
    Store store(server_.store_path(), Store::Open::existing);
    ASSERT_THAT(store.check(), testing::IsEmpty());
    tally_.staged += SQLite::Database(server_.store_path())
                         .execAndGet("SELECT staged_after IS NOT NULL FROM store")
                         .getInt();
    const int edition = store.read("/art/0") == plain_record(0) ? 0 : 1;
    ASSERT_TRUE(edition != edition_ || !import_confirmed);
    tally_.imports += edition != std::exchange(edition_, edition);
    for (int i = 0; i < files_in_import; ++i)
      ASSERT_EQ(store.read(fmt::format("/art/{}", i)), plain_record(i + edition)) << i;
    const int confirmed = static_cast<int>(server_.read("/confirmed").size());
    for (int i = 0; i < confirmed; ++i)
      ASSERT_EQ(store.read(fmt::format("/counter/{}", i)), plain_record(i)) << i;
    tally_.sets += confirmed - std::exchange(confirmed_, confirmed);
  }

  Server server_;
  const Scratch& art_;
  std::mt19937& random_;
  KillTally& tally_;
  std::chrono::duration<double> import_time_{};
  int edition_ = 0, confirmed_ = 0;
};

class Kill : public DriverTest {};
BSX_ON_EACH_DRIVER(Kill);

TEST_P(Kill, EveryConfirmedChangeIsThereAndNoImportIsHalfDone) {
  const Scratch art;
  for (const int edition : {0, 1})
    for (int i = 0; i < files_in_import; ++i)
      art.write(fmt::format("{}/art/{}.bsx", edition, i), plain_file(i + edition));
  std::mt19937 random(1992);
  KillTally tally;
  std::optional<KillTrial> trial;
  for (int round = 0; round < (long_tests() ? 1000 : 8) && !HasFailure(); ++round) {
    if (round % rounds_on_one_store == 0) trial.emplace(GetParam(), art, random, tally);
    trial->round();
  }
  EXPECT_GT(tally.sets, 0);
  fmt::print(
      "{} rounds: {} left a journal and {} an unfinished import; {} imports and {} sets held\n",
      tally.rounds, tally.journals, tally.staged, tally.imports, tally.sets);
}

}  // namespace
}  // namespace bsx::test
