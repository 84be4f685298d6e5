// Real clients disagree on almost everything but the commands' spelling. All that the server
// assumes of one is in this table, chosen by its #VER. docs/protocol.md has the evidence.
#pragma once

#include <cstddef>
#include <string_view>

#include "bsx/protocol/guard.h"

namespace bsx {

inline constexpr std::size_t max_objects_in_view = 32;

struct ClientKind {
  std::size_t max_objects = max_objects_in_view;
  bool scene_clears_objects = true;
  bool show_again_moves = true;  // else a second @VIO draws the object twice
  bool loses_removals = false;   // an @RMO that comes while its object is undefined
  Escape escape = Escape::where_needed;

  // Its cache, in definitions. A client that we cannot tell is taken to have both kinds.
  std::size_t oldest_out = 0;       // scenes and objects together
  bool keeps_shown = true;          // when it puts out the oldest
  std::size_t least_drawn_out = 0;  // of scenes, and again of objects
};

const ClientKind& client_kind(std::string_view version);

}  // namespace bsx
