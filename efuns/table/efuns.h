// Every efun, under its LPC name. table.cpp has their signatures, and docs/efuns.md their manual.
#pragma once

#include <cstddef>
#include <span>

#include "efuns/module.h"
#include "efuns/table/call.h"

namespace bsx::efuns {

// Throws Error, whose text starts with the efun's name.
Value run_efun(Game& game, std::size_t efun, Object* caller, std::span<const Raw* const> arguments);

using Efun = Value(const Call& call);

// format.cpp
Efun bsx_ident, bsx_check, bsx_encode, bsx_decode, bsx_transform, bsx_compose;
// changes.cpp
Efun bsx_set, bsx_import, bsx_delete, bsx_revert, bsx_move, bsx_assign;
// queries.cpp
Efun bsx_get, bsx_export, bsx_info, bsx_model, bsx_assignments, bsx_list, bsx_history, bsx_log,
    bsx_stats;
// views.cpp
Efun bsx_request, bsx_client, bsx_terminate, bsx_look, bsx_scene, bsx_show, bsx_hide, bsx_view;
// objects.cpp
Efun bsx_use, bsx_state, bsx_ambient, bsx_update, bsx_place, bsx_position, bsx_step;
// terminal.cpp
Efun bsx_render, bsx_render_view;

// What the player in the first argument is meant to see. Black if it is not interactive.
Sight sight_of_player(const Call& call);

}  // namespace bsx::efuns
