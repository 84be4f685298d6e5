// The convex hull of a cube's eight corners. They come in any order and may coincide, so a hull may
// be a wedge, a sheet, a line or a point. All is worked out in integers: shapes that touch must not
// be taken to overlap through rounding.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace bsx {

struct Vector {
  std::int64_t x = 0, y = 0, z = 0;

  bool operator==(const Vector&) const = default;
  Vector operator+(const Vector& v) const { return {x + v.x, y + v.y, z + v.z}; }
  Vector operator-(const Vector& v) const { return {x - v.x, y - v.y, z - v.z}; }
};

inline std::int64_t dot(const Vector& a, const Vector& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vector cross(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

class Hull {
 public:
  using Corners = std::array<Vector, 8>;

  struct Face {
    Vector normal;     // outward
    unsigned corners;  // a bit for each corner that lies in it
  };

  explicit Hull(const Corners& corners);

  const Corners& corners() const { return corners_; }
  // A sheet has one on each side; a line and a point have none.
  const std::vector<Face>& faces() const { return faces_; }

  // Whether this hull, moved by `offset` and from there dragged along `path`, gets into `other`.
  bool enters(const Hull& other, const Vector& offset, const Vector& path) const;

 private:
  void find_faces();
  void find_edges();

  Corners corners_;
  std::vector<Face> faces_;
  std::vector<Vector> edges_;  // their directions, no two parallel
};

}  // namespace bsx
