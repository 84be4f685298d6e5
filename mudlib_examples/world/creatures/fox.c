// A wanderer. It only steps and moves: the module tells whoever is watching.

inherit CREATURE;

#define PACE_SECONDS 2
#define RANGE ({ ROOMS + "forest", ROOMS + "pass" })

private int westward;

private void turn_round() {
  westward = !westward;
  bsx_state(this_object(), westward ? "west" : "default");
}

private void roam() {
  mapping exits = environment()->query_exits();
  string *ways = filter(keys(exits), (: member_array($(exits)[$1], RANGE) >= 0 :));
  if (sizeof(ways)) walk(ways[random(sizeof(ways))]);
}

void wander() {
  string heading = ({ "n", "", "s" })[random(3)] + (westward ? "w" : "e");
  remove_call_out("wander");
  call_out("wander", PACE_SECONDS);
  if (!environment()) return;
  if (!random(20)) roam();
  else if (!bsx_step(this_object(), heading)) turn_round();
}

private string fox() {
  return bsx_encode(({
    // legs
    ({ "black", 118,127, 118,143, 121,143, 121,127, 123,127, 123,143, 125,143, 125,127, 131,127,
       131,143, 133,143, 133,127, 135,127, 135,143, 138,143, 138,127 }),
    // tail
    ({ "black", 119,145, 111,142, 102,145, 97,159, 104,169, 112,167, 119,156 }),
    ({ "tomato", 118,155, 112,165, 104,167, 98,159, 103,147, 111,144, 118,147 }),
    // tail tip
    ({ "white", 104,167, 98,159, 103,147, 105,153, 103,157, 106,160 }),
    // body
    ({ "black", 115,152, 120,159, 131,159, 133,167, 133,184, 134,184, 138,175, 139,175, 143,184,
       144,184, 145,170, 151,161, 150,154, 142,150, 139,137, 133,139, 123,139, 116,137 }),
    ({ "tomato", 117,139, 116,151, 120,157, 132,157, 134,167, 134,181, 138,173, 140,173, 143,181,
       144,169, 150,160, 149,156, 141,152, 138,139, 133,141, 123,141 }),
    // chest
    ({ "white", 149,157, 141,152, 138,140, 134,145, 135,159, 140,162 }),
    // eye, nose and ears
    ({ "black", 141,164, 141,168, 143,168, 143,164, 141,164, 148,158, 148,162, 151,162, 151,158,
       148,158, 135,171, 135,177, 137,172, 135,171, 148,158 }),
  }));
}

void create() {
  ::create();
  set_name("fox");
  set_short("a fox");
  set_long("He is busy, and it is no business of yours.");
  draw(fox());
  draw(bsx_transform(fox(), ([ "flip": 1 ])), "west");
  if (clonep(this_object())) call_out("wander", PACE_SECONDS);
}
