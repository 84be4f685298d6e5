// The limits of the format. Those on graphics, idents and positions are what real clients hold.
#pragma once

#include <cstddef>

namespace bsx {

inline constexpr std::size_t max_polygons = 32;
inline constexpr std::size_t max_points = 32;
inline constexpr std::size_t max_ident_bytes = 63;
inline constexpr int floor_columns = 16;
inline constexpr int floor_rows = 8;

inline constexpr std::size_t max_name_bytes = 1024;
inline constexpr std::size_t max_state_name_bytes = 64;
inline constexpr std::size_t max_states = 64;
inline constexpr std::size_t max_frames = 64;
inline constexpr int max_frame_ms = 3'600'000;
inline constexpr std::size_t max_assignments = 256;
inline constexpr std::size_t max_assignment_id_bytes = 128;

}  // namespace bsx
