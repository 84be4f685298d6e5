// The convex hull of a cube's eight corners. They come in any order and may coincide, so a hull may
// be a wedge, a sheet, a line or a point. All is worked out in integers: shapes that touch must not
// be taken to overlap through rounding.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "bsx/format/picture.h"

namespace bsx {

struct Vector {
  std::int64_t x, y, z;

  auto operator<=>(const Vector&) const = default;
  Vector operator+(const Vector& v) const { return {x + v.x, y + v.y, z + v.z}; }
  Vector operator-(const Vector& v) const { return {x - v.x, y - v.y, z - v.z}; }
  Vector operator-() const { return {-x, -y, -z}; }
};

inline std::int64_t dot(const Vector& a, const Vector& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

struct HullFace {
  Vector normal;                // outward
  std::vector<Vector> corners;  // in any order
};

// A sheet has one on each side; a line and a point have none.
std::vector<HullFace> hull_faces(const Cube& cube);

// Whether `mover`, shifted by `offset` and from there dragged along `path`, gets into `other`.
bool hull_enters(const Cube& mover, const Vector& offset, const Vector& path, const Cube& other);

}  // namespace bsx
