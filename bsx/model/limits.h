// The limits on a map object's extent.
#pragma once

#include <cstddef>

namespace bsx {

// The format's own range, within which collision is exact in 64-bit integers.
inline constexpr int min_coordinate = -32768;
inline constexpr int max_coordinate = 32767;

// In one state, over all entities.
inline constexpr std::size_t max_cubes = 256;

}  // namespace bsx
