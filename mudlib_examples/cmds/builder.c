// The commands of builders, apart from gfx. A relative file name starts at the room's folder.

private string program_named(string word) {
  string here = base_name(environment(this_player()));
  string path = !word || word == "here" ? here : resolve_path(word, folder_of(here));
  if (path[<4..] == ".lpc") return path[0..<5];
  return path[<2..] == ".c" ? path[0..<3] : path;
}

private int may_write(string path) { return master()->valid_write(path, this_object(), "update"); }

// 0, with the reason told, if it does not load.
private object load(string file) {
  object ob;
  string failure;
  if (file_size(file + ".c") < 0 && file_size(file + ".lpc") < 0)
    failure = "there is no such file.";
  else
    failure = catch(ob = load_object(file));
  if (failure) reply("Cannot load " + file + ": " + failure);
  return failure ? 0 : ob;
}

private int is_player(object ob) { return base_name(ob) == PLAYER; }

// A room's stock goes with it, or each update would add another cat to the world.
private void clear_away(object old) {
  foreach (object ob in (old->query_stock() || ({})) + deep_inventory(old))
    if (ob && !(environment(ob) && is_player(environment(ob)))) destruct(ob);
  destruct(old);
}

int cmd_update(string word) {
  string file = program_named(word);
  object old = find_object(file), fresh, lobby;
  object *players = old ? filter(all_inventory(old), (: is_player :)) : ({});
  if (!may_write(file)) return reply("You may not change " + file + ".");
  if (old == this_object() || within(file, "/secure")) return reply("That takes a reboot.");
  lobby = new(ROOM);
  players->move(lobby);
  if (old) clear_away(old);
  fresh = load(file);
  if (fresh) reply("Updated " + file + ".");
  if (!fresh && sizeof(players)) fresh = load(START_ROOM);
  if (fresh) players->move(fresh);
  if (!sizeof(all_inventory(lobby))) destruct(lobby);
  players->look();
  return 1;
}

int cmd_clone(string word) {
  object ob = word && load(program_named(word));
  if (!ob) return word ? 1 : reply("Clone which file?");
  if (!function_exists("move", ob) || is_player(ob)) return reply("That is not a thing.");
  ob = new(file_name(ob));
  ob->move(environment(this_player()));
  this_player()->act("conjures " + ob->query_short() + ".");
  return reply("You conjure " + ob->query_short() + ".");
}

int cmd_dest(string word) {
  object room = environment(this_player()), ob = word && present(word, room);
  if (!ob || is_player(ob)) return reply("There is no such thing here.");
  if (!may_write(base_name(room)) && !may_write(base_name(ob)))
    return reply("Neither that nor this room is yours to change.");
  reply("You destruct " + ob->query_short() + ".");
  destruct(ob);
  return 1;
}

private int teleport(object room) {
  object me = this_player();
  if (!room) return 1;
  if (!function_exists("describe", room)) return reply("That is not a room.");
  me->act("vanishes.");
  me->move(room);
  me->act("appears.");
  me->look();
  return 1;
}

int cmd_goto(string word) {
  object body;
  if (!word) return reply("Go to which file or player?");
  body = ROSTER->query_body(lower_case(word));
  return teleport(body ? environment(body) : load(program_named(word)));
}

int cmd_home(string unused) {
  string home = HOMES + this_player()->query_account(), workshop = home + "/workshop";
  if (file_size(home) != -2) mkdir(home);
  if (file_size(workshop + ".c") < 0) write_file(workshop + ".c", read_file("/std/workshop.c"));
  return teleport(load(workshop));
}
