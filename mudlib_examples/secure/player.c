// A player's body: what it sees, hears and keeps, and the way from a typed line to a command.

inherit CREATURE;
inherit "/bsx/player";

#define LINK_DEAD_SECONDS 600
#define DEFAULT_COLUMNS 80
#define MIN_COLUMNS 20

// The command files that each rank adds. Everyone reaches gfx, which turns players away itself.
#define COMMANDS ({ ({ "/cmds/player", "/cmds/gfx" }), ({ "/cmds/builder" }), ({ "/cmds/admin" }) })

#define ALIASES ([ "l": "look", "i": "inventory", "take": "get", "examine": "look", \
  "n": "go north", "e": "go east", "s": "go south", "w": "go west", "u": "go up", "d": "go down", \
  "north": "go north", "east": "go east", "south": "go south", "west": "go west", \
  "up": "go up", "down": "go down" ])

private nosave string account;
private nosave int columns = DEFAULT_COLUMNS;
private string avatar, last_room;

string query_account() { return account; }
int query_rank() { return ACCOUNTS->query_rank(account); }
string query_avatar() { return avatar; }

string query_short() {
  return ::query_short() + (interactive(this_object()) ? "" : " (asleep)");
}

void hear(string text) {
  if (!interactive(this_object())) return;
  foreach (string line in explode(text, "\n"))
    receive(strlen(line) < columns ? line + "\n" : wrap(line, columns - 1));
}

// Text and pictures go by this one rule, so neither gives away what the other hides.
int can_see(object ob) {
  object room = environment();
  if (!room || !room->is_lit()) return 0;
  return !ob->is_invisible() || member_array(1, all_inventory()->reveals_the_invisible()) >= 0;
}

int bsx_can_see(object ob) { return can_see(ob); }

void look() {
  show_room();
  hear(environment()->describe(this_object()));
}

private string save_file() { return SAVES + "player-" + account; }

private void save() {
  if (environment()) last_room = base_name(environment());
  save_object(save_file());
}

void set_avatar(string choice) {
  avatar = choice;
  bsx_use(this_object(), AVATARS + avatar);
  save();
}

void quit() {
  save();
  foreach (object thing in all_inventory()) thing->move(environment());
  act("leaves the game.");
  destruct(this_object());
}

protected void window_size(int width, int height) {
  if (width >= MIN_COLUMNS) columns = width;
}

protected int picture_columns() { return min(({ ::picture_columns(), columns - 1 })); }

protected void graphics_changed() { save(); }

// What a player types is shown to others, so it loses every control character.
protected string process_input(string line) {
  string clean = "";
  foreach (int c in line) clean += c < ' ' || (c >= 0x7F && c <= 0x9F) ? " " : sprintf("%c", c);
  return trim(clean);
}

private int run_command(string args) {
  string verb = query_verb();
  if (ALIASES[verb] && sscanf(ALIASES[verb], "%s %s", verb, args) != 2) verb = ALIASES[verb];
  if (graphics_command(verb, args)) return 1;
  foreach (string *files in COMMANDS[0..query_rank()])
    foreach (string file in files)
      if (function_exists("cmd_" + verb, load_object(file)))
        return call_other(file, "cmd_" + verb, args);
  return notify_fail("What? Type \"help\" for the commands.\n");
}

private void greet_newcomer() {
  hear("\nYou look like the " + avatar + "; \"avatar\" shows the other choices, and \"help\" " +
       "the commands.");
  if (query_rank() == RANK_ADMIN) hear("Yours is the first account, so you are the admin.");
  offer_graphics();
}

private void arrive(string name) {
  string *avatars = programs_in(AVATARS);
  int is_new;
  account = name;
  catch(is_new = !restore_object(save_file()));  // a damaged file must not lock its player out
  set_name(name);
  set_short(capitalize(name));
  set_long(capitalize(name) + " is a visitor to Gullhaven, like you.");
  enable_commands();
  add_action((: run_command :), "", 1);
  if (!last_room || catch(move(load_object(last_room))) || !environment())
    move(load_object(START_ROOM));
  ROSTER->join();  // before act() and look(), which run builders' code and may fail
  set_avatar(member_array(avatar, avatars) >= 0 ? avatar : avatars[random(sizeof(avatars))]);
  act("enters the game.");
  look();
  if (is_new) greet_newcomer();
}

void enter_game(string name, int width) {
  if (base_name(previous_object()) != LOGIN) return;
  window_size(width, 0);
  receive("\n");
  if (!account) {
    arrive(name);
    return;
  }
  remove_call_out("quit");
  hear("You are back where you left off.");
  act("wakes up.");
  look();
}

protected void net_dead() {
  save();
  act("falls asleep.");
  call_out("quit", LINK_DEAD_SECONDS);
}
