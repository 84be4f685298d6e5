inherit THING;

private string logs() {
  return bsx_encode(({
    // logs
    ({ "brown", 112,135, 112,143, 122,145, 133,145, 142,143, 142,135 }),
    // log ends
    ({ "indianred", 117,143, 115,145, 113,143, 113,138, 115,135, 117,137, 117,143, 129,143, 127,145,
       125,143, 125,138, 127,135, 129,137, 129,143, 141,143, 139,145, 137,143, 137,138, 139,135,
       141,137, 141,143, 129,143 }),
  }));
}

private string flame() {
  return bsx_encode(({
    // flames
    ({ "tomato", 115,143, 113,159, 117,175, 119,165, 123,183, 128,199, 130,181, 133,173, 136,183,
       140,161, 139,143 }),
    // core
    ({ "yellow", 119,143, 118,157, 122,155, 127,179, 131,159, 134,165, 135,143 }),
    // heart
    ({ "white", 124,143, 127,159, 130,143 }),
  }));
}

private mixed *frame(mapping how, int ms) {
  return ({ bsx_compose(({ bsx_transform(flame(), how), logs() })), ms });
}

void create() {
  ::create();
  set_name("fire");
  set_short("a fire");
  set_long("It crackles companionably.");
  draw(({
    frame(([]), 300),
    frame(([ "flip": 1, "move": ({ 0, -4 }) ]), 250),
    frame(([ "flip": 1 ]), 300),
  }));
}
