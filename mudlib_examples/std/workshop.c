// The room that a new builder starts with. It has no picture, and nor has its goblin.

inherit ROOM;

private object make_goblin() {
  object goblin = new(CREATURE);
  goblin->set_name("goblin");
  goblin->set_short("a patient goblin");
  goblin->set_long("He has come to sit for his portrait.");
  return goblin;
}

void create() {
  ::create();
  set_short("A workshop");
  set_long("Bare walls wait for paint. Type \"gfx\" to see what you can do about that.");
  set_exits(([ "down": START_ROOM ]));
  stock((: make_goblin :));
}
