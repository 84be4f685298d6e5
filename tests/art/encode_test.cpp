#include "bsx/art/encode.h"

#include <gtest/gtest.h>

#include <map>

#include "bsx/art/svg_drawing.h"
#include "tests/art/files.h"
#include "tests/art/score.h"

namespace bsx::test {
namespace {

// What a stream that removes nothing leaves on the canvas.
Raster drawn_stream(const std::string& stream) {
  std::map<std::string, Graphic> graphics;
  Tableau view;
  std::istringstream commands(stream);
  for (std::string command; std::getline(commands, command, '@');) {
    const std::size_t dot = command.find('.');
    if (dot == command.npos) continue;
    Graphic& graphic = graphics[command.substr(3, dot - 3)];
    const auto number = [&](int at) { return std::stoi(command.substr(dot + at, 2), nullptr, 16); };
    if (command.starts_with("DF")) graphic = Graphic::parse(command.substr(dot + 1));
    if (command.starts_with("SCE")) view = {&graphic};
    if (command.starts_with("VIO"))
      view.objects.push_back({&graphic, Spot::checked(number(1), number(3))});
  }
  return draw(view);
}

Image svg_on_canvas(const std::string& svg) {
  const Image twice = draw_svg(svg).image;
  return image_of(512, 256, [&](int x, int y) { return twice.at(2 * x, 2 * y); });
}

const Graphic star = Graphic::parse("02050A7FF7918A62CE9CCE6D8A02000000FFFF");

TEST(Drawing, IsWhatTheJavaClientDraws) {
  BSX_NEEDS_SHARED_DATA();
  for (const std::string name :
       {"even-odd", "example-scene", "layers-and-edges", "palette", "regenbogen-clock"}) {
    const std::string path = shared_path("pictures/" + name);
    EXPECT_LT(wrong_percent(drawn_stream(read_file(path + ".stream")),
                            decode_image(read_file(path + ".png"))),
              1)
        << name;
  }
}

TEST(Encode, APngHasExactlyThePixels) {
  EXPECT_EQ(wrong_percent(draw_bare(star), decode_image(encode_png(star, false))), 0);
  EXPECT_EQ(wrong_percent(draw({&star}), decode_image(encode_png(star, true))), 0);
}

TEST(Encode, AnSvgLooksLikeThePng) {
  EXPECT_LT(wrong_percent(draw_bare(star), svg_on_canvas(encode_svg(star, false))), 0.1);
  EXPECT_LT(wrong_percent(draw({&star}), svg_on_canvas(encode_svg(star, true))), 0.1);
}

TEST(Encode, ASceneIsPaintedToTheLastPixel) {
  const Graphic scene = Graphic::filled(10);
  EXPECT_EQ(decode_image(encode_png(scene, false)).pixels.back(), rgba_of(10));
  EXPECT_EQ(draw_svg(encode_svg(scene, false)).image.pixels.back(), rgba_of(10));
}

}  // namespace
}  // namespace bsx::test
