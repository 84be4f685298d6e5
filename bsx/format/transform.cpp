#include "bsx/format/transform.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "bsx/format/error.h"

namespace bsx {
namespace {

constexpr int canvas_end = 255;

// Points between the steps: x and y, neither rounded nor bound to the canvas.
using FreePoint = std::array<double, 2>;
using FreeOutline = std::vector<FreePoint>;

void check_transform(const Transform& how) {
  for (const double scale : {how.scale_x, how.scale_y})
    if (std::isnan(scale) || scale <= 0 || scale > max_scale)
      throw Error("the scale is {}, but must be above 0 and at most {}", scale, max_scale);
  for (const int colour : how.colours)
    if (colour >= std::ssize(palette))
      throw Error("there is no colour {}: colours are 0 to 15", colour);
}

bool reaches_every_edge(const std::vector<Polygon>& polygons) {
  bool left = false, right = false, bottom = false, top = false;
  for (const Polygon& polygon : polygons)
    for (const Point point : polygon.points) {
      left |= point.x == 0;
      right |= point.x == canvas_end;
      bottom |= point.y == 0;
      top |= point.y == canvas_end;
    }
  return left && right && bottom && top;
}

// A flip takes a coordinate c to `mirror` - c.
FreeOutline moved_outline(const std::vector<Point>& points, const Transform& how, int mirror) {
  // Rounding the distance from the foot keeps a symmetrical figure symmetrical.
  const auto place = [mirror](int at, int pivot, bool flip, double scale, std::int64_t move) {
    return pivot + std::round(((flip ? mirror - at : at) - pivot) * scale) + double(move);
  };
  FreeOutline outline;
  for (const Point point : points)
    outline.push_back({place(point.x, foot.x, how.flip_x, how.scale_x, how.move_x),
                       place(point.y, foot.y, how.flip_y, how.scale_y, how.move_y)});
  return outline;
}

// Sutherland and Hodgman's cut along one edge of the canvas. The pieces of a concave outline stay
// joined by lines along that edge, which enclose nothing.
FreeOutline cut_at_edge(const FreeOutline& outline, int axis, int edge) {
  const auto inside = [&](FreePoint p) { return edge == 0 ? p[axis] >= 0 : p[axis] <= edge; };
  FreeOutline kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const FreePoint from = outline[i], to = outline[(i + 1) % outline.size()];
    if (inside(from)) kept.push_back(from);
    if (inside(from) == inside(to)) continue;
    const double share = (edge - from[axis]) / (to[axis] - from[axis]);
    FreePoint& crossing = kept.emplace_back();
    crossing[axis] = edge;
    crossing[1 - axis] = std::lerp(from[1 - axis], to[1 - axis], share);
  }
  return kept;
}

// Twice the area that the outline gains or loses without point `i`.
int area_at_stake(const std::vector<Point>& points, std::size_t i) {
  const Point before = points[(i + points.size() - 1) % points.size()], point = points[i],
              after = points[(i + 1) % points.size()];
  return std::abs((point.x - before.x) * (after.y - before.y) -
                  (point.y - before.y) * (after.x - before.x));
}

// Cutting adds points. Those that matter least go, until the rest all matter and fit.
void drop_spare_points(std::vector<Point>& points) {
  while (!points.empty()) {
    std::size_t least = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
      if (area_at_stake(points, i) < area_at_stake(points, least)) least = i;
    if (points.size() <= max_points && area_at_stake(points, least) > 0) return;
    points.erase(points.begin() + std::ptrdiff_t(least));
  }
}

std::vector<Point> points_on_canvas(FreeOutline outline) {
  const bool fits = std::ranges::all_of(outline, [](FreePoint point) {
    return std::ranges::min(point) >= 0 && std::ranges::max(point) <= canvas_end;
  });
  if (!fits)
    for (const int axis : {0, 1})
      for (const int edge : {0, canvas_end}) outline = cut_at_edge(outline, axis, edge);
  std::vector<Point> points;
  for (const auto [x, y] : outline)
    points.push_back({std::uint8_t(std::lround(x)), std::uint8_t(std::lround(y))});
  if (!fits) drop_spare_points(points);
  return points;
}

}  // namespace

Graphic transformed(const Graphic& graphic, const Transform& how) {
  check_transform(how);
  const std::vector<Polygon> polygons = graphic.polygons();
  const int mirror = reaches_every_edge(polygons) ? canvas_end : 2 * foot.x;
  std::vector<Polygon> result;
  for (const Polygon& polygon : polygons) {
    std::vector<Point> points = points_on_canvas(moved_outline(polygon.points, how, mirror));
    if (points.empty() && !polygon.points.empty()) continue;
    result.push_back({how.colours[polygon.colour], std::move(points)});
  }
  return Graphic::encode(result);
}

}  // namespace bsx
