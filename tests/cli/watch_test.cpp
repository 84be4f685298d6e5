#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "tests/cli/cli_test.h"

namespace bsx::test {
namespace {

class WatchTest : public CliTest {
 protected:
  void SetUp() override { scratch.write("lib/d/room.c", ""); }

  void start() {
    watcher.emplace(command({"import", "lib", "--watch"}), launch);
    ASSERT_TRUE(eventually([&] { return watcher->out().starts_with("Watching"); }))
        << watcher->err();
  }
  void stop() {
    watcher->signal(SIGTERM);
    EXPECT_EQ(watcher->wait().status, 0);
  }
  bool arrives(const std::string& name, int graphic) {
    return eventually([&] { return store().read(name) == plain_record(graphic); });
  }
  // Files are taken in the order in which they settle, and old ones meanwhile.
  void catch_up() {
    scratch.write("lib/~last.bsx", plain_file(++marks));
    ASSERT_TRUE(arrives("/~last", marks));
  }
  void rename(const char* from, const char* to) {
    ASSERT_EQ(std::rename(scratch.path(from).c_str(), scratch.path(to).c_str()), 0);
  }
  void date_back(const char* path) {
    const std::array<timespec, 2> long_ago{{{1000}, {1000}}};
    ASSERT_EQ(utimensat(AT_FDCWD, scratch.path(path).c_str(), long_ago.data(), 0), 0);
  }

  std::optional<Process> watcher;
  int marks = 0;
};

TEST_F(WatchTest, ImportsWhatIsThereAndWhatComes) {
  scratch.write("lib/d/old.svg", svg_file("red"));
  date_back("lib/d/old.svg");
  scratch.write("lib/d/old.bsx", plain_file(1));
  start();
  scratch.write("lib/d/room.SVG", svg_file("blue"));
  scratch.write("lib/new/deep/er/50%25.bsx", plain_file(2));
  scratch.write("lib/d/.part", plain_file(3));
  rename("lib/d/.part", "lib/d/renamed.bsx");
  scratch.write("area/cave.bsx", plain_file(4));
  rename("area", "lib/area");
  EXPECT_TRUE(arrives("/d/old", 1) && arrives("/new/deep/er/50%25", 2));
  EXPECT_TRUE(arrives("/d/renamed", 3) && arrives("/area/cave", 4));
  EXPECT_TRUE(eventually([&] { return store().info("/d/room").has_value(); }));
  rename("lib/area", "lib/d/moved");
  scratch.write("lib/d/moved/cave.bsx", plain_file(5));
  EXPECT_TRUE(arrives("/d/moved/cave", 5));
  EXPECT_EQ(store().history("/d/old").size(), 1U);
  stop();
  EXPECT_EQ(watcher->err(), "");
}

TEST_F(WatchTest, ARoomsSourceOrTheFilesNameMakesAScene) {
  const std::string dot = R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">)"
                          R"(<circle cx="20" cy="10" r="8" fill="blue"/></svg>)";
  scratch.write("dot.svg", dot);
  out({"import", "dot.svg", "--as", "/scene", "--scene"});
  out({"import", "dot.svg", "--as", "/object"});
  ASSERT_NE(store().read("/scene"), store().read("/object"));
  scratch.write("lib/hall.c", "#include <std.h>\r\ninherit DARK_ROOM;\r\n");
  scratch.write("lib/shed.c", "inherit \"/std/room\";");
  scratch.write("lib/broom.c", "inherit \"/room/broom\"; // not a room\n");
  for (const char* file : {"hall", "broom", "sky.Scene", "shed.object"})
    scratch.write(fmt::format("lib/{}.svg", file), dot);
  start();
  ASSERT_TRUE(eventually([&] { return store().stats().pictures == 6; }));
  for (const char* name : {"/hall", "/sky"}) EXPECT_EQ(store().read(name), store().read("/scene"));
  for (const char* name : {"/broom", "/shed"})
    EXPECT_EQ(store().read(name), store().read("/object"));

  scratch.write("lib/broom.c", "inherit ROOM;");
  EXPECT_TRUE(eventually([&] { return store().read("/broom") == store().read("/scene"); }));
  scratch.write("lib/hall.c", "// being rewritten");
  catch_up();
  EXPECT_EQ(store().history("/hall").size(), 1U);
}

TEST_F(WatchTest, WaitsForTheUploadToEnd) {
  const auto begin_upload = [&](const char* path) {
    std::FILE* const file = std::fopen(scratch.path(path).c_str(), "we");
    std::fputs("01\n", file);
    std::fflush(file);
    return file;
  };
  std::FILE* const early = begin_upload("lib/early.bsx");
  start();
  std::FILE* const late = begin_upload("lib/late.bsx");
  catch_up();
  EXPECT_EQ(watcher->err(), "");
  for (std::FILE* upload : {early, late}) {
    std::fputs(plain_file(1).substr(3).c_str(), upload);
    std::fclose(upload);
  }
  EXPECT_TRUE(arrives("/early", 1) && arrives("/late", 1));
}

TEST_F(WatchTest, PassesOverOtherFilesAndLinks) {
  scratch.write("outside/secret.bsx", plain_file(1));
  ASSERT_EQ(symlink("../outside", scratch.path("lib/before").c_str()), 0);
  start();
  ASSERT_EQ(symlink("../outside", scratch.path("lib/after").c_str()), 0);
  ASSERT_EQ(symlink("../outside/secret.bsx", scratch.path("link").c_str()), 0);
  rename("link", "lib/link.bsx");
  scratch.write("outside/secret.bsx", plain_file(2));
  for (const char* other :
       {"lib/d/room.c", "lib/d/help.xml", "lib/d/.room.png", "lib/d/x.png.part"})
    scratch.write(other, "no picture");
  catch_up();
  EXPECT_EQ(out({"list"}), "/~last\n");
  EXPECT_EQ(watcher->err(), "");
}

TEST_F(WatchTest, WritesTheCauseBesideABadFileUntilItIsMended) {
  scratch.write("outside/file", "mine");
  ASSERT_EQ(symlink("../outside/file", scratch.path("lib/linked.err").c_str()), 0);
  scratch.write("lib/taken.err", "a builder's own");
  start();
  for (const char* path : {"lib/d/room.bsx", "lib/linked.bsx", "lib/taken.bsx"})
    scratch.write(path, "01");
  catch_up();
  EXPECT_EQ(scratch.read("lib/d/room.err"),
            "bsx: d/room.bsx: line 1: polygon 1 of 1 is cut short\n");
  EXPECT_EQ(scratch.read("outside/file"), "mine");
  for (const char* path : {"lib/d/room.bsx", "lib/taken.bsx"}) scratch.write(path, plain_file(1));
  catch_up();
  EXPECT_FALSE(scratch.exists("lib/d/room.err"));
  EXPECT_EQ(scratch.read("lib/taken.err"), "a builder's own");
}

TEST_F(WatchTest, NeverUndoesANewerEdit) {
  scratch.write("lib/unseen.bsx", plain_file(1));
  date_back("lib/unseen.bsx");
  set("/unseen", 2);
  scratch.write("lib/d/room.bsx", plain_file(1));
  start();
  ASSERT_TRUE(arrives("/d/room", 1));
  stop();
  set("/d/room", 2);
  scratch.write("lib/d/room.bsx", plain_file(1));  // as when the mudlib is restored
  start();
  catch_up();
  EXPECT_EQ(store().read("/unseen"), plain_record(2));
  EXPECT_EQ(store().read("/d/room"), plain_record(2));

  scratch.write("stale", plain_file(3));
  date_back("stale");
  rename("stale", "lib/d/room.bsx");
  catch_up();
  EXPECT_EQ(store().read("/d/room"), plain_record(2));
  EXPECT_THAT(scratch.read("lib/d/room.err"), HasSubstr("was edited after this file was saved"));
  scratch.write("lib/d/room.bsx", plain_file(3));
  EXPECT_TRUE(arrives("/d/room", 3));
}

TEST_F(WatchTest, KeepsAnUploadUntilTheStoreIsBack) {
  start();
  rename("lib.bsx.db", "away");
  scratch.write("lib/d/room.bsx", plain_file(1));
  ASSERT_TRUE(eventually([&] { return !watcher->err().empty(); }));
  rename("away", "lib.bsx.db");
  EXPECT_TRUE(arrives("/d/room", 1));
  EXPECT_FALSE(scratch.exists("lib/d/room.err"));
}

}  // namespace
}  // namespace bsx::test
