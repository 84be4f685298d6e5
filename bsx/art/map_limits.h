// The limits on map objects' files. Those on cubes are in bsx/model/limits.h.
#pragma once

#include <cstddef>
#include <cstdint>

namespace bsx {

inline constexpr std::size_t max_xml_bytes = 8 << 20;
inline constexpr int max_xml_depth = 32;
inline constexpr std::size_t max_entities = 64;
// In all states together, since each frame is traced.
inline constexpr std::size_t max_traced_frames = 512;
// In all the pictures of an object's sprites together, since they are held at once.
inline constexpr std::int64_t max_sprite_pixels = 16'000'000;

}  // namespace bsx
