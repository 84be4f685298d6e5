// A map object as its file describes it, whichever layout that has: entities, each with a sprite
// and a shape for each of its states.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/model/extent.h"

namespace bsx {

struct Shape {
  std::vector<Cube> cubes;  // at least one
  bool solid = true;
  Corner offset;  // of the sprite

  Box box() const { return *box_around(cubes); }
};

// A path from the data root, and the line of the file that names it.
struct SpritePath {
  std::string path;
  int line = 0;
};

struct Entity {
  std::map<std::string, Shape, std::less<>> shapes;  // by state; at least one
  SpritePath sprite;                                 // the path may be empty

  // An entity that lacks a state stays as it is, such as the posts of a gate that opens.
  const Shape& shape(std::string_view state) const { return entry_for_state(shapes, state).second; }
};

struct MapObject {
  std::vector<Entity> entities;  // at least one

  // The distinct names, sorted.
  std::vector<std::string> states() const;
  std::vector<Cube> solids(std::string_view state) const;

  // These take in all states.
  std::size_t cube_count() const;
  Box bounds() const;
  Size solid_size() const;
};

}  // namespace bsx
