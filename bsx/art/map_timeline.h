// Each entity has an animation of its own, but a state has one list of frames: so there is a new
// frame whenever any of them changes.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace bsx {

// How long each picture of an animation shows, in ms. It loops unless the last is 0.
using Delays = std::vector<int>;

struct Moment {
  std::vector<std::size_t> pictures;  // which one each animation shows
  int ms = 0;
  bool operator==(const Moment&) const = default;
};

struct Timeline {
  std::vector<Moment> moments;  // within the limit on a state's frames
  // Not so where the loops take too many frames to meet again, and where one animation stops while
  // another loops: a state cannot do both, so the first rests on its last picture.
  bool exact = true;
};

Timeline merged_timeline(std::span<const Delays> animations);

}  // namespace bsx
