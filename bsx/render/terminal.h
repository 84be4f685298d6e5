// Pictures for clients that know no BSX. A cell holds two pixels, one above the other, as a half
// block in two colours. The text is UTF-8; a colour is sent only where it changes, and each line
// ends with a reset and "\n", so that no colour runs on into the game's text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "bsx/render/limits.h"
#include "bsx/render/raster.h"

namespace bsx {

enum class TerminalMode : std::uint8_t { ansi16, ansi256, truecolor };

// Throws Error, listing the names, for any other than those above.
TerminalMode terminal_mode_named(std::string_view name);

struct TerminalOptions {
  std::int64_t columns = 64;  // there are a quarter as many rows, rounded down
  TerminalMode mode = TerminalMode::ansi256;
};

// These throw Error where the columns are out of range.
std::string terminal_view(const Tableau& tableau, const TerminalOptions& options = {});
// A graphic that covers the canvas as a scene, and any other in close-up.
std::string terminal_picture(const Graphic& graphic, const TerminalOptions& options = {});

}  // namespace bsx
