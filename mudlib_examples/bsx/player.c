// The player's part of BSX, for any mudlib. Inherit it in the body, then call:
//   bsx_request(this_object())     at logon, in whatever has the connection then
//   show_room()                    wherever the room is described
//   graphics_command(verb, args)   among the body's commands, or add_graphics_commands() once
// and define bsx_can_see(object ob) in the body, for the mudlib's darkness and invisibility.

#define RENDER_MODES ([ "16": "ansi16", "256": "ansi256", "truecolor": "truecolor" ])
#define STEP_DIRECTIONS ({ "n", "ne", "e", "se", "s", "sw", "w", "nw" })

// Saved with the body. Until the player chooses, no character art is sent: it would be noise to
// a screen reader.
private string graphics_choice;

// The object that has the connection. Override it where query_link() does not lead there.
protected object graphics_link() {
  return interactive(this_object()) ? this_object() : this_object()->query_link();
}

// How wide terminal pictures are.
protected int picture_columns() { return 64; }

// Override it to save the body at once.
protected void graphics_changed() {}

private int is_linked() { return objectp(graphics_link()) && interactive(graphics_link()); }

// Past write(), which many mudlibs wrap.
private void send_unwrapped(string text) {
  if (is_linked()) tell_object(graphics_link(), text);
}

// The options for bsx_render(), or 0 if this player is to get no pictures as text.
mapping query_render_options() {
  if (!RENDER_MODES[graphics_choice] || !is_linked() || bsx_client(graphics_link())) return 0;
  return ([ "mode": RENDER_MODES[graphics_choice], "columns": picture_columns() ]);
}

private int send_terminal_picture() {
  mapping options = query_render_options();
  if (options) send_unwrapped(bsx_render_view(graphics_link(), options));
  return !!options;
}

// `room` is for a body that sees another room than its environment, as a rider does.
varargs void show_room(object room) {
  room = room || environment(this_object());
  if (!room || !is_linked()) return;
  bsx_look(graphics_link(), this_object(), room);
  send_terminal_picture();
}

// For a first login.
void offer_graphics() {
  if (graphics_choice || !is_linked() || bsx_client(graphics_link())) return;
  send_unwrapped("For pictures in your terminal, type \"graphics 256\". The choices are 16,\n" +
                 "256, truecolor and off. With a screen reader, leave them off.\n");
}

private void choose_graphics(string choice) {
  if (choice != "off" && !RENDER_MODES[choice]) {
    send_unwrapped("Terminal pictures: " + (graphics_choice || "off") +
                   ". Type \"graphics\" and 16, 256, truecolor or off.\n");
    return;
  }
  graphics_choice = choice;
  graphics_changed();
  send_unwrapped("Terminal pictures: " + choice + ".\n");
  if (choice != "off" && !send_terminal_picture())
    send_unwrapped("They are left out while your client draws its own.\n");
}

// 1 if the verb was "graphics" or one of "micro_n" to "micro_nw". Steps come from held arrow keys,
// so they print nothing, even at a wall.
int graphics_command(string verb, string args) {
  if (verb == "graphics") choose_graphics(args);
  else if (verb[0..5] != "micro_" || member_array(verb[6..], STEP_DIRECTIONS) < 0) return 0;
  else if (environment(this_object())) bsx_step(this_object(), verb[6..]);
  return 1;
}

#ifndef __NO_ADD_ACTION__
private int graphics_action(string args) { return graphics_command(query_verb(), args); }

// Call it after enable_commands().
void add_graphics_commands() {
  add_action((: graphics_action :), "graphics");
  foreach (string direction in STEP_DIRECTIONS)
    add_action((: graphics_action :), "micro_" + direction);
}
#endif
