#include "bsx/render/terminal.h"

#include <array>

#include "bsx/format/error.h"

namespace bsx {
namespace {

constexpr std::array<std::string_view, 3> terminal_mode_names{"ansi16", "ansi256", "truecolor"};

// The terminal's colour of the same character as each of the palette's. Those of ansi256 avoid its
// first 16, which themes change.
constexpr std::array<Colour, 16> as_ansi16{0, 4, 2, 14, 9, 13, 1, 7, 8, 12, 10, 6, 9, 5, 11, 15};
constexpr std::array<Colour, 16> as_ansi256{16,  21, 28, 116, 167, 205, 124, 252,
                                            242, 39, 46, 51,  203, 201, 226, 231};

// The parameters that select a colour for the half block and for the rest of the cell.
struct Ink {
  std::string fore, back;
  Colour same_as = 0;  // the first of the palette that looks like this
};

using Inks = std::array<Ink, palette.size()>;

std::string colour_parameters(TerminalMode mode, std::size_t colour, int base) {
  const PaletteEntry& entry = palette[colour];
  if (mode == TerminalMode::truecolor)
    return fmt::format("{};2;{};{};{}", base + 8, entry.red, entry.green, entry.blue);
  if (mode == TerminalMode::ansi256) return fmt::format("{};5;{}", base + 8, as_ansi256[colour]);
  return std::to_string(base + as_ansi16[colour] % 8 + as_ansi16[colour] / 8 * 60);
}

Inks make_inks(TerminalMode mode) {
  Inks inks;
  for (std::size_t colour = 0; colour < inks.size(); ++colour) {
    Ink& ink = inks[colour];
    ink = {colour_parameters(mode, colour, 30), colour_parameters(mode, colour, 40)};
    while (inks[ink.same_as].fore != ink.fore) ++ink.same_as;
  }
  return inks;
}

const Inks& inks_for(TerminalMode mode) {
  static const std::array all{make_inks(TerminalMode::ansi16), make_inks(TerminalMode::ansi256),
                              make_inks(TerminalMode::truecolor)};
  return all[static_cast<std::size_t>(mode)];
}

// Writes one line of cells.
class CellWriter {
 public:
  CellWriter(std::string& text, const Inks& inks) : text_(text), inks_(inks) {}

  void write(Colour upper, Colour lower) {
    upper = inks_[upper].same_as;
    lower = inks_[lower].same_as;
    if (upper == lower) {
      select(fore_, upper);
      text_ += ' ';
    } else if (fore_ == lower || back_ == upper) {
      select(lower, upper);
      text_ += "▄";
    } else {
      select(upper, lower);
      text_ += "▀";
    }
  }

 private:
  void select(Colour fore, Colour back) {
    if (fore == fore_ && back == back_) return;
    text_ += "\x1B[";
    if (fore != fore_) text_ += inks_[fore].fore;
    if (fore != fore_ && back != back_) text_ += ';';
    if (back != back_) text_ += inks_[back].back;
    text_ += 'm';
    fore_ = fore;
    back_ = back;
  }

  std::string& text_;
  const Inks& inks_;
  Colour fore_ = unpainted, back_ = unpainted;
};

std::string cells_of(const Raster& raster, TerminalMode mode) {
  std::string text;
  text.reserve(raster.pixels.size() * 4);
  for (int y = 0; y + 1 < raster.height; y += 2) {
    CellWriter line(text, inks_for(mode));
    for (int x = 0; x < raster.width; ++x) line.write(raster.at(x, y), raster.at(x, y + 1));
    text += "\x1B[0m\n";
  }
  return text;
}

int checked_columns(std::int64_t columns) {
  if (columns < min_terminal_columns || columns > max_terminal_columns)
    throw Error("columns is {}, but must be {} to {}", columns, min_terminal_columns,
                max_terminal_columns);
  return static_cast<int>(columns);
}

}  // namespace

TerminalMode terminal_mode_named(std::string_view name) {
  for (std::size_t mode = 0; mode < terminal_mode_names.size(); ++mode)
    if (terminal_mode_names[mode] == name) return static_cast<TerminalMode>(mode);
  throw Error("the mode must be ansi16, ansi256 or truecolor");
}

std::string terminal_view(const Tableau& tableau, const TerminalOptions& options) {
  return cells_of(draw(tableau, checked_columns(options.columns)), options.mode);
}

std::string terminal_picture(const Graphic& graphic, const TerminalOptions& options) {
  if (covers(graphic)) return terminal_view({&graphic}, options);
  return cells_of(draw_close_up(graphic, checked_columns(options.columns)), options.mode);
}

}  // namespace bsx
