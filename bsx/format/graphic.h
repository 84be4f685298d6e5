// A graphic is up to 32 filled polygons. It is held as the hex that travels, since sending is what
// happens to it most, and it is checked when made, so that no client is ever sent a broken one.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/limits.h"
#include "bsx/format/palette.h"

namespace bsx {

inline constexpr std::string_view hex_digits = "0123456789ABCDEF";

// Y = 0 is the bottom. X is drawn twice as wide as Y.
struct Point {
  std::uint8_t x = 0, y = 0;
  bool operator==(const Point&) const = default;
};

// The point of an object that stands on its spot.
inline constexpr Point foot{127, 127};

struct Polygon {
  Colour colour = black;
  std::vector<Point> points;
  bool operator==(const Polygon&) const = default;
};

// A place on a scene's floor: x 0-15, and y from 0 at the front to 7.
struct Spot {
  std::uint8_t x = 0, y = 0;
  bool operator==(const Spot&) const = default;

  // Throws Error where x or y is off the floor.
  static Spot checked(std::int64_t x, std::int64_t y);
};

class Graphic {
 public:
  // No polygons.
  Graphic() = default;

  // Reads a graphic as people save it. Throws Error, naming the polygon and the cause.
  static Graphic parse(std::string_view text);
  // Throws Error past a limit.
  static Graphic encode(std::span<const Polygon> polygons);
  // A rectangle of one colour over the whole canvas.
  static Graphic filled(Colour colour);
  // Each over the ones before it. Throws Error past the limit on polygons.
  static Graphic compose(std::span<const Graphic> layers);

  // Bare upper-case hex.
  const std::string& hex() const { return hex_; }
  std::size_t polygon_count() const;
  std::vector<Polygon> polygons() const;
  // The same without allocating. The points last only for the call.
  void for_each_polygon(const std::function<void(Colour, std::span<const Point>)>& visit) const;

  bool operator==(const Graphic&) const = default;

 private:
  explicit Graphic(std::string hex) : hex_(std::move(hex)) {}

  std::string hex_ = "00";
};

}  // namespace bsx
