#include "bsx/art/decode.h"

#include <gmock/gmock.h>
#include <png.h>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"
#include "tests/art/files.h"
#include "tests/art/score.h"

namespace bsx::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string decoding_error(const std::string& bytes) {
  try {
    decode_frames(bytes);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

Image speckled() {
  return image_of(64, 64, [](int x, int y) { return rgba_of((x * 7 + y * y) % 16); });
}

TEST(Decode, ReadsEveryKindOfPng) {
  const auto pixels = [](int depth, int type, const std::string& row) {
    return decode_image(png_row(2, depth, type, row)).pixels;
  };
  const Rgba dim = rgba_of(8), white = rgba_of(15);
  EXPECT_THAT(pixels(1, PNG_COLOR_TYPE_GRAY, "\x40"), ElementsAre(rgba_of(black), white));
  EXPECT_THAT(pixels(8, PNG_COLOR_TYPE_GRAY, "\x69\xFF"), ElementsAre(dim, white));
  EXPECT_THAT(pixels(16, PNG_COLOR_TYPE_GRAY, "\x69\x69\xFF\xFF"), ElementsAre(dim, white));
  EXPECT_THAT(pixels(8, PNG_COLOR_TYPE_GA, "\x69\xFF\0\0"s), ElementsAre(dim, Rgba{}));
  EXPECT_THAT(pixels(4, PNG_COLOR_TYPE_PALETTE, "\x01"), ElementsAre(rgba_of(1), Rgba{}));
  EXPECT_THAT(pixels(16, PNG_COLOR_TYPE_RGB, "\x22\x22\x8B\x8B\x22\x22iiiiii"),
              ElementsAre(rgba_of(2), dim));
}

TEST(Decode, TurnsAJpegUpright) {
  // White where the file's first row and column meet.
  const Image stored =
      image_of(32, 16, [](int x, int y) { return rgba_of(x < 8 && y < 8 ? 15 : 0); });
  const std::vector<std::string> corners{"top left",     "top left",     "top right",
                                         "bottom right", "bottom left",  "top left",
                                         "top right",    "bottom right", "bottom left"};
  for (int orientation = 0; orientation <= 8; ++orientation) {
    const Image image = decode_image(jpeg_of(stored, orientation));
    EXPECT_EQ(image.width, orientation < 5 ? 32 : 16);
    const int x = corners[orientation].ends_with("left") ? 0 : image.width - 1;
    const int y = corners[orientation].starts_with("top") ? 0 : image.height - 1;
    EXPECT_GT(image.at(x, y).green, 200) << orientation;
  }
}

TEST(Decode, GivesAGifsFramesAsABrowserShowsThem) {
  constexpr int keep = 1, clear = 2, undo = 3;
  const auto frames = decode_frames(gif_of(2, 2,
                                           {{{0, 0, 2, 2}, {1}, 25, keep},
                                            {{0, 0, 1, 2}, {2, 13}, 0, undo},
                                            {{1, 1, 9, 9}, {3}, 5, clear},
                                            {{0, 0, 1, 1}, {13}, 5, keep}}));
  const Rgba blue = rgba_of(1);
  ASSERT_EQ(frames.size(), 4);
  EXPECT_THAT(frames[1].image.pixels, ElementsAre(rgba_of(2), blue, blue, blue));
  EXPECT_THAT(frames[2].image.pixels, ElementsAre(blue, blue, blue, rgba_of(3)));
  EXPECT_THAT(frames[3].image.pixels, ElementsAre(blue, blue, blue, Rgba{}));
  EXPECT_THAT((std::vector{frames[0].ms, frames[1].ms, frames[3].ms}), ElementsAre(250, 100, 50));
}

TEST(Decode, AGifThatDoesNotLoopStaysOnItsLastFrame) {
  const GifPatch dot{{0, 0, 1, 1}, {1}};
  EXPECT_EQ(decode_frames(gif_of(1, 1, {dot, dot}, false))[1].ms, 0);
  EXPECT_EQ(decode_frames(gif_of(1, 1, {dot}))[0].ms, 0);
}

TEST(Decode, ReadsAnInterlacedGif) {
  const GifPatch stripes{{0, 0, 1, 11}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 10, 1, true};
  EXPECT_EQ(decode_image(gif_of(1, 11, {stripes})),
            image_of(1, 11, [](int, int y) { return rgba_of(y); }));
}

TEST(Decode, RefusesAFileThatIsCutShortAnywhere) {
  const std::string gif = gif_of(64, 64, {{{0, 0, 64, 64}, {1, 2, 3}}, {{0, 0, 64, 64}, {4, 5}}});
  for (const std::string& file : {png_of(speckled()), jpeg_of(speckled()), gif})
    for (std::size_t size = 8; size + 16 < file.size(); size += file.size() / 23)
      EXPECT_THAT(decoding_error(file.substr(0, size)), HasSubstr("cut short")) << size;
}

TEST(Decode, SaysWhatElseIsWrong) {
  std::string flipped = png_of(speckled());
  flipped[flipped.size() / 2] ^= 1;
  EXPECT_THAT(decoding_error(flipped), HasSubstr("the PNG is damaged"));
  EXPECT_THAT(decoding_error(""), HasSubstr("empty"));
  EXPECT_THAT(decoding_error("<html>"), HasSubstr("no PNG, JPEG or GIF"));
  EXPECT_THAT(decoding_error(gif_of(4, 4, {})), HasSubstr("no image"));
}

TEST(Decode, LimitsAnImagesSize) {
  EXPECT_EQ(decoding_error(png_of(Image(max_image_side, 1))), "");
  EXPECT_THAT(decoding_error(png_header(max_image_side + 1, 1)), HasSubstr("16385 x 1 pixels"));
  EXPECT_NO_THROW(check_image_size(8000, 8000));
  EXPECT_THAT(decoding_error(png_header(8000, 8001)), HasSubstr("64 million"));
  std::string jpeg = jpeg_of(speckled());
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x23\x28\x23\x28");
  EXPECT_THAT(decoding_error(jpeg), HasSubstr("9000 x 9000 pixels"));
}

TEST(Decode, LimitsAGifsFrames) {
  const auto error = [](int side, std::size_t frames) {
    return decoding_error(gif_of(side, side, {frames, {{0, 0, 1, 1}, {1}}}));
  };
  EXPECT_EQ(error(1, max_gif_frames), "");
  EXPECT_THAT(error(1, max_gif_frames + 1), HasSubstr("1000 frames"));
  EXPECT_EQ(error(1000, 64), "");
  EXPECT_THAT(error(1000, 65), HasSubstr("64 million"));
}

}  // namespace
}  // namespace bsx::test
