// The 16 colours of BSX, under their X11 names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bsx {

using Colour = std::uint8_t;

struct PaletteEntry {
  std::string_view name;
  std::uint8_t red, green, blue;
};

inline constexpr std::array<PaletteEntry, 16> palette{{
    {"black", 0x00, 0x00, 0x00},
    {"blue", 0x00, 0x00, 0xFF},
    {"forestgreen", 0x22, 0x8B, 0x22},
    {"skyblue", 0x87, 0xCE, 0xEB},
    {"indianred", 0xCD, 0x5C, 0x5C},
    {"hotpink", 0xFF, 0x69, 0xB4},
    {"brown", 0xA5, 0x2A, 0x2A},
    {"lightgrey", 0xD3, 0xD3, 0xD3},
    {"dimgrey", 0x69, 0x69, 0x69},
    {"deepskyblue", 0x00, 0xBF, 0xFF},
    {"green", 0x00, 0xFF, 0x00},
    {"cyan", 0x00, 0xFF, 0xFF},
    {"tomato", 0xFF, 0x63, 0x47},
    {"magenta", 0xFF, 0x00, 0xFF},
    {"yellow", 0xFF, 0xFF, 0x00},
    {"white", 0xFF, 0xFF, 0xFF},
}};

inline constexpr Colour black = 0;
inline constexpr Colour lightgrey = 7;

std::optional<Colour> colour_named(std::string_view name);

}  // namespace bsx
