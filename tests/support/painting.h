// What a player would see on a client's canvas.
#pragma once

#include <compare>
#include <iosfwd>
#include <string>
#include <vector>

namespace bsx::test {

struct Figure {
  std::string graphic;  // hex
  int x = 0, y = 0;
  auto operator<=>(const Figure&) const = default;
};

struct Painting {
  std::string scene;            // hex; empty if none was painted
  std::vector<Figure> objects;  // sorted, since clients differ in the order within a row
  bool shows_through = false;   // something of an earlier picture may still be on the canvas
  bool incomplete = false;      // something that is shown had no definition
  bool operator==(const Painting&) const = default;

  // A whole and clean painting, with the objects in any order.
  static Painting of(std::string scene, std::vector<Figure> objects = {});
};

std::ostream& operator<<(std::ostream& out, const Figure& figure);
std::ostream& operator<<(std::ostream& out, const Painting& painting);

}  // namespace bsx::test
