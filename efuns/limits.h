// The module's limits and pace. docs/limits.md states them for users.
#pragma once

#include <chrono>
#include <cstddef>

namespace bsx::efuns {

// With the default frame_ms, a change that nobody announced shows within 250 ms.
inline constexpr std::chrono::milliseconds rescan_interval{200};
inline constexpr int rescans_per_second = 5;
// A turn's efuns wait this long for another process in all, which keeps the turn under 100 ms.
inline constexpr std::chrono::milliseconds store_wait_per_turn{90};
// In get_char(), a '#' that no keyword has followed by then is the player's.
inline constexpr std::chrono::milliseconds held_key_timeout{150};

inline constexpr std::size_t picture_cache_bytes = 24 << 20;
inline constexpr std::size_t idle_rooms_kept = 256;
inline constexpr std::size_t max_shown_alone = 256;
inline constexpr std::size_t max_ambient_globs = 256;

inline constexpr int max_frame_interval_ms = 10'000;
inline constexpr int least_max_pending = 1024;

}  // namespace bsx::efuns
