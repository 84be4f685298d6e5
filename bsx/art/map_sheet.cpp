#include "bsx/art/map_sheet.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>

namespace bsx {
namespace {

constexpr int longest_sheet_side = 1024;

// Whether `one` is wholly behind or wholly below `other`.
bool lies_under(const Box& one, const Box& other) {
  return one.max.y <= other.min.y || one.max.z <= other.min.z;
}

bool must_precede(const Box& one, const Box& other) {
  return lies_under(one, other) && !lies_under(other, one);
}

Rgba laid_over(Rgba top, Rgba below) {
  if (top.alpha == 0) return below;
  const int share = top.alpha * 255, rest = below.alpha * (255 - top.alpha), whole = share + rest;
  const auto mix = [&](int a, int b) { return std::uint8_t((a * share + b * rest) / whole); };
  return {mix(top.red, below.red), mix(top.green, below.green), mix(top.blue, below.blue),
          std::uint8_t(whole / 255)};
}

// Light falls from above and from the west.
Rgba face_colour(const Vector& normal, bool solid) {
  static constexpr std::array<std::string_view, 3> blues{"skyblue", "deepskyblue", "blue"},
      greens{"yellow", "green", "forestgreen"};
  const double length = std::hypot(normal.x, normal.y, normal.z);
  const double up = normal.z / length, west = -normal.x / length;
  const int shade = up > 0.95 ? 0 : up + 2 * west > 0.2 ? 1 : 2;
  const PaletteEntry& entry = palette[*colour_named((solid ? blues : greens)[shade])];
  return {entry.red, entry.green, entry.blue, 0xFF};
}

// The least and greatest x at which a face meets the screen's row `y`. It is convex, so lines
// between any of its corners stay inside it.
std::pair<double, double> face_span(const HullFace& face, double y) {
  double left = std::numeric_limits<float>::max(), right = -left;
  for (const Vector& a : face.corners)
    for (const Vector& b : face.corners) {
      const double from = a.y - a.z, to = b.y - b.z;
      if (from > y || to <= y) continue;
      const double x = std::lerp(a.x, b.x, (y - from) / (to - from));
      left = std::min(left, x);
      right = std::max(right, x);
    }
  return {left, right};
}

// A face's z at a point of the screen. The higher is the nearer.
float face_height(const HullFace& face, double x, double y) {
  const Vector& normal = face.normal;
  return (dot(normal, face.corners[0]) - normal.x * x - normal.y * y) / (normal.y + normal.z);
}

// The first of `count` pixels whose centre is not before `position`.
int first_pixel_from(double position, int count) {
  return int(std::clamp<double>(std::ceil(position - 0.5), 0, count));
}

}  // namespace

Area screen_area(const Box& box) {
  return {box.min.x, box.min.y - box.max.z, box.max.x, box.max.y - box.min.z};
}

SpriteCorner sprite_corner(const Shape& shape) {
  const Area area = screen_area(shape.box());
  return {area.left + shape.offset.x, area.top + shape.offset.y};
}

// No one key sorts both a vase on a table and a roof over a post, so the key only decides between
// boxes that cut into each other.
std::vector<std::size_t> drawing_order(std::span<const Box> boxes) {
  std::vector<std::size_t> order(boxes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&](std::size_t i) { return std::tuple(boxes[i].min.y, boxes[i].min.z); });
  for (auto next = order.begin(); next != order.end(); ++next) {
    const auto ready = std::find_if(next, order.end(), [&](std::size_t i) {
      return std::none_of(next, order.end(),
                          [&](std::size_t other) { return must_precede(boxes[other], boxes[i]); });
    });
    if (ready != order.end()) std::rotate(next, ready, ready + 1);
  }
  return order;
}

Sheet::Sheet(const Area& area)
    : area_(area),
      step_(std::max(area.width(), area.height()) / longest_sheet_side + 1),
      image_(std::max(1, (area.width() + step_ - 1) / step_),
             std::max(1, (area.height() + step_ - 1) / step_)) {}

void Sheet::paint(const Image& sprite, SpriteCorner corner) {
  const auto [left, top] = corner;
  const int first_column = first_pixel_from(column_of(left), image_.width),
            end_column = first_pixel_from(column_of(left + sprite.width), image_.width),
            end_row = first_pixel_from(row_of(top + sprite.height), image_.height);
  for (int row = first_pixel_from(row_of(top), image_.height); row < end_row; ++row)
    for (int column = first_column; column < end_column; ++column) {
      const Rgba pixel = sprite.at(area_.left + column * step_ + step_ / 2 - left,
                                   area_.top + row * step_ + step_ / 2 - top);
      image_.at(column, row) = laid_over(pixel, image_.at(column, row));
    }
}

void Sheet::paint(const Shape& shape) {
  std::vector<float> heights(image_.pixels.size(), std::numeric_limits<float>::lowest());
  for (const Cube& cube : shape.cubes)
    for (const HullFace& face : hull_faces(cube))
      if (face.normal.y + face.normal.z > 0)
        paint(face, face_colour(face.normal, shape.solid), heights);
}

void Sheet::paint(const HullFace& face, Rgba colour, std::vector<float>& heights) {
  for (int row = 0; row < image_.height; ++row) {
    const double y = area_.top + (row + 0.5) * step_;
    const auto [left, right] = face_span(face, y);
    const int end = first_pixel_from(column_of(right), image_.width);
    for (int column = first_pixel_from(column_of(left), image_.width); column < end; ++column) {
      const float height = face_height(face, area_.left + (column + 0.5) * step_, y);
      float& nearest = heights[row * image_.width + column];
      if (height < nearest) continue;
      nearest = height;
      image_.at(column, row) = colour;
    }
  }
}

}  // namespace bsx
