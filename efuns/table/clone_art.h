// Pictures set on clones. They live in memory and end with the clone, since clone numbers start
// again at each boot. Most clones only repeat their blueprint's create(), and those get no picture
// of their own, so that they go on showing whatever a builder gives the blueprint.
#pragma once

#include <cstddef>
#include <string_view>

#include "efuns/table/call.h"

namespace bsx::efuns {

// What an object sets: one state, or with the state empty, a whole file.
struct Declaration {
  std::string_view state;
  std::size_t hash;
};

// Whether the clone is setting on itself just what its blueprint set, and has nothing else of its
// own. If so this is noted, and there is nothing more to do.
bool follows_blueprint(const Call& call, Thing& clone, const Declaration& declaration);

// What the clone has set so far, with what it shares with its blueprint.
Picture picture_so_far(const Call& call, const Thing& clone);

// A picture without states takes the clone's own away.
void give_own_picture(const Call& call, Thing& clone, Picture picture);

}  // namespace bsx::efuns
