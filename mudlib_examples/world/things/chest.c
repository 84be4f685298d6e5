inherit OPENABLE;

private string box() {
  return bsx_encode(({
    // box
    ({ "black", 113,127, 113,153, 141,153, 141,127 }),
    ({ "brown", 114,129, 114,151, 140,151, 140,129 }),
    // bands
    ({ "yellow", 116,129, 116,151, 119,151, 119,129, 135,129, 135,151, 138,151, 138,129 }),
  }));
}

private string lid() {
  return bsx_encode(({
    // lid
    ({ "black", 113,151, 114,164, 118,169, 136,169, 140,164, 141,151 }),
    ({ "indianred", 114,153, 115,163, 118,167, 136,167, 139,163, 140,153 }),
    // bands and lock
    ({ "yellow", 116,153, 116,165, 119,165, 119,153, 135,153, 135,165, 138,165, 138,153, 116,153,
       125,144, 125,157, 129,157, 129,144, 125,144 }),
    // keyhole
    ({ "black", 126,147, 126,152, 128,152, 128,147 }),
  }));
}

private string treasure() {
  return bsx_encode(({
    // lid
    ({ "black", 113,151, 112,178, 116,185, 138,185, 142,178, 141,151 }),
    ({ "indianred", 114,153, 113,177, 116,183, 138,183, 141,177, 140,153 }),
    // lining
    ({ "brown", 116,153, 115,177, 139,177, 138,153 }),
    // gold
    ({ "yellow", 115,152, 119,161, 124,160, 128,167, 133,161, 136,162, 139,152 }),
    // gem
    ({ "cyan", 121,157, 123,163, 125,157, 123,153 }),
    ({ "magenta", 130,157, 132,162, 134,157, 132,153 }),
  }));
}

void create() {
  ::create();
  set_name("chest");
  set_short("chest");
  set_long("It holds the innkeeper's savings. Looking is free.");
  draw(bsx_compose(({ box(), lid() })));
  draw(bsx_compose(({ box(), treasure() })), "open");
}
