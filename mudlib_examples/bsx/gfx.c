// The gfx command, for any mudlib: inherit it in a command file and call cmd_gfx() with the rest of
// the line. It does only what the master would let the builder who typed it do. That holds even
// where the command file itself has more rights, since gfx asks the master about the builder first.

// Who may use gfx at all. Most mudlibs settle that by the folder that the command is in.
protected int is_builder(object user) { return 1; }

// Who may query the whole store.
protected int is_admin(object user) {
  return !!master()->valid_write(file_name(master()) + ".c", user, "gfx");
}

// The body that a connection plays.
protected object body_of(object user) {
  mixed body = environment(user) ? user : user->query_body();
  return objectp(body) ? body : user;
}

#include "gfx/request.h"
#include "gfx/targets.h"
#include "gfx/changes.h"
#include "gfx/files.h"
#include "gfx/reports.h"
#include "gfx/editor.h"

// name: ({ function, fewest words, most words, options, usage, purpose })
private mapping builder_commands() {
  return ([
    "set": ({ (: gfx_set :), 1, ANY, ({ "state" }), "[TARGET] GRAPHIC [--state S]", "Give it a picture, in hex" }),
    "use": ({ (: gfx_use :), 2, 2, ({}), "TARGET NAME|none", "Give it a stored picture" }),
    "place": ({ (: gfx_place :), 2, 3, ({}), "THING X Y|free", "X 0-15, Y 0 (front) to 7" }),
    "show": ({ (: gfx_show :), 0, 1, ({ "state" }), "[TARGET] [--state S]", "What it shows, and why" }),
    "delete": ({ (: gfx_delete :), 1, 1, ({ "state" }), "TARGET [--state S]", "History is kept" }),
    "history": ({ (: gfx_history :), 0, 1, ({}), "[TARGET]", "Its revisions" }),
    "revert": ({ (: gfx_revert :), 1, 2, ({}), "[TARGET] REVISION", "Bring one back" }),
    "load": ({ (: gfx_load :), 1, 2, ({}), "TARGET [FILE]", "From a .bsx file" }),
    "save": ({ (: gfx_save :), 1, 2, ({ "force" }), "TARGET [FILE] [--force]", "To a .bsx file" }),
    "missing": ({ (: gfx_missing :), 0, 1, ({ "load" }), "[FOLDER] [--load]", "What is still undrawn" }),
    "move": ({ (: gfx_move :), 2, 2, ({}), "OLD NEW", "Rename a name or a folder" }),
    "log": ({ (: gfx_log :), 0, 1, ({ "author", "since", "limit" }),
              "[GLOB] [--author A] [--since DATE] [--limit N]", "Who changed what" }),
  ]);
}

private mapping admin_commands() {
  return ([
    "list": ({ (: gfx_list :), 0, 1, ({ "after" }), "[GLOB] [--after NAME]", "Stored names" }),
    "info": ({ (: gfx_info :), 0, 1, ({}), "[TARGET]", "One picture's record" }),
    "stats": ({ (: gfx_stats :), 0, 1, ({}), "[GLOB]", "Sizes and traffic" }),
    "clients": ({ (: gfx_clients :), 0, 0, ({}), "", "Who has a BSX client" }),
  ]);
}

private void explain(mapping commands) {
  foreach (string name in sort_array(keys(commands), 1))
    tell(sprintf("gfx %-32s  %s", name + " " + commands[name][4], commands[name][5]));
  tell("A TARGET is \"here\", the id of a thing, or a name such as /d/town/gate or");
  tell("./gate. Relative names and files start at this room's folder. Put quotes");
  tell("round a word that has a space in it.");
}

private void dispatch(string *words) {
  mapping commands = builder_commands() + (is_admin(gfx_user) ? admin_commands() : ([]));
  mixed *entry = sizeof(words) && commands[words[0]];
  if (!entry) {
    if (sizeof(words) && admin_commands()[words[0]]) refuse("Only an admin may do that.");
    explain(commands);
    return;
  }
  words = words[0..0] + take_options(words[1..], entry[3]);
  if (sizeof(words) - 1 < entry[1] || sizeof(words) - 1 > entry[2])
    refuse("Usage: gfx " + words[0] + " " + entry[4]);
  evaluate(entry[0], words[1..]);
}

int cmd_gfx(string line) {
  string *words = words_of(line || "");
  string failure;
  if (!begin_request(previous_object())) return 0;
  if (sizeof(words) > 1 && words[0] == "editor") serve_editor(words[1], words[2..]);
  else if (!is_builder(gfx_user)) tell(NO_BUILDER);
  else if (failure = catch(dispatch(words))) tell(cause_of(failure));
  return 1;
}
