#include "bsx/model/hull.h"

#include <algorithm>
#include <utility>

namespace bsx {
namespace {

// The least and the greatest that the corners reach along an axis.
std::pair<std::int64_t, std::int64_t> reach_along(const Hull::Corners& corners,
                                                  const Vector& axis) {
  std::int64_t least = dot(corners[0], axis), greatest = least;
  for (const Vector& corner : corners) {
    const std::int64_t reach = dot(corner, axis);
    least = std::min(least, reach);
    greatest = std::max(greatest, reach);
  }
  return {least, greatest};
}

}  // namespace

Hull::Hull(const Corners& corners) : corners_(corners) {
  find_faces();
  find_edges();
}

// The plane through three corners is a face if no corner lies beyond it.
void Hull::find_faces() {
  const auto try_plane = [&](unsigned a, unsigned b, unsigned c) {
    const unsigned three = 1U << a | 1U << b | 1U << c;
    if (std::ranges::any_of(faces_, [&](const Face& f) { return (f.corners & three) == three; }))
      return;
    const Vector normal = cross(corners_[b] - corners_[a], corners_[c] - corners_[a]);
    if (normal == Vector{}) return;
    bool any_above = false, any_below = false;
    unsigned within = 0;
    for (unsigned i = 0; i < corners_.size(); ++i) {
      const std::int64_t height = dot(corners_[i] - corners_[a], normal);
      any_above |= height > 0;
      any_below |= height < 0;
      within |= unsigned(height == 0) << i;
    }
    if (!any_above) faces_.push_back({normal, within});
    if (!any_below) faces_.push_back({Vector{} - normal, within});
  };
  for (unsigned a = 0; a < corners_.size(); ++a)
    for (unsigned b = 0; b < a; ++b)
      for (unsigned c = 0; c < b; ++c) try_plane(a, b, c);
}

// An edge joins corners that share two faces. That takes in a sheet's diagonals, which do no harm.
void Hull::find_edges() {
  for (unsigned a = 0; a < corners_.size(); ++a)
    for (unsigned b = 0; b < a; ++b) {
      const unsigned both = 1U << a | 1U << b;
      const auto holds_both = [&](const Face& face) { return (face.corners & both) == both; };
      if (!faces_.empty() && std::ranges::count_if(faces_, holds_both) < 2) continue;
      const Vector edge = corners_[b] - corners_[a];
      const auto parallel = [&](const Vector& known) { return cross(known, edge) == Vector{}; };
      if (edge != Vector{} && std::ranges::none_of(edges_, parallel)) edges_.push_back(edge);
    }
}

// Convex shapes are apart if a plane fits between them, and then one does that is a face of either
// or runs along two of their edges. The path counts as one more edge.
bool Hull::enters(const Hull& other, const Vector& offset, const Vector& path) const {
  bool any_plane = false;
  const auto parts_them = [&](const Vector& normal) {
    if (normal == Vector{}) return false;
    any_plane = true;
    const auto [least, greatest] = reach_along(corners_, normal);
    const auto [other_least, other_greatest] = reach_along(other.corners_, normal);
    const std::int64_t start = dot(offset, normal), end = start + dot(path, normal);
    return greatest + std::max(start, end) <= other_least ||
           least + std::min(start, end) >= other_greatest;
  };
  for (const Hull* hull : {&other, this}) {
    for (const Face& face : hull->faces_)
      if (parts_them(face.normal)) return false;
    for (const Vector& edge : hull->edges_)
      if (parts_them(cross(edge, path))) return false;
  }
  for (const Vector& edge : edges_)
    for (const Vector& other_edge : other.edges_)
      if (parts_them(cross(edge, other_edge))) return false;
  return any_plane;  // there is none among points and parallel lines, which can only touch
}

}  // namespace bsx
