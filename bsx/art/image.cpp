#include "bsx/art/image.h"

#include <algorithm>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"

namespace bsx {

Image::Image(std::int64_t columns, std::int64_t rows) {
  check_image_size(columns, rows);
  width = static_cast<int>(columns);
  height = static_cast<int>(rows);
  pixels.resize(columns * rows);
}

void check_image_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 0 || std::max(width, height) > max_image_side ||
      width * height > max_image_pixels)
    throw Error("the image is {} x {} pixels, but the limits are {} a side and {} million in all",
                width, height, max_image_side, max_image_pixels / 1'000'000);
}

Area united(const Area& one, const Area& other) {
  if (one.empty()) return other;
  if (other.empty()) return one;
  return {std::min(one.left, other.left), std::min(one.top, other.top),
          std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

Area shown_area(const Image& image) {
  Area area;
  for (int y = 0; y < image.height; ++y) {
    int left = 0, right = image.width;
    while (left < right && !image.at(left, y).shows()) ++left;
    while (left < right && !image.at(right - 1, y).shows()) --right;
    if (left < right) area = united(area, {left, y, right, y + 1});
  }
  return area;
}

}  // namespace bsx
