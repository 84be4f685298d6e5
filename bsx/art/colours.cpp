#include "bsx/art/colours.h"

#include <algorithm>
#include <cmath>

namespace bsx {
namespace {

struct Character {
  std::string_view name, darker, lighter;
  std::vector<std::uint32_t> stands_for;  // beside itself
};

// In the palette's order.
const std::array<Character, palette.size()> characters{{
    {"black", "black", "dimgrey", {0x202020, 0x101020, 0x20140C, 0x0C140C}},
    {"blue", "black", "deepskyblue", {0x000070, 0x203080, 0x2850C8, 0x1C3C64, 0x482890, 0x3C5AA0}},
    {"forestgreen",
     "forestgreen",
     "green",
     {0x0C400C, 0x284828, 0x556B2F, 0x6B8E23, 0x50A050, 0x38B038, 0x107060, 0x808000, 0x608860,
      0x304018, 0x80A868}},
    {"skyblue", "deepskyblue", "white", {0xB0D8F0, 0xC8F4FF, 0x88A8D0, 0xA0A8F0, 0x80B8B8}},
    {"indianred", "brown", "indianred", {0xB88050, 0xE0A060, 0xC89868, 0xA87868, 0xB87820}},
    {"hotpink", "indianred", "white", {0xFFB0C8, 0xE888B0, 0xD890E0, 0xE03080}},
    {"brown",
     "black",
     "indianred",
     {0x8B4513, 0x786838, 0x603818, 0x700808, 0xC00000, 0x806040, 0x482810, 0x802040, 0x886018}},
    {"lightgrey",
     "dimgrey",
     "white",
     {0xB0B0B0, 0xD8D0A0, 0xD0B8BC, 0xB0C4C0, 0xC8C0A8, 0xE8C8A8, 0xB0B8C4}},
    {"dimgrey", "black", "lightgrey", {0x484848, 0x484838, 0x888888, 0x607080, 0x787060}},
    {"deepskyblue", "blue", "skyblue", {0x2888E0, 0x4682B4, 0x10A0B0, 0x6090F0}},
    {"green", "forestgreen", "green", {0x40D030, 0x98D838, 0x90E890, 0x10C860}},
    {"cyan", "deepskyblue", "white", {0x40E0D0, 0x98FFE8}},
    {"tomato", "brown", "tomato", {0xFF0000, 0xFF8000, 0xFF9828, 0xF89868, 0xE06010}},
    {"magenta", "magenta", "hotpink", {0x900090, 0x9838D0, 0x602068, 0x9868B8}},
    {"yellow", "tomato", "white", {0xFFC000, 0xD8B030, 0xF0E080, 0xC8C820}},
    {"white", "lightgrey", "white", {0xF0F0F0, 0xFFF8D8, 0xE8F4FF, 0xFFE8E0}},
}};

// Oklab, with weak colours made stronger: a dull green is still green to the eye.
struct Tint {
  double lightness, a, b;

  Tint(double red, double green, double blue) {
    const auto linear = [](double value) { return std::pow(value / 255, 2.2); };
    red = linear(red), green = linear(green), blue = linear(blue);
    const double l = std::cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
    const double m = std::cbrt(0.21190 * red + 0.68070 * green + 0.10740 * blue);
    const double s = std::cbrt(0.08830 * red + 0.28172 * green + 0.62998 * blue);
    lightness = 0.21045 * l + 0.79362 * m - 0.00407 * s;
    a = 1.97800 * l - 2.42859 * m + 0.45059 * s;
    b = 0.02590 * l + 0.78277 * m - 0.80867 * s;
    const double boost = 0.55 / (0.12 + std::hypot(a, b));
    a *= boost, b *= boost;
  }

  double distance(const Tint& other) const {
    const double light = lightness - other.lightness, da = a - other.a, db = b - other.b;
    return light * light + da * da + db * db;
  }
};

Colour nearest_in_character(const Tint& tint) {
  using Anchor = std::pair<Tint, Colour>;
  static const std::vector<Anchor> anchors = [] {
    std::vector<Anchor> all;
    for (std::size_t colour = 0; colour < palette.size(); ++colour) {
      const PaletteEntry& own = palette[colour];
      all.emplace_back(Tint(own.red, own.green, own.blue), colour);
      for (const std::uint32_t rgb : characters[colour].stands_for)
        all.emplace_back(Tint(rgb >> 16, rgb >> 8 & 255, rgb & 255), colour);
    }
    return all;
  }();
  const auto distance = [&](const Anchor& anchor) { return tint.distance(anchor.first); };
  return std::ranges::min_element(anchors, {}, distance)->second;
}

constexpr Colour not_yet_matched = 255;

}  // namespace

bool is_exactly(Rgba colour, Colour of_the_palette) {
  const PaletteEntry& entry = palette[of_the_palette];
  return entry.red == colour.red && entry.green == colour.green && entry.blue == colour.blue;
}

bool is_in_palette(Rgba colour) {
  for (Colour each = 0; each < Colour{palette.size()}; ++each)
    if (is_exactly(colour, each)) return true;
  return false;
}

Colour darker(Colour colour) { return *colour_named(characters[colour].darker); }
Colour lighter(Colour colour) { return *colour_named(characters[colour].lighter); }

ColourMatcher::ColourMatcher() : answers_(1 << 18, not_yet_matched) {}

// Colours that agree in the top six bits of each channel share an answer.
Colour ColourMatcher::operator()(Rgba colour) {
  const int red = colour.red >> 2, green = colour.green >> 2, blue = colour.blue >> 2;
  Colour& answer = answers_[red << 12 | green << 6 | blue];
  constexpr double step = 255.0 / 63;
  if (answer == not_yet_matched)
    answer = nearest_in_character(Tint(red * step, green * step, blue * step));
  return answer;
}

}  // namespace bsx
