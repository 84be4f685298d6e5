// Frames play only while someone watches, and a client downloads each of them once.

inherit THING;

int gives_light() { return 1; }

private string stand() {
  return bsx_encode(({
    // stick
    ({ "black", 125,138, 124,197, 123,197, 121,213, 133,213, 131,197, 130,197, 129,138, 134,129,
       133,127, 121,127, 120,129 }),
    ({ "brown", 126,129, 125,201, 129,201, 128,129 }),
    // basket and foot
    ({ "lightgrey", 122,211, 132,211, 130,199, 124,199, 122,211, 122,129, 126,137, 128,137, 132,129,
       122,129 }),
  }));
}

private string flame() {
  return bsx_encode(({
    // flame
    ({ "tomato", 123,211, 121,221, 123,231, 124,225, 126,237, 129,247, 129,235, 132,227, 133,219,
       131,211 }),
    // core
    ({ "yellow", 125,211, 124,219, 127,233, 130,220, 129,211 }),
    // heart
    ({ "white", 126,211, 127,221, 128,211 }),
  }));
}

private mixed *frame(mapping how, int ms) {
  return ({ bsx_compose(({ bsx_transform(flame(), how), stand() })), ms });
}

void create() {
  ::create();
  set_name("torch");
  set_short("a flickering torch");
  set_long("The dragon lights it each morning, from across the room.");
  draw(({
    frame(([]), 180),
    frame(([ "flip": 1, "move": ({ 0, -2 }) ]), 140),
    frame(([ "move": ({ 0, -5 }) ]), 160),
    frame(([ "flip": 1 ]), 200),
  }));
}
