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
#include "gfx/areas.h"
#include "gfx/reports.h"
#include "gfx/editor.h"

#define USAGE_COLUMNS 35

// Each is ({ usage, purpose, function, fewest words, most words }). The usage names the options.
private mixed *builder_commands() {
  return ({
    ({ "set [TARGET] GRAPHIC [--state S]", "Give it a picture, in hex", (: gfx_set :), 1, ANY }),
    ({ "use TARGET NAME|none [--in FOLDER]", "Give it a stored picture", (: gfx_use :), 2, 2 }),
    ({ "place THING X Y|free", "X 0-15, Y 0 (front) to 7", (: gfx_place :), 2, 3 }),
    ({ "adjust TARGET [--scale PERCENT] [--flip] [--move DX,DY] [--state S]", "Resize or turn it",
       (: gfx_adjust :), 1, 1 }),
    ({ "show [TARGET] [--state S]", "What it shows, and why", (: gfx_show :), 0, 1 }),
    ({ "delete TARGET [--state S]", "Take its picture away", (: gfx_delete :), 1, 1 }),
    ({ "history [TARGET]", "List its revisions", (: gfx_history :), 0, 1 }),
    ({ "revert [TARGET] REVISION", "Bring one back", (: gfx_revert :), 1, 2 }),
    ({ "load TARGET [FILE]", "Read a .bsx file", (: gfx_load :), 1, 2 }),
    ({ "save TARGET [FILE] [--force]", "Write a .bsx file", (: gfx_save :), 1, 2 }),
    ({ "missing [FOLDER] [--load]", "What is still undrawn", (: gfx_missing :), 0, 1 }),
    ({ "move OLD NEW", "Rename a name or a folder", (: gfx_move :), 2, 2 }),
    ({ "log [GLOB] [--author A] [--since DATE] [--limit N]", "Who changed what",
       (: gfx_log :), 0, 1 }),
  });
}

private mixed *admin_commands() {
  return ({
    ({ "list [GLOB] [--after NAME]", "Stored names", (: gfx_list :), 0, 1 }),
    ({ "info [TARGET]", "One picture's record", (: gfx_info :), 0, 1 }),
    ({ "stats [GLOB]", "Sizes and traffic", (: gfx_stats :), 0, 1 }),
    ({ "clients", "Who has a BSX client", (: gfx_clients :), 0, 0 }),
  });
}

private mixed *command_in(mixed *commands, string *words) {
  foreach (mixed *entry in commands)
    if (sizeof(words) && explode(entry[0], " ")[0] == words[0]) return entry;
  return 0;
}

private void explain_command(string usage, string purpose) {
  if (strlen(usage) > USAGE_COLUMNS) tell("gfx " + usage);
  tell(sprintf("%-*s  %s", USAGE_COLUMNS + 4, strlen(usage) > USAGE_COLUMNS ? "" : "gfx " + usage,
               purpose));
}

private void explain() {
  foreach (mixed *entry in builder_commands() + (is_admin(gfx_user) ? admin_commands() : ({})))
    explain_command(entry[0], entry[1]);
  tell("A TARGET is \"here\", the id of a thing, or a name such as /d/town/gate or");
  tell("./gate. Relative names and files start at this room's folder. Put quotes");
  tell("round a word that has a space in it.");
}

private void dispatch(string *words) {
  mixed *entry = command_in(builder_commands() + admin_commands(), words);
  if (!entry) {
    if (sizeof(words) && words[0] != "help") tell("There is no \"gfx " + words[0] + "\". There are:");
    explain();
    return;
  }
  if (command_in(admin_commands(), words) && !is_admin(gfx_user))
    refuse("Only an admin may do that.");
  words = take_options(words[1..], entry[0]);
  if (sizeof(words) < entry[3] || sizeof(words) > entry[4]) refuse("Usage: gfx " + entry[0]);
  evaluate(entry[2], words);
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
