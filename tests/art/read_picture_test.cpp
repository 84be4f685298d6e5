#include "bsx/art/read_picture.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"
#include "tests/art/files.h"
#include "tests/art/score.h"

namespace bsx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ReadPicture : public testing::Test {
 protected:
  Reading read(const std::string& name, const std::string& bytes, PictureKind kind = {}) {
    return read_picture(scratch.write(name, bytes), {kind});
  }

  Graphic graphic(const std::string& name, const std::string& bytes, PictureKind kind = {}) {
    return read(name, bytes, kind).record.picture.shown().second.frames[0].graphic;
  }

  // The width and height on the screen of an object that stands on its foot.
  std::pair<int, int> object_size(const std::string& name, const std::string& bytes,
                                  PictureKind kind = {}) {
    const auto [min, max] = extent_of(graphic(name, bytes, kind)).value();
    EXPECT_EQ(min.y, foot.y);
    EXPECT_NEAR((min.x + max.x) / 2.0, foot.x, 1);
    return {2 * (max.x - min.x), max.y - min.y};
  }

  static std::string error_at(const std::string& path) {
    try {
      read_picture(path);
      return "";
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::StartsWith(path + ": "));
      return error.what();
    }
  }

  std::string error(const std::string& name, const std::string& bytes) {
    return error_at(scratch.write(name, bytes));
  }

  Scratch scratch;
};

std::string block_png(int width, int height, int margin) {
  return png_of(image_of(width + 2 * margin, height + 2 * margin, [=](int x, int y) {
    return rgba_of(
        x >= margin && x < width + margin && y >= margin && y < height + margin ? 6 : unpainted);
  }));
}

const std::string blue_block = R"(<rect x="700" y="300" width="40" height="60" fill="blue"/>)";

TEST_F(ReadPicture, TransparencyDecidesUnlessTold) {
  EXPECT_EQ(graphic("a.png", block_png(40, 20, 0)), Graphic::filled(6));
  EXPECT_EQ(object_size("a.png", block_png(40, 20, 7)), std::pair(40, 20));
  EXPECT_EQ(object_size("a.png", block_png(40, 20, 0), PictureKind::object), std::pair(40, 20));
  const Graphic scene = graphic("a.png", block_png(40, 20, 7), PictureKind::scene);
  EXPECT_TRUE(covers(scene));
  EXPECT_EQ(draw({&scene}).at(0, 0), lightgrey);
}

TEST_F(ReadPicture, AHairlineOfTransparencyLeavesASceneAScene) {
  EXPECT_TRUE(covers(graphic(
      "a.svg", svg_of(R"(width="512" height="256")", R"(<rect width="511" height="256"/>)"))));
}

TEST_F(ReadPicture, ALargeObjectIsShrunkInProportion) {
  EXPECT_EQ(object_size("a.png", block_png(200, 256, 9)), std::pair(100, 128));
}

TEST_F(ReadPicture, SaysWhenASceneIsStretched) {
  EXPECT_THAT(read("a.png", block_png(40, 20, 0)).notes, IsEmpty());
  EXPECT_THAT(read("a.png", block_png(20, 20, 0)).notes,
              ElementsAre(HasSubstr("a.png: stretched")));
}

TEST_F(ReadPicture, TakesFilesAsPeopleNameThem) {
  EXPECT_EQ(graphic("My Art/Old Mill.v2.PNG", block_png(4, 2, 0)), Graphic::filled(6));
  EXPECT_EQ(graphic("really a png.JPEG", block_png(4, 2, 0)), Graphic::filled(6));
  EXPECT_TRUE(is_picture_file("a.Svg"));
  EXPECT_FALSE(is_picture_file("a.png/room.c"));
  EXPECT_FALSE(is_picture_file("a.png/png"));
}

TEST_F(ReadPicture, AGifsFramesShareOneFoot) {
  const auto frames =
      read("a.gif", gif_of(60, 60, {{{0, 40, 20, 60}, {1}, 20, 2}, {{20, 0, 40, 20}, {1}, 30, 2}}))
          .record.picture.shown()
          .second.frames;
  ASSERT_EQ(frames.size(), 2);
  EXPECT_EQ(extent_of(frames[0].graphic), (Extent{{117, 127}, {127, 147}}));
  EXPECT_EQ(extent_of(frames[1].graphic), (Extent{{127, 167}, {137, 187}}));
  EXPECT_EQ(frames[1].ms, 300);
}

TEST_F(ReadPicture, ALongGifIsThinnedAndKeepsItsPace) {
  const GifPatch dot{{0, 0, 2, 2}, {1}};
  EXPECT_THAT(read("a.gif", gif_of(4, 4, {max_frames, dot})).notes, IsEmpty());
  const Reading reading = read("a.gif", gif_of(4, 4, {max_frames + 1, dot}));
  EXPECT_THAT(reading.notes, ElementsAre(HasSubstr("kept 64 of 65 frames")));
  EXPECT_NO_THROW(check_picture(reading.record.picture));
  int total = 0;
  for (const Frame& frame : reading.record.picture.shown().second.frames) total += frame.ms;
  EXPECT_EQ(total, 6500);
}

TEST_F(ReadPicture, AnSvgIsAsLargeAsItSaysOrAsWhatItDraws) {
  for (const char* size : {R"(width="1024" height="512")", R"(viewBox="0 0 1024 512")",
                           R"(width="100%" height="100%" viewBox="600 200 256 256")",
                           R"(width="2in" height="2in" viewBox="600 200 192 192")", ""})
    EXPECT_EQ(object_size("a.svg", svg_of(size, blue_block), PictureKind::object),
              std::pair(40, 60))
        << size;
  EXPECT_EQ(graphic("a.svg", svg_of("", R"(<rect width="100%" height="100%" fill="blue"/>)")),
            Graphic::filled(1));
}

TEST_F(ReadPicture, AnSvgReadsNoOtherFile) {
  const std::string png = scratch.write("near.png", block_png(4, 4, 0));
  const std::string shape = R"(<rect id="it" width="8" height="4" fill="red"/>)";
  const std::string svg = scratch.write("near.svg", svg_of(R"(width="8" height="4")", shape));
  const std::string css = scratch.write("near.css", "rect { fill: red }");
  const auto page = [](const std::string& more) {
    return svg_of(R"(width="8" height="4" xmlns:xi="http://www.w3.org/2001/XInclude")",
                  R"(<rect width="8" height="4" fill="blue"/>)" + more);
  };
  const auto image = [](const std::string& address) {
    return R"(<image width="8" height="4" xlink:href=")" + address + R"("/>)";
  };
  for (const std::string& file :
       {page(image("near.png")), page(image(png)), page(image("file://" + png)),
        page(R"(<use xlink:href="file://)" + svg + R"(#it"/>)"),
        page("<style>@import url(file://" + css + ");</style>"),
        page(R"(<xi:include href="file://)" + svg + R"("><xi:fallback/></xi:include>)"),
        R"(<!DOCTYPE svg [<!ENTITY e SYSTEM "file://)" + svg + R"(">]>)" + page("&e;")}) {
    if (!error("a.svg", file).empty()) continue;
    EXPECT_EQ(graphic("a.svg", file), Graphic::filled(1)) << file;
  }
  const std::string embedded =
      "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='8' height='4'%3E%3Crect "
      "width='8' height='4'/%3E%3C/svg%3E";
  EXPECT_EQ(graphic("a.svg", page(image(embedded))), Graphic::filled(black));
}

TEST_F(ReadPicture, AnSvgThatAsksForEndlessWorkIsStopped) {
  const auto noise = [](int layers) {
    std::string body =
        R"(<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="2"/></filter>)";
    while (layers-- > 0) body += R"svg(<rect width="64" height="2" filter="url(#f)"/>)svg";
    return svg_of(R"(width="64" height="2")", R"(<rect width="64" height="2"/>)" + body);
  };
  EXPECT_EQ(error("a.svg", noise(1)), "");
  EXPECT_THAT(error("a.svg", noise(50'000)), HasSubstr("more than 5 seconds"));
}

TEST_F(ReadPicture, AnSvgThatAsksForEndlessMemoryIsStopped) {
  const auto kept_layers = [](int layers) {
    std::string filter;
    while (layers-- > 0)
      filter += fmt::format(R"(<feOffset in="SourceGraphic" result="r{}"/>)", layers);
    return svg_of(R"(width="8" height="8")",
                  R"(<filter id="f">)" + filter +
                      R"svg(</filter><rect width="8" height="8" filter="url(#f)"/>)svg");
  };
  EXPECT_EQ(error("a.svg", kept_layers(8)), "");
  EXPECT_THAT(error("a.svg", kept_layers(400)), HasSubstr("1024 MiB of memory"));
}

TEST_F(ReadPicture, NamesTheFileAndTheCause) {
  EXPECT_THAT(error("a.svg", "<svg><rect"), HasSubstr("XML"));
  EXPECT_THAT(error("a.svg", svg_of("", "")), HasSubstr("no width"));
  EXPECT_THAT(error("a.png", png_of(Image(8, 8))), HasSubstr("wholly transparent"));
  EXPECT_THAT(error("a.bmp", "BM"), HasSubstr(".png .jpg"));
  EXPECT_THAT(error_at(scratch.path("absent.png")), HasSubstr("No such file"));
  ASSERT_EQ(mkfifo(scratch.path("pipe.png").c_str(), 0600), 0);
  EXPECT_THAT(error_at(scratch.path("pipe.png")), HasSubstr("not a regular file"));
}

TEST_F(ReadPicture, LimitsTheFilesSize) {
  std::string file = block_png(4, 2, 0);
  file.resize(max_picture_file_bytes);
  EXPECT_EQ(error("a.png", file), "");
  file += ' ';
  EXPECT_THAT(error("a.png", file), HasSubstr("32 MiB"));
  EXPECT_THROW(read_picture("a.png", file, {}), Error);
}

}  // namespace
}  // namespace bsx::test
