#include "bsx/art/encode.h"

#include <png.h>

#include <array>

#include "bsx/art/image.h"
#include "bsx/format/error.h"
#include "bsx/render/raster.h"

namespace bsx {
namespace {

std::string svg_polygon(Colour colour, std::span<const Point> points) {
  const auto& [name, red, green, blue] = palette[colour];  // by number: SVG's "green" is another
  std::string text =
      fmt::format(R"(<polygon fill="#{:02X}{:02X}{:02X}" points=")", red, green, blue);
  for (const Point point : points) text += fmt::format("{},{} ", 2 * point.x, 255 - point.y);
  text.back() = '"';
  return text + "/>\n";
}

// No point reaches the last row and the last two columns. A scene's polygons are drawn a second
// time underneath, moved onto them.
constexpr std::string_view svg_rim = R"(<use xlink:href="#graphic" x="2" y="1"/>
<use xlink:href="#graphic" x="2"/>
<use xlink:href="#graphic" y="1"/>
)";

}  // namespace

std::string encode_png(const Graphic& graphic, bool as_scene) {
  const Raster raster = as_scene ? draw({&graphic}) : draw_bare(graphic);
  std::array<Rgba, unpainted + 1> colours;
  for (std::size_t colour = 0; colour < palette.size(); ++colour)
    colours[colour] = {palette[colour].red, palette[colour].green, palette[colour].blue, 255};
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = canvas_width,
                .height = canvas_height,
                .format = PNG_FORMAT_RGBA_COLORMAP,
                .colormap_entries = as_scene ? unpainted : unpainted + 1U};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, raster.pixels.data(), 0,
                                 colours.data()))
    throw Error("cannot make a PNG: {}", png.message);
  bytes.resize(size);
  return bytes;
}

std::string encode_svg(const Graphic& graphic, bool as_scene) {
  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
      R"( width="512" height="256" viewBox="0 0 512 256" shape-rendering="crispEdges">)"
      "\n";
  if (covers(graphic))
    text += svg_rim;
  else if (as_scene)
    text += "<rect width=\"512\" height=\"256\" fill=\"lightgrey\"/>\n";
  text += "<g id=\"graphic\" fill-rule=\"evenodd\">\n";
  graphic.for_each_polygon([&](Colour colour, std::span<const Point> points) {
    if (points.size() >= 3) text += svg_polygon(colour, points);
  });
  return text + "</g>\n</svg>\n";
}

}  // namespace bsx
