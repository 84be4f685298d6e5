// What happens to the store outside the game: the bsx command writes to it, or it goes bad.
#include <sys/stat.h>
#include <unistd.h>

#include "tests/e2e/module/game_test.h"
#include "tests/support/sql.h"

namespace bsx::test {
namespace {

class Outside : public GameTest {
 protected:
  void SetUp() override {
    GameTest::SetUp();
    if (IsSkipped()) return;
    ASSERT_TRUE(after(R"(keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));)", furnished));
  }

  // The change is refused, the file is as it was, and a picture that needs no store still shows.
  void expect_game_goes_on(std::string_view cause) {
    const std::string before = read_file(server.store_path());
    EXPECT_TRUE(refuses(R"(bsx_set("/obj/9", object_graphic(9)))", cause));
    run(R"(object cat = spawn("/obj/9", make("/room/9"));
           bsx_set(cat, object_graphic(9)); bsx_place(cat, 1, 1); enter(environment(cat));)");
    EXPECT_TRUE(comes_to_show(me(), Painting::of(backdrop_scene, {figure(9, 1, 1)})));
    EXPECT_TRUE(read_file(server.store_path()) == before) << "the file was written to";
  }

  const Painting furnished = showing(1, {figure(1, 1, 1)});
};
BSX_ON_EACH_DRIVER(Outside);

TEST_P(Outside, ChangesByTheCommandAreSeen) {
  const auto shows_after = [&](const std::vector<std::string>& command, const Painting& wanted) {
    EXPECT_EQ(server.bsx(command).status, 0);
    return comes_to_show(me(), wanted);
  };
  const std::string file = server.scratch().write("new.bsx", object_graphic(2));
  EXPECT_TRUE(shows_after({"import", file, "--as", "/obj/1"}, showing(1, {figure(2, 1, 1)})));
  EXPECT_TRUE(shows_after({"delete", "/obj/1"}, showing(1)));
  EXPECT_TRUE(shows_after({"revert", "/obj/1", "1"}, furnished));
  EXPECT_TRUE(
      shows_after({"move", "/room", "/ruin"}, Painting::of(backdrop_scene, furnished.objects)));
  EXPECT_EQ(server.bsx({"list"}).out, "/obj/1\n/ruin/1\n");
}

TEST_P(Outside, ALockedStoreRefusesChangesUntilItIsFree) {
  {
    SqlSession other(server.store_path());
    other.run("BEGIN EXCLUSIVE");
    EXPECT_TRUE(refuses(R"(bsx_set("/obj/1", object_graphic(2)))", "locked"));
    EXPECT_TRUE(after(R"(bsx_place(kept("cat"), 2, 2);)", showing(1, {figure(1, 2, 2)})));
  }
  EXPECT_TRUE(after(R"(bsx_set("/obj/1", object_graphic(2));)", showing(1, {figure(2, 2, 2)})));
}

TEST_P(Outside, AStoreThatIsLockedAtBootIsOpenedLater) {
  crash();
  {
    SqlSession other(server.store_path());
    other.run("BEGIN EXCLUSIVE");
    EXPECT_TRUE(after(R"(enter(make("/room/1"));)", Painting::of(backdrop_scene)));
  }
  EXPECT_TRUE(comes_to_show(me(), showing(1)));
}

// The limit on the size of files stands in for a full disk.
TEST_P(Outside, AFullDiskLosesNothing) {
  const std::size_t size = read_file(server.store_path()).size();
  crash();
  prefix = {"env", "--block-signal=XFSZ", "prlimit", fmt::format("--fsize={}", size)};
  const std::string before = read_file(server.store_path());
  const std::string frame = "({" + lpc_string(full_graphic(1)) + ", 100})";
  EXPECT_TRUE(
      refuses(fmt::format(R"(bsx_set("/obj/1", ({{ {0}, {0}, {0} }})))", frame), "lib.bsx.db"));
  EXPECT_TRUE(after(R"(bsx_place(spawn("/obj/1", make("/room/1")), 1, 1); enter(make("/room/1"));)",
                    furnished));
  EXPECT_TRUE(read_file(server.store_path()) == before);
}

TEST_P(Outside, AReadOnlyStoreStillShowsItsPictures) {
  crash();
  chmod(server.store_path().c_str(), 0444);
  if (geteuid() == 0) prefix = {"setpriv", "--bounding-set=-dac_override"};
  EXPECT_TRUE(after(R"(enter(make("/room/1"));)", showing(1)));
  expect_game_goes_on("read");
}

TEST_P(Outside, AFileThatIsNoStoreIsLeftAsItIs) {
  crash();
  write_file(server.store_path(), std::string(5000, 'x'));
  expect_game_goes_on("lib.bsx.db");
}

TEST_P(Outside, ATruncatedStoreIsLeftAsItIs) {
  crash();
  write_file(server.store_path(), read_file(server.store_path()).substr(0, 9000));
  expect_game_goes_on("damaged");
}

TEST_P(Outside, ANewerStoreIsLeftAsItIs) {
  crash();
  SqlSession(server.store_path()).run("PRAGMA user_version = 99");
  expect_game_goes_on("newer");
  EXPECT_TRUE(holds(server.log(), "newer")) << "the admin is told too";
}

TEST_P(Outside, ADamagedGraphicIsNeverSent) {
  crash();
  SqlSession(server.store_path())
      .run("UPDATE frames SET graphic = '01@TMS' WHERE graphic GLOB '01*'");
  EXPECT_TRUE(after(R"(spawn("/obj/1", make("/room/1")); enter(make("/room/1"));)", showing(1)));
  EXPECT_TRUE(refuses(R"(bsx_get("/obj/1"))", "/obj/1"));
}

TEST_P(Outside, ARoomThatSetsItsPictureInCreateLoadsWhileTheStoreIsLocked) {
  server.write("/room/own.c", R"(inherit "/std/thing";
      void create() { bsx_set(this_object(), scene_graphic(5)); })");
  run(R"(destruct(make("/room/own"));)");
  SqlSession other(server.store_path());
  other.run("BEGIN IMMEDIATE");
  EXPECT_TRUE(after(R"(enter(make("/room/own"));)", showing(5)));
}

}  // namespace
}  // namespace bsx::test
