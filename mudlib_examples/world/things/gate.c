inherit OPENABLE;

void create() {
  ::create();
  set_name("gate");
  set_short("gate");
  set_long("It is oiled, and opens for anyone who asks.");
  draw_from("/models/gate.bsx");
}
