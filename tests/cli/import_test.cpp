#include <sys/stat.h>
#include <unistd.h>

#include "bsx/art/limits.h"
#include "tests/cli/cli_test.h"

namespace bsx::test {
namespace {

TEST_F(CliTest, ImportsAFile) {
  const std::string file = scratch.write("d/my town/Square.BSX", plain_file(1));
  out({"import", "./d/my town/Square.BSX"});
  out({"import", file});
  scratch.write("open.svg", svg_file("blue"));
  out({"import", "open.svg", "--as", "door.c", "--state", "open"});
  out({"import", file, "--as", "/door"});
  EXPECT_EQ(out({"import", file, "--as", "/door"}), "/door already holds " + file + "\n");
  EXPECT_EQ(out({"list"}), "/Square\n/d/my town/Square\n/door\n");
  EXPECT_EQ(store().read("/door").picture.states.at("open").frames[0].graphic.polygons()[0].colour,
            1);
  out({"import", file, "--as", "/door", "--exact"});
  EXPECT_EQ(store().read("/door"), plain_record(1));
  EXPECT_THAT(error({"import", file, "--as", "/door#1"}), HasSubstr("clone's name"));
}

TEST_F(CliTest, AFolderImportPassesOverOtherFiles) {
  scratch.write("art/d/town/square.bsx", plain_file(1));
  scratch.write("art/d/town/inn.c.SVG", svg_file("red"));
  for (const char* other : {"d/town/square.c", ".git/x.bsx", "d/._square.png", "d/help.xml"})
    scratch.write(std::string("art/") + other, "no picture");
  const std::string outside = scratch.write("outside/secret.bsx", plain_file(2));
  ASSERT_EQ(symlink(outside.c_str(), scratch.path("art/link.bsx").c_str()), 0);
  ASSERT_EQ(symlink("../outside", scratch.path("art/folder").c_str()), 0);
  ASSERT_EQ(mkfifo(scratch.path("art/pipe.bsx").c_str(), 0600), 0);
  EXPECT_EQ(out({"import", "art/"}), "Imported 2 files: 2 changed\nThe store lib.bsx.db is new\n");
  EXPECT_EQ(out({"import", "art", "--as", "/"}), "Imported 2 files: 0 changed\n");
  out({"import", "art/d/town", "--as", "/e"});
  EXPECT_EQ(out({"list"}), "/d/town/inn\n/d/town/square\n/e/inn\n/e/square\n");
}

// Each SVG starts a process, while other threads allocate and throw.
TEST_F(CliTest, AFolderImportDrawsSvgsOnManyThreads) {
  for (int number = 0; number < 18; ++number) {
    scratch.write(fmt::format("art/{}a.svg", number), "<svg");
    scratch.write(fmt::format("art/{}b.bsx", number), plain_file(number));
  }
  const std::string complaint = error({"import", "art"});
  for (int number = 0; number < 18; ++number)
    EXPECT_THAT(complaint,
                HasSubstr(fmt::format("art/{}a.svg: the SVG cannot be drawn (XML", number)));
}

TEST_F(CliTest, AFolderImportNamesEveryBadFileAndStoresNothing) {
  for (const char* path :
       {"good.bsx", "twice.bsx", "twice.c.bsx", "rat#1.bsx", "d/x%2Fy.bsx", "d/%2E%2E/up.bsx"})
    scratch.write(std::string("art/") + path, plain_file(1));
  scratch.write("art/bad.bsx", "01\n0301647F967FXX01\n");
  scratch.write("art/bad.png", "");
  const std::string complaint = error({"import", "art"});
  for (const char* part : {"art/bad.bsx: line 2: in polygon 1, 'X'",
                           "art/bad.png: ", "art/twice.bsx and art/twice.c.bsx are both for /twice",
                           "art/rat#1.bsx: /rat#1 is a clone's",
                           "art/d/x%2Fy.bsx: ", "art/d/%2E%2E/up.bsx: the file's name leads out",
                           "nothing was imported"})
    EXPECT_THAT(complaint, HasSubstr(part));
  EXPECT_FALSE(scratch.exists("lib.bsx.db"));
}

TEST_F(CliTest, AFolderImportHasTheLimitOnFileSize) {
  const std::string path = scratch.write("art/huge.bsx", "");
  ASSERT_EQ(truncate(path.c_str(), max_picture_file_bytes + 1), 0);
  EXPECT_THAT(error({"import", "art"}), HasSubstr("art/huge.bsx: the file has 33554433 bytes"));
}

TEST_F(CliTest, AnImportThatCannotGrowTheFileLosesNothing) {
  set("/a", 1);
  for (int i = 0; i < 1200; ++i) scratch.write(fmt::format("art/{}.bsx", i), plain_file(i));
  const Finished cramped =
      run({"prlimit", "--fsize=100000", build_path("bin/bsx"), "import", "art"}, launch);
  EXPECT_EQ(cramped.status, 1);
  EXPECT_THAT(cramped.err, HasSubstr("lib.bsx.db could not be read or written: File too large"));
  EXPECT_EQ(out({"list"}), "/a\n");
  EXPECT_EQ(out({"import", "art"}), "Imported 1200 files: 1200 changed\n");
  EXPECT_THAT(out({"check"}), HasSubstr("sound: 1201 pictures"));
}

TEST_F(CliTest, ExportThenImportLosesNothing) {
  std::string every_byte = "/";
  for (int byte = 1; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  std::vector<Import> files{{"/room", {{}, gate_record().assignments}}};
  for (const std::string& name :
       std::vector<std::string>{"/a", "/A", "/a/b", "/a.bsx", "/a.bsx/c", "/a%2Ebsx",
                                "/.git/config", "/...", "/.bsx", "/a%", "/a%/b", "/x.c/y", "/ ",
                                "/-rf", "/a.png", every_byte, "/" + std::string(1023, '\n'),
                                "/" + std::string(500, '.') + "/" + std::string(500, '%')})
    files.push_back({name, gate_record()});
  store().import_all(files, "ada");
  set("/deleted", 1);
  out({"delete", "/deleted"});
  EXPECT_EQ(out({"export", "git/art"}),
            fmt::format("Exported {} names to git/art\n", files.size()));
  out({"--store", "new.db", "import", "git/art"});
  Store copy = store("new.db");
  EXPECT_EQ(copy.list(), store().list());
  for (const Import& file : files) EXPECT_EQ(copy.read(file.name), file.record) << file.name;
  EXPECT_EQ(scratch.read("git/art/a/b.bsx"), format_picture_file(gate_record()));
}

TEST_F(CliTest, ExportNeverWritesOutsideItsFolder) {
  set("/a", 1);
  set("/d/b", 1);
  scratch.write("outside/a.bsx", "mine");
  scratch.write("art/README", "");
  ASSERT_EQ(symlink("../outside/a.bsx", scratch.path("art/a.bsx").c_str()), 0);
  ASSERT_EQ(symlink("../outside", scratch.path("art/d").c_str()), 0);
  EXPECT_THAT(error({"export", "art"}), HasSubstr("art/d: a link or a file is where a folder"));
  EXPECT_EQ(scratch.read("art/a.bsx"), plain_file(1));
  EXPECT_EQ(scratch.read("outside/a.bsx"), "mine");
  EXPECT_FALSE(scratch.exists("outside/b.bsx"));
}

TEST_F(CliTest, ExportPrunesOnlyWhenAsked) {
  set("/a", 1);
  set("/d/b", 1);
  for (const char* name : {"/old", "/moved", "/purged"}) set(name, 1);
  out({"delete", "/old"});
  out({"move", "/moved", "/new"});
  out({"purge", "/purged", "--yes"});
  for (const char* file : {"old.bsx", "moved.bsx", "purged.bsx", "mine.bsx", "README"})
    scratch.write(std::string("art/") + file, "00");
  out({"export", "art", "/d/*"});
  EXPECT_TRUE(scratch.exists("art/old.bsx") && !scratch.exists("art/a.bsx"));
  EXPECT_THAT(error({"export", "art", "/d/*", "--prune"}), HasSubstr("takes no GLOB"));
  EXPECT_THAT(out({"export", "art", "--prune"}), HasSubstr("Removed 3 old files"));
  EXPECT_TRUE(!scratch.exists("art/old.bsx") && scratch.exists("art/README"));
  EXPECT_THAT(bsx({"export", "art", "--prune"}).err, HasSubstr("art/mine.bsx stays"));
  EXPECT_TRUE(scratch.exists("art/mine.bsx"));
}

}  // namespace
}  // namespace bsx::test
