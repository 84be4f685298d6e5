// The image on which a map object's parts are put together. Positions are those of the model's
// screen, where a point lies at (x, y - z) and y grows downward.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bsx/art/image.h"
#include "bsx/model/hull.h"
#include "bsx/model/map_object.h"

namespace bsx {

// What a box takes up on the screen.
Area screen_area(const Box& box);

struct SpriteCorner {
  int left, top;
  auto operator<=>(const SpriteCorner&) const = default;
};

SpriteCorner sprite_corner(const Shape& shape);

// The boxes' indices in the order for drawing: parts further back, then lower, come first.
std::vector<std::size_t> drawing_order(std::span<const Box> boxes);

class Sheet {
 public:
  // A vast area, which will be shrunk anyway, is sampled at every few pixels.
  explicit Sheet(const Area& area);

  void paint(const Image& sprite, SpriteCorner corner);
  // The faces that look up or south: blue where the shape is solid, and green where it is not.
  void paint(const Shape& shape);

  const Image& image() const { return image_; }
  // From the screen to the image.
  double column_of(double x) const { return (x - area_.left) / step_; }
  double row_of(double y) const { return (y - area_.top) / step_; }

 private:
  void paint(const HullFace& face, Rgba colour, std::vector<float>& heights);

  Area area_;
  int step_;
  Image image_;
};

}  // namespace bsx
