// The efuns that work on graphics and names, and touch neither the store nor a player.
#include "bsx/format/ident.h"
#include "bsx/format/transform.h"
#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

Graphic first_graphic(const Call& call) {
  return Graphic::parse(call.argument(0, "the graphic").string());
}

Colour colour_from(const Argument& colour) {
  if (!colour.is(Argument::Type::string)) return colour.integer(0, palette.size() - 1);
  const std::optional<Colour> named = colour_named(colour.string());
  if (!named) colour.refuse("0 to 15 or the name of one of the 16 colours");
  return *named;
}

Polygon polygon_from(const Argument& array) {
  const std::vector<Argument> items = array.array("a coordinate");
  if (items.size() % 2 == 0) array.refuse("a colour and then an x and a y for each point");
  Polygon polygon{colour_from(items[0].called("the colour"))};
  for (std::size_t at = 1; at < items.size(); at += 2)
    polygon.points.push_back({static_cast<std::uint8_t>(items[at].integer(0, 255)),
                              static_cast<std::uint8_t>(items[at + 1].integer(0, 255))});
  return polygon;
}

void read_flip(const Argument& flip, Transform& how) {
  const bool is_named = flip.is(Argument::Type::string);
  const std::string_view axes = is_named ? flip.string() : flip.integer(0, 1) == 1 ? "x" : "";
  if (is_named && axes != "x" && axes != "y" && axes != "xy") flip.refuse(R"(1, "x", "y" or "xy")");
  how.flip_x = axes.starts_with('x');
  how.flip_y = axes.ends_with('y');
}

Transform transform_from(const Argument& mapping) {
  if (mapping.is_zero()) mapping.refuse("a mapping");
  Transform how;
  for (const auto& [key, value] : mapping.options({"flip", "scale", "move", "colours"})) {
    if (key == "flip") {
      read_flip(value, how);
    } else if (key == "scale") {
      const auto [x, y] = value.is(Argument::Type::array) ? value.pair() : std::pair(value, value);
      how.scale_x = x.number();
      how.scale_y = y.number();
    } else if (key == "move") {
      const auto [x, y] = value.pair();
      how.move_x = x.integer();
      how.move_y = y.integer();
    } else {
      for (const auto& [from, to] : value.mapping("a colour", "a colour"))
        how.colours[colour_from(from)] = colour_from(to);
    }
  }
  return how;
}

}  // namespace

Value bsx_ident(const Call& call) { return {ident_of(call.subject(0).name)}; }

Value bsx_check(const Call& call) {
  const std::string_view graphic = call.argument(0, "the graphic").string();
  try {
    Graphic::parse(graphic);
  } catch (const Error& error) {
    return text(error.what());
  }
  return {};
}

Value bsx_encode(const Call& call) {
  const auto polygons = read_each(call.argument(0, "the polygons"), "polygon", polygon_from);
  return {Graphic::encode(polygons).hex()};
}

Value bsx_decode(const Call& call) {
  Value::Array polygons;
  first_graphic(call).for_each_polygon([&](Colour colour, std::span<const Point> points) {
    Value::Array items;
    items.reserve(1 + 2 * points.size());
    items.push_back(number(colour));
    for (const Point point : points) {
      items.push_back(number(point.x));
      items.push_back(number(point.y));
    }
    polygons.push_back({std::move(items)});
  });
  return {std::move(polygons)};
}

Value bsx_transform(const Call& call) {
  const Graphic graphic = first_graphic(call);
  return {transformed(graphic, transform_from(call.argument(1, "the second argument"))).hex()};
}

Value bsx_compose(const Call& call) {
  const auto layers =
      read_each(call.argument(0, "the graphics"), "graphic",
                [](const Argument& layer) { return Graphic::parse(layer.string()); });
  return {Graphic::compose(layers).hex()};
}

}  // namespace bsx::efuns
