#include "bsx/model/hull.h"

#include <algorithm>
#include <optional>
#include <span>

namespace bsx {
namespace {

Vector vector_to(Corner corner) { return {corner.x, corner.y, corner.z}; }

Vector cross(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vector furthest_corner(const Cube& cube, const Vector& direction) {
  // The corner's number rides in the low bits, so that finding the greatest takes no branch.
  std::int64_t best = dot(vector_to(cube[0]), direction) * 8;
  for (int i = 1; i < 8; ++i) best = std::max(best, dot(vector_to(cube[i]), direction) * 8 + i);
  return vector_to(cube[best & 7]);
}

// `axis` or its opposite, if no point lies ahead of the origin that way.
std::optional<Vector> clear_side(const Vector& axis, std::span<const Vector> points) {
  if (axis == Vector{}) return std::nullopt;
  bool ahead = false, behind = false;
  for (const Vector& point : points) {
    const std::int64_t reach = dot(point, axis);
    ahead |= reach > 0;
    behind |= reach < 0;
  }
  if (ahead && behind) return std::nullopt;
  return ahead ? -axis : axis;
}

// A direction in which no point lies ahead of the origin. `failed` was one until the last point
// came. So if any is left, one is its opposite or is square to the last point and to another.
std::optional<Vector> clear_direction(std::span<const Vector> points, const Vector& failed) {
  const Vector& last = points.back();
  for (std::size_t i = points.size() - 1; i-- > 0;)
    if (const auto side = clear_side(cross(last, points[i]), points)) return side;
  if (const auto side = clear_side(failed, points)) return side;
  // All the points may be in line with the origin.
  return clear_side(cross(last, last.x == 0 ? Vector{1, 0, 0} : Vector{0, 1, 0}), points);
}

}  // namespace

// The plane through three corners is a face if no corner lies beyond it.
std::vector<HullFace> hull_faces(const Cube& cube) {
  std::vector<HullFace> faces;
  const auto try_plane = [&](const Vector& origin, const Vector& normal) {
    HullFace face{normal};
    for (const Corner corner : cube) {
      const std::int64_t height = dot(vector_to(corner) - origin, normal);
      if (height > 0 || normal == Vector{}) return;
      if (height == 0) face.corners.push_back(vector_to(corner));
    }
    const auto same = [&](const HullFace& known) {
      return known.corners == face.corners && (known.normal > Vector{}) == (normal > Vector{});
    };
    if (std::ranges::none_of(faces, same)) faces.push_back(std::move(face));
  };
  for (std::size_t a = 0; a < cube.size(); ++a)
    for (std::size_t b = 0; b < a; ++b)
      for (std::size_t c = 0; c < b; ++c) {
        const Vector origin = vector_to(cube[a]);
        const Vector normal = cross(vector_to(cube[b]) - origin, vector_to(cube[c]) - origin);
        try_plane(origin, normal);
        try_plane(origin, -normal);
      }
  return faces;
}

// The hulls are apart if, in some direction, no point of the mover is ahead of any of the other's.
// Each direction that fails yields a difference of two points that the next must also respect.
// A handful of these nearly always leads to a direction that holds, or shows that none can.
bool hull_enters(const Cube& mover, const Vector& offset, const Vector& path, const Cube& other) {
  std::array<Vector, 8 * 2 * 8> differences;  // none comes up twice
  std::size_t count = 0;
  std::optional<Vector> direction = offset == Vector{} ? Vector{0, 0, 1} : -offset;
  while (direction) {
    const Vector shift = dot(path, *direction) > 0 ? offset + path : offset;
    const Vector difference =
        furthest_corner(mover, *direction) + shift - furthest_corner(other, -*direction);
    if (dot(difference, *direction) <= 0) return false;
    differences[count++] = difference;
    direction = clear_direction({differences.data(), count}, *direction);
  }
  return true;
}

}  // namespace bsx
