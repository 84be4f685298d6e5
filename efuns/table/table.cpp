#include <algorithm>
#include <array>

#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

struct Row {
  Signature signature;
  Efun* run;
};

constexpr std::array rows{
    Row{{"bsx_ident", "string", 1, 1}, bsx_ident},
    Row{{"bsx_check", "string", 1, 1}, bsx_check},
    Row{{"bsx_encode", "string", 1, 1}, bsx_encode},
    Row{{"bsx_decode", "mixed *", 1, 1}, bsx_decode},
    Row{{"bsx_transform", "string", 2, 2}, bsx_transform},
    Row{{"bsx_compose", "string", 1, 1}, bsx_compose},
    Row{{"bsx_set", "void", 2, 3}, bsx_set},
    Row{{"bsx_get", "string", 1, 2}, bsx_get},
    Row{{"bsx_delete", "int", 1, 2}, bsx_delete},
    Row{{"bsx_list", "string *", 0, 2}, bsx_list},
    Row{{"bsx_info", "mapping", 1, 1}, bsx_info},
    Row{{"bsx_history", "mapping *", 1, 1}, bsx_history},
    Row{{"bsx_revert", "void", 2, 2}, bsx_revert},
    Row{{"bsx_move", "int", 2, 2}, bsx_move},
    Row{{"bsx_log", "mapping *", 0, 1}, bsx_log},
    Row{{"bsx_stats", "mapping", 0, 1}, bsx_stats},
    Row{{"bsx_export", "string", 1, 1}, bsx_export},
    Row{{"bsx_import", "void", 2, 2}, bsx_import},
    Row{{"bsx_assign", "void", 3, 3}, bsx_assign},
    Row{{"bsx_assignments", "mapping", 1, 1}, bsx_assignments},
    Row{{"bsx_model", "mapping", 1, 1}, bsx_model},
    Row{{"bsx_request", "void", 1, 1}, bsx_request},
    Row{{"bsx_client", "string", 1, 1}, bsx_client},
    Row{{"bsx_scene", "void", 2, 2}, bsx_scene},
    Row{{"bsx_show", "void", 4, 4}, bsx_show},
    Row{{"bsx_hide", "void", 2, 2}, bsx_hide},
    Row{{"bsx_view", "mapping", 1, 1}, bsx_view},
    Row{{"bsx_terminate", "void", 1, 1}, bsx_terminate},
    Row{{"bsx_look", "void", 1, 3}, bsx_look},
    Row{{"bsx_use", "void", 2, 2}, bsx_use},
    Row{{"bsx_place", "void", 3, 3}, bsx_place},
    Row{{"bsx_position", "int *", 1, 1}, bsx_position},
    Row{{"bsx_step", "int", 2, 2}, bsx_step},
    Row{{"bsx_state", "void", 2, 2}, bsx_state},
    Row{{"bsx_ambient", "void", 1, 2}, bsx_ambient},
    Row{{"bsx_update", "void", 1, 1}, bsx_update},
    Row{{"bsx_render", "string", 1, 2}, bsx_render},
    Row{{"bsx_render_view", "string", 1, 2}, bsx_render_view},
};

// The first rows are about the format alone, and work whatever the master or the store may do.
constexpr std::size_t format_rows = 6;

constexpr auto all_signatures = [] {
  std::array<Signature, rows.size()> all{};
  std::ranges::transform(rows, all.begin(), &Row::signature);
  return all;
}();

}  // namespace

std::span<const Signature> signatures() { return all_signatures; }

Value run_efun(Game& game, std::size_t efun, Object* caller,
               std::span<const Raw* const> arguments) {
  const Row& row = rows.at(efun);
  try {
    if (efun >= format_rows) game.start();
    game.turn.begin();
    return row.run(Call(game, row.signature.name, caller, arguments));
  } catch (const std::exception& error) {
    throw Error("{}: {}", row.signature.name, error.what());
  }
}

}  // namespace bsx::efuns
