inherit THING;

void create() {
  ::create();
  set_name("rug");
  set_short("a rug");
  set_long("It has been walked over for a hundred years.");
  draw_from("/models/rug.bsx");
}
