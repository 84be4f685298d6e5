#include "tests/support/graphics.h"

#include <fmt/core.h>

#include "tests/support/client_graphic.h"

namespace bsx::test {

std::string scene_graphic(int number) {
  return fmt::format("0204030000FF00FFFF00FF03020000FF00{:04X}", number);
}

std::string object_graphic(int number) {
  const std::string digits = fmt::format("{:04X}", number);
  return fmt::format("010406787F867F8{}A{}7{}A{}", digits[0], digits[1], digits[2], digits[3]);
}

std::string full_graphic(int number) {
  std::string hex = "20";
  for (int polygon = 0; polygon < 32; ++polygon) {
    hex += fmt::format("20{:02X}{:04X}", polygon % 16, number);
    for (int point = 1; point < 32; ++point) {
      hex += fmt::format("{:02X}{:02X}", 112 + point, 128 + polygon + point % 2);
    }
  }
  return hex;
}

std::string over_backdrop(const std::string& graphic) {
  const int polygons = hex_pair(graphic, 0);
  if (polygons == 32) return graphic;
  return fmt::format("{:02X}{}{}", polygons + 1, backdrop_scene.substr(2), graphic.substr(2));
}

}  // namespace bsx::test
