#include "bsx/render/terminal.h"

#include <gmock/gmock.h>

#include <random>
#include <set>
#include <sstream>

#include "bsx/format/error.h"

namespace bsx {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// A terminal that keeps two pixels for each cell, each as the parameters of its colour, and fails
// the test at a colour that changes nothing.
class Screen {
 public:
  explicit Screen(const std::string& text) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      EXPECT_TRUE(line.ends_with("\x1B[0m"));
      rows.resize(rows.size() + 2);
      fore_ = back_ = "";
      read(std::string_view(line).substr(0, line.size() - 4));
    }
  }

  std::vector<std::vector<std::string>> rows;

 private:
  void read(std::string_view line) {
    const auto take = [&](std::string_view start) {
      return line.starts_with(start) && (line.remove_prefix(start.size()), true);
    };
    while (!line.empty()) {
      if (take(" ")) {
        put(back_, back_);
      } else if (take("▀")) {
        put(fore_, back_);
      } else if (take("▄")) {
        put(back_, fore_);
      } else {
        ASSERT_TRUE(take("\x1B["));
        select(std::string(line.substr(0, line.find('m'))));
        line.remove_prefix(line.find('m') + 1);
      }
    }
  }

  void select(const std::string& parameters) {
    std::istringstream numbers(parameters);
    const auto next = [&] {
      std::string number;
      return std::getline(numbers, number, ';') ? std::stoi(number) : -1;
    };
    for (int code = next(); code >= 0; code = next()) {
      const bool behind = code / 10 == 4 || code / 10 == 10;
      std::string colour = std::to_string(behind ? code - 10 : code);
      if (code % 10 == 8)
        for (int left = next() == 2 ? 3 : 1; left > 0; --left)
          colour += ";" + std::to_string(next());
      EXPECT_NE(std::exchange(behind ? back_ : fore_, colour), colour);
    }
  }

  void put(const std::string& upper, const std::string& lower) {
    rows[rows.size() - 2].push_back(upper);
    rows.back().push_back(lower);
  }

  std::string fore_, back_;
};

Graphic confetti() {
  std::mt19937 dice(7);
  std::vector<Polygon> polygons = Graphic::filled(3).polygons();
  for (Colour number = 1; number < 32; ++number) {
    polygons.push_back({Colour(number % 16), std::vector<Point>(3)});
    for (Point& point : polygons.back().points)
      point = {std::uint8_t(dice()), std::uint8_t(dice())};
  }
  return Graphic::encode(polygons);
}

TEST(Terminal, ShowsEachPixelOfTheView) {
  const Graphic scene = confetti(), thing = Graphic::parse("01030E7F7F9F7F8FC0");
  const Tableau view{&scene, {{&thing, {4, 2}}}};
  const Raster raster = draw(view, 80);
  const Screen screen(terminal_view(view, {80, TerminalMode::truecolor}));
  ASSERT_EQ(screen.rows.size(), 40);
  for (int y = 0; y < 40; ++y) {
    ASSERT_EQ(screen.rows[y].size(), 80);
    for (int x = 0; x < 80; ++x) {
      const auto& [name, red, green, blue] = palette[raster.at(x, y)];
      ASSERT_EQ(screen.rows[y][x], fmt::format("38;{};{};{}", red, green, blue));
    }
  }
}

TEST(Terminal, HasAQuarterAsManyRowsAsColumnsInEachMode) {
  for (const char* mode : {"ansi16", "ansi256", "truecolor"}) {
    for (const int columns : {8, 31, 64, 78, 256}) {
      const Screen screen(terminal_picture(confetti(), {columns, terminal_mode_named(mode)}));
      ASSERT_EQ(screen.rows.size(), columns / 4 * 2);
      EXPECT_EQ(screen.rows.back().size(), columns);
    }
  }
}

TEST(Terminal, EachModeUsesItsOwnCodes) {
  const Graphic blue = Graphic::filled(1);
  const auto line = [](const std::string& code) { return "\x1B[" + code + "m        \x1B[0m\n"; };
  EXPECT_EQ(terminal_picture(blue, {8, TerminalMode::ansi16}), line("44") + line("44"));
  EXPECT_EQ(terminal_picture(blue, {8, TerminalMode::ansi256}), line("48;5;21") + line("48;5;21"));
  EXPECT_EQ(terminal_view({}, {8, TerminalMode::ansi16}), line("40") + line("40"));
}

TEST(Terminal, The256ColoursTellThePaletteApart) {
  std::set<std::string> looks;
  for (Colour colour = 0; colour < 16; ++colour)
    looks.insert(terminal_picture(Graphic::filled(colour)));
  EXPECT_EQ(looks.size(), 16);
}

TEST(Terminal, ShowsASmallObjectCloseUp) {
  const Screen screen(
      terminal_picture(Graphic::parse("0104017B7F837F839F7B9F"), {64, TerminalMode::ansi16}));
  EXPECT_EQ(screen.rows[2][32], "34");
  EXPECT_EQ(screen.rows[29][32], "34");
  EXPECT_EQ(screen.rows[16][10], "37");
}

TEST(Terminal, RefusesWhatItCannotDo) {
  for (const std::int64_t columns :
       {std::int64_t{7}, std::int64_t{257}, (std::int64_t{1} << 32) + 64})
    EXPECT_THAT([&] { terminal_view({}, {columns}); }, ThrowsMessage<Error>(HasSubstr("8 to 256")));
  EXPECT_THAT([] { terminal_mode_named("vga"); }, ThrowsMessage<Error>(HasSubstr("truecolor")));
}

}  // namespace
}  // namespace bsx
