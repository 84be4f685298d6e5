// A dot would end an ident, so this picture travels as /world/things/bottle*green.

inherit THING;

void create() {
  ::create();
  set_name("bottle");
  set_short("a green bottle");
  set_long("The letter inside reads: \"Wish you were here.\"");
  set_portable(1);
  draw(bsx_encode(({
    // glass
    ({ "black", 130,161, 130,152, 132,147, 132,127, 122,127, 122,147, 124,152, 124,161, 125,161,
       125,166, 129,166, 129,161 }),
    ({ "green", 127,159, 129,159, 129,151, 131,146, 131,129, 127,129, 123,129, 123,146, 125,151,
       125,159 }),
    // cork
    ({ "brown", 126,159, 126,164, 128,164, 128,159 }),
    // letter
    ({ "white", 125,132, 127,131, 129,144, 127,145 }),
    // ribbon
    ({ "tomato", 126,138, 128,136, 129,139, 126,140 }),
  })));
}
