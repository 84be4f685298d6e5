// bsx convert, show and gallery, as a user runs them.
#include <gmock/gmock.h>

#include "bsx/art/encode.h"
#include "bsx/render/terminal.h"
#include "bsx/store/store.h"
#include "tests/art/files.h"
#include "tests/art/score.h"
#include "tests/support/process.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PictureCommands : public testing::Test {
 protected:
  Finished bsx(std::vector<std::string> words, const std::string& setting = "COLORTERM") {
    words.insert(words.begin(), build_path("bin/bsx"));
    return run(words, {scratch.path(), {"BSX_STORE", setting}});
  }

  void store(const std::string& name, const std::string& state, const std::vector<Frame>& frames) {
    Store(scratch.path("lib.bsx.db"), Store::Open::create).set(name, state, frames, "test");
  }

  void write_door() {
    Record door;
    door.picture.states = {{"default", {{{blue}}}}, {"open", {{{blue, 100}, {green, 0}}}}};
    scratch.write("door.bsx", format_picture_file(door));
  }

  const Graphic blue = Graphic::filled(1), green = Graphic::filled(2);
  Scratch scratch;
};

TEST_F(PictureCommands, ConvertGoesThereAndBack) {
  scratch.write("a room.bsx", blue.hex());
  ASSERT_EQ(bsx({"convert", "a room.bsx", "b.PNG"}).status, 0);
  ASSERT_EQ(bsx({"convert", "b.PNG", "c.svg"}).status, 0);
  ASSERT_EQ(bsx({"convert", "c.svg", "d.bsx"}).status, 0);
  EXPECT_EQ(Graphic::parse(scratch.read("d.bsx")), blue);
}

TEST_F(PictureCommands, ConvertKeepsAllStatesOrDrawsOneFrame) {
  write_door();
  bsx({"convert", "door.bsx", "copy.bsx"});
  EXPECT_EQ(scratch.read("copy.bsx"), scratch.read("door.bsx"));
  bsx({"convert", "door.bsx", "a.png", "--state", "open", "--frame", "2"});
  EXPECT_EQ(scratch.read("a.png"), encode_png(green, false));
  EXPECT_THAT(bsx({"convert", "door.bsx", "a.png", "--frame", "2"}).err, HasSubstr("has 1 frame"));
  EXPECT_THAT(bsx({"convert", "door.bsx", "a.png", "--state", "ajar"}).err,
              HasSubstr("no state 'ajar'"));
}

TEST_F(PictureCommands, AFailedConvertLosesNothing) {
  const std::string original = png_of(image_of(2, 1, [](int, int) { return Rgba{9, 9, 9, 255}; }));
  scratch.write("good.png", original);
  scratch.write("cut.png", original.substr(0, 40));
  const Finished cut = bsx({"convert", "cut.png", "good.png"});
  EXPECT_EQ(cut.status, 1);
  EXPECT_THAT(cut.err, HasSubstr("cut.png: the PNG is damaged"));
  EXPECT_THAT(bsx({"convert", "good.png", "./good.png"}).err, HasSubstr("replace its original"));
  EXPECT_THAT(bsx({"convert", "good.png", "a.gif"}).err, HasSubstr(".bsx, .png or .svg"));
  EXPECT_EQ(scratch.read("good.png"), original);
}

TEST_F(PictureCommands, ShowDrawsAFileOrAName) {
  write_door();
  EXPECT_EQ(bsx({"show", "door.bsx"}).out, terminal_picture(blue));
  EXPECT_THAT(bsx({"show", "gone.png"}).err, HasSubstr("gone.png: No such file"));
  store("/d/odd.png", "default", {{green}});
  EXPECT_EQ(bsx({"show", "d/odd.png", "--columns", "20", "--mode", "ansi16"}).out,
            terminal_picture(green, {20, TerminalMode::ansi16}));
  EXPECT_EQ(bsx({"show", "door.bsx"}, "COLORTERM=truecolor").out,
            terminal_picture(blue, {64, TerminalMode::truecolor}));
  const Finished absent = bsx({"show", "/d/\x1B[2J"});
  EXPECT_EQ(absent.status, 1);
  EXPECT_THAT(absent.err, Not(HasSubstr("\x1B")));
}

TEST_F(PictureCommands, GalleryHoldsEveryStateAndFrameThatTheGlobMatches) {
  store("/d/door", "default", {{blue}});
  store("/d/door", "open", {{blue, 100}, {green, 0}});
  store("/obj/other", "default", {{blue}});
  EXPECT_EQ(bsx({"gallery", "all.html", "/d/*"}).out, "Wrote 1 picture to all.html\n");
  const std::string page = scratch.read("all.html");
  EXPECT_THAT(page, HasSubstr(">/d/door<"));
  EXPECT_THAT(page, HasSubstr(blue.hex() + ":100 " + green.hex() + ":0\">open<"));
  EXPECT_THAT(page, Not(HasSubstr("/obj/other")));
  EXPECT_EQ(bsx({"gallery", "lib.bsx.db"}).status, 1);
}

TEST_F(PictureCommands, GalleryKeepsNamesAsText) {
  store("/<img src=x>&amp;{title}", "\"><img>", {{blue}});
  ASSERT_EQ(bsx({"gallery", "all.html", "/<img*"}).status, 0);
  const std::string page = scratch.read("all.html");
  EXPECT_THAT(page, HasSubstr("/&#60;img src=x&#62;&#38;amp;{title}"));
  EXPECT_THAT(page, Not(HasSubstr("<img")));
}

}  // namespace
}  // namespace bsx::test
