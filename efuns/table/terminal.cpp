// The efuns that draw in text, for clients that know no BSX.
#include "bsx/render/terminal.h"

#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

TerminalOptions terminal_options(const Call& call) {
  TerminalOptions options;
  for (const auto& [key, value] : call.argument(1, "the options").options({"columns", "mode"})) {
    if (key == "columns")
      options.columns = value.integer(min_terminal_columns, max_terminal_columns);
    else
      options.mode = terminal_mode_named(value.string());
  }
  return options;
}

}  // namespace

Value bsx_render(const Call& call) {
  const TerminalOptions options = terminal_options(call);
  const Outfit outfit = call.readable_outfit(call.subject(0));
  if (!outfit.art) return {};
  return {terminal_picture(outfit.pose->first().graphic(), options)};
}

Value bsx_render_view(const Call& call) {
  const TerminalOptions options = terminal_options(call);
  const Sight sight = sight_of_player(call);
  View view;
  sight.to_view(call.game.stage, call.host.now(), view);
  Tableau tableau{&view.scene->graphic()};
  for (const View::Object& object : view.objects)
    tableau.objects.push_back({&object.drawing->graphic(), object.spot});
  return {terminal_view(tableau, options)};
}

}  // namespace bsx::efuns
