inherit "/piece";

int bsx_can_see(object ob) { return !ob->is_secret(); }

void logon() {
  enable_commands();
  add_action("walk", "walk");
  add_action("step", "step");
  add_action("say_it", "say");
  add_action("read_book", "read");
  add_action("check", "check");
  wear(random(20));
  stand();
  bsx_request(this_object());
}

void net_dead() { destruct(this_object()); }

// Nobody hears a player's words before the guard is up.
int walk(string rest) {
  object room = bsx_client(this_object()) && "/world"->vacant_room();
  if (room) move(room);
  if (environment(this_object())) bsx_look(this_object());
  return 1;
}

void bsx_enabled(string version) {
  while (!environment(this_object())) walk(0);
}

int step(string rest) {
  stand();
  return 1;
}

int say_it(string words) {
  if (environment(this_object())) tell_room(environment(this_object()), words + "\n");
  return 1;
}

int read_book(string rest) {
  int page;
  for (page = 0; page < 150; page++) write(repeat_string("word ", 200) + "\n");
  return 1;
}

int check(string rest) {
  if (environment(this_object())) write("[" + "/world"->account(environment(this_object())) + "]\n");
  return 1;
}
