// A thing that lives. Rooms clone this very file for creatures that need no code of their own.

inherit THING;

void create() {
  ::create();
  enable_commands();
}

// Tells the others in the room: act("yawns.")
void act(string deed) {
  string name = capitalize(query_short());
  if (!environment()) return;
  foreach (object other in all_inventory(environment()) - ({ this_object() }))
    other->hear((other->can_see(this_object()) ? name : "Someone") + " " + deed);
}

// Takes an exit that the room has.
void walk(string direction) {
  object destination = load_object(environment()->query_exits()[direction]);
  act("goes " + direction + ".");
  move(destination);
  act("arrives.");
}
