// A picture in full colour, as it is between a file and the tracer.
#pragma once

#include <cstdint>
#include <vector>

namespace bsx {

// sRGB, not multiplied by alpha.
struct Rgba {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
  bool operator==(const Rgba&) const = default;

  // BSX has nothing between painted and not.
  bool shows() const { return alpha >= 128; }
};

struct Image {
  Image() = default;
  // All transparent. Throws Error past the limits on size.
  Image(std::int64_t columns, std::int64_t rows);

  Rgba& at(int x, int y) { return pixels[y * width + x]; }
  const Rgba& at(int x, int y) const { return pixels[y * width + x]; }
  bool operator==(const Image&) const = default;

  int width = 0, height = 0;
  std::vector<Rgba> pixels;  // by rows, from the top
};

// Throws Error past the limits.
void check_image_size(std::int64_t width, std::int64_t height);

// A rectangle of an image's pixels. Its right and bottom lie just outside it.
struct Area {
  int left = 0, top = 0, right = 0, bottom = 0;
  bool operator==(const Area&) const = default;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return width() <= 0 || height() <= 0; }
};

// The least area that holds both. An empty one adds nothing.
Area united(const Area& one, const Area& other);
// The least area that holds all the pixels that show.
Area shown_area(const Image& image);

}  // namespace bsx
