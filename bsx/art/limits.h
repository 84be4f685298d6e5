// The limits on picture files. A file past one is refused before it is decoded.
#pragma once

#include <cstddef>
#include <cstdint>

namespace bsx {

inline constexpr std::size_t max_picture_file_bytes = 32 << 20;
inline constexpr int max_image_side = 16'384;
// For a GIF, in all its frames together.
inline constexpr std::int64_t max_image_pixels = 64'000'000;
inline constexpr std::size_t max_gif_frames = 1'000;

// A small SVG can ask for any amount of work, so its drawing is stopped at these.
inline constexpr int max_svg_cpu_seconds = 5;
inline constexpr std::size_t max_svg_memory_bytes = std::size_t{1} << 30;

}  // namespace bsx
