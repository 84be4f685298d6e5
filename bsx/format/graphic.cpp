#include "bsx/format/graphic.h"

#include <algorithm>
#include <array>

#include "bsx/format/error.h"
#include "bsx/format/text.h"

namespace bsx {
namespace {

constexpr std::size_t max_hex_digits = 2 + max_polygons * (4 + 4 * max_points);

// For each byte, the upper-case digit that it stands for, or 0.
constexpr auto digit_for = [] {
  std::array<char, 256> table{};
  for (const char digit : hex_digits) table[digit] = table[digit | 0x20] = digit;
  return table;
}();

void append_number(std::string& hex, std::size_t number) {
  hex += hex_digits[number >> 4];
  hex += hex_digits[number & 15];
}

std::uint8_t number_at(std::string_view hex, std::size_t at) {
  const auto value = [](char digit) { return (digit & 15) + 9 * (digit >> 6); };
  return static_cast<std::uint8_t>(value(hex[at]) * 16 + value(hex[at + 1]));
}

void check_polygon_count(std::size_t count) {
  if (count > max_polygons) throw Error("{} polygons, but the limit is {}", count, max_polygons);
}

void check_polygon(std::size_t number, std::size_t points, std::size_t colour) {
  if (points > max_points)
    throw Error("polygon {} has {} points, but the limit is {}", number, points, max_points);
  if (colour >= palette.size())
    throw Error("polygon {} has colour {}, but colours are 0 to 15", number, colour);
}

// Takes off what editors, file headers and captured commands put around the hex.
std::string_view without_wrapping(std::string_view text) {
  text = without_blanks(without_byte_order_mark(text));
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  if (text.starts_with("#BSX"))
    text = without_blanks(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
  const std::size_t dot = text.find('.');
  if (dot != text.npos && text.substr(0, dot).find_first_of(blanks) == text.npos)
    text.remove_prefix(dot + 1);
  return text;
}

// The digits up to the first byte that is neither a digit nor a blank, which is left in `rest`.
std::string take_digits(std::string_view& rest) {
  std::string hex(std::min(rest.size(), max_hex_digits + 1), '\0');
  char* const digits = hex.data();
  std::size_t count = 0, at = 0;
  for (const std::size_t room = hex.size(); at < rest.size() && count < room; ++at) {
    if (const char digit = digit_for[static_cast<unsigned char>(rest[at])])
      digits[count++] = digit;
    else if (blanks.find(rest[at]) == blanks.npos)
      break;
  }
  hex.resize(count);
  rest.remove_prefix(at);
  return hex;
}

std::string not_a_digit(char byte) {
  if (byte > ' ' && byte <= '~') return fmt::format("'{}' is not a hex digit", byte);
  return fmt::format("the byte 0x{:02X} is not a hex digit", static_cast<unsigned char>(byte));
}

}  // namespace

Spot Spot::checked(std::int64_t x, std::int64_t y) {
  if (x < 0 || x >= floor_columns) throw Error("x is {}, but must be 0 to 15", x);
  if (y < 0 || y >= floor_rows) throw Error("y is {}, but must be 0 to 7", y);
  return {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
}

Graphic Graphic::parse(std::string_view text) {
  std::string_view rest = without_wrapping(text);
  std::string hex = take_digits(rest);
  if (hex.size() < 2) {
    if (!rest.empty()) throw Error("in the count of polygons, {}", not_a_digit(rest[0]));
    throw Error("the graphic is empty: it starts with two hex digits that count its polygons");
  }
  const std::size_t count = number_at(hex, 0);
  check_polygon_count(count);
  std::size_t at = 2;
  for (std::size_t number = 1; number <= count; ++number) {
    const auto take = [&](std::size_t digits) {
      at += digits;
      if (at <= hex.size()) return;
      if (!rest.empty()) throw Error("in polygon {}, {}", number, not_a_digit(rest[0]));
      throw Error("polygon {} of {} is cut short", number, count);
    };
    take(4);
    const std::size_t points = number_at(hex, at - 4);
    check_polygon(number, points, number_at(hex, at - 2));
    take(4 * points);
  }
  if (at < hex.size()) throw Error("digits are left over after polygon {}, the last", count);
  if (!rest.empty()) throw Error("after polygon {}, the last, {}", count, not_a_digit(rest[0]));
  return Graphic(std::move(hex));
}

Graphic Graphic::encode(std::span<const Polygon> polygons) {
  check_polygon_count(polygons.size());
  std::string hex;
  append_number(hex, polygons.size());
  std::size_t number = 0;
  for (const Polygon& polygon : polygons) {
    check_polygon(++number, polygon.points.size(), polygon.colour);
    append_number(hex, polygon.points.size());
    append_number(hex, polygon.colour);
    for (const Point point : polygon.points) {
      append_number(hex, point.x);
      append_number(hex, point.y);
    }
  }
  return Graphic(std::move(hex));
}

Graphic Graphic::filled(Colour colour) {
  const Polygon canvas{colour, {{0, 0}, {255, 0}, {255, 255}, {0, 255}}};
  return encode({&canvas, 1});
}

Graphic Graphic::compose(std::span<const Graphic> layers) {
  std::size_t count = 0;
  for (const Graphic& layer : layers) count += layer.polygon_count();
  check_polygon_count(count);
  std::string hex;
  append_number(hex, count);
  for (const Graphic& layer : layers) hex.append(layer.hex_, 2);
  return Graphic(std::move(hex));
}

std::size_t Graphic::polygon_count() const { return number_at(hex_, 0); }

std::vector<Polygon> Graphic::polygons() const {
  std::vector<Polygon> polygons;
  polygons.reserve(polygon_count());
  for_each_polygon([&](Colour colour, std::span<const Point> points) {
    polygons.push_back({colour, {points.begin(), points.end()}});
  });
  return polygons;
}

void Graphic::for_each_polygon(
    const std::function<void(Colour, std::span<const Point>)>& visit) const {
  const std::string_view hex = hex_;
  std::size_t at = 0;
  const auto next = [&] { return number_at(hex, 2 * at++); };
  std::array<Point, max_points> room;
  for (std::size_t left = next(); left > 0; --left) {
    const std::span points(room.data(), next());
    const Colour colour = next();
    for (Point& point : points) point = {next(), next()};
    visit(colour, points);
  }
}

}  // namespace bsx
