// What is on a client's screen, under which idents. Screens that show the same share one Layout,
// and copy it before they change it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bsx/stage/art.h"

namespace bsx {

struct Layout {
  struct Object {
    DefinitionPtr definition;
    std::uint64_t key;
    std::uint64_t fingerprint;
    std::uint8_t copy;
    Spot spot;
    // While a frame is made:
    bool is_wanted = true;     // the view has it
    bool is_drawn = false;     // the client has it, perhaps elsewhere
    bool is_in_place = false;  // and at `spot`
  };

  DefinitionPtr scene;
  std::vector<Object> objects;

  // The count of objects if it is not there. Views keep their order, so the guess is mostly right.
  std::size_t index_of(std::uint64_t key, std::uint64_t fingerprint, std::size_t guess) const {
    const auto is_it = [&](const Object& object) {
      return object.key == key && object.fingerprint == fingerprint;
    };
    if (guess < objects.size() && is_it(objects[guess])) return guess;
    return std::ranges::find_if(objects, is_it) - objects.begin();
  }

  bool has_scene(const Definition& other) const { return scene && scene->serial == other.serial; }
};

}  // namespace bsx
