// The commands that everyone has.

// What the player means by a word, in one place. What cannot be seen can still be felt in the hand.
private object find(string word, object place) {
  object me = this_player();
  foreach (object ob in all_inventory(place))
    if (word && ob->id(lower_case(word)) && (place == me || me->can_see(ob))) return ob;
  return 0;
}

private object find_nearby(string word) {
  return find(word, environment(this_player())) || find(word, this_player());
}

int cmd_look(string word) {
  object ob;
  if (!word) {
    this_player()->look();
    return 1;
  }
  if (word[0..2] == "at ") word = word[3..];
  ob = find_nearby(word);
  return reply(ob ? ob->query_long() : "You see no such thing.");
}

int cmd_go(string direction) {
  object me = this_player(), room = environment(me);
  string obstacle;
  if (!direction) return reply("Go where?");
  if (!room->query_exits()[direction]) return reply("You cannot go that way.");
  obstacle = room->query_obstacle(direction);
  if (obstacle) return reply(obstacle);
  me->walk(direction);
  me->look();
  return 1;
}

int cmd_get(string word) {
  object me = this_player(), ob = find(word, environment(me));
  if (!ob) return reply(word ? "You see no such thing." : "Get what?");
  if (!ob->is_portable()) return reply("You cannot carry " + ob->query_short() + ".");
  ob->move(me);
  me->act("takes " + ob->query_short() + ".");
  return reply("You take " + ob->query_short() + ".");
}

int cmd_drop(string word) {
  object me = this_player(), ob = find(word, me);
  if (!ob) return reply(word ? "You carry no such thing." : "Drop what?");
  ob->move(environment(me));
  me->act("drops " + ob->query_short() + ".");
  return reply("You drop " + ob->query_short() + ".");
}

int cmd_inventory(string unused) {
  object *carried = all_inventory(this_player());
  if (!sizeof(carried)) return reply("You carry nothing.");
  return reply("You carry " + list_of(carried->query_short()) + ".");
}

private int open_or_close(string verb, string word) {
  object ob = find_nearby(word);
  int open = verb == "open";
  if (!ob) return reply(word ? "You see no such thing." : capitalize(verb) + " what?");
  if (!function_exists("set_open", ob)) return reply("That does not " + verb + ".");
  if (ob->is_open() == open) return reply("It is " + (open ? "open" : "closed") + " already.");
  ob->set_open(open);
  this_player()->act(verb + "s the " + ob->query_name() + ".");
  return reply("You " + verb + " the " + ob->query_name() + ".");
}

int cmd_open(string word) { return open_or_close("open", word); }
int cmd_close(string word) { return open_or_close("close", word); }

int cmd_say(string text) {
  if (!text) return reply("Say what?");
  this_player()->act("says: " + text);
  return reply("You say: " + text);
}

int cmd_who(string unused) {
  string *titles = ({ "", ", builder", ", admin" });
  string *lines = map(ROSTER->query_bodies(),
                      (: "  " + $1->query_short() + $(titles)[$1->query_rank()] :));
  return reply("In the game:\n" + implode(sort_array(lines, 1), "\n"));
}

int cmd_avatar(string choice) {
  object me = this_player();
  string *avatars = programs_in(AVATARS);
  if (member_array(choice, avatars) < 0)
    return reply("You look like the " + me->query_avatar() + ". Type \"avatar\" and one of: " +
                implode(avatars, ", ") + ".");
  load_object(AVATARS + choice);
  me->set_avatar(choice);
  me->act("now looks like the " + choice + ".");
  return reply("You now look like the " + choice + ".");
}

int cmd_help(string unused) {
  string *pages = ({ "player", "builder", "admin" })[0..this_player()->query_rank()];
  write(implode(map(pages, (: read_file("/help/" + $1 + ".txt") :)), "\n"));
  return 1;
}

int cmd_quit(string unused) {
  reply("Goodbye.");
  this_player()->quit();
  return 1;
}
