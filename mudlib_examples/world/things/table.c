inherit THING;

void create() {
  ::create();
  set_name("table");
  set_short("a table");
  set_long("Solid oak. You will have to go round it.");
  draw_from("/models/table.bsx");
}
