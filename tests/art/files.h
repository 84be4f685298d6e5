// Picture files for tests, made by the formats' own libraries.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bsx/art/image.h"

namespace bsx::test {

Image image_of(int width, int height, const std::function<Rgba(int x, int y)>& pixel);

std::string png_of(const Image& image);
// One row, from bytes as the PNG holds them. A palette is blue, then transparent.
std::string png_row(int width, int bit_depth, int colour_type, const std::string& row);
// A header that claims this size, and no pixels.
std::string png_header(int width, int height);

std::string jpeg_of(const Image& image, int exif_orientation = 0);

// A rectangle, with an index into the BSX palette for each of its rows. Magenta is transparent.
struct GifPatch {
  Area area;
  std::vector<int> rows;
  int hundredths = 10, disposal = 1;
  bool interlaced = false;
};

std::string gif_of(int width, int height, const std::vector<GifPatch>& patches, bool loops = true);

std::string svg_of(const std::string& attributes, const std::string& body);

}  // namespace bsx::test
