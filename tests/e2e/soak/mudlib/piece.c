// Notes what it tells the module, so that the test has an account of the picture that owes the
// module nothing.
inherit "/std/thing";

string graphic;  // 0 for what no visitor may see
int x, y;

void stand() {
  x = random(16);
  y = random(8);
  bsx_place(this_object(), x, y);
}

void wear(int number) {
  graphic = object_graphic(number);
  bsx_use(this_object(), "/art/" + number);
}

void draw(int number) {
  graphic = object_graphic(number);
  bsx_set(this_object(), graphic);
}

void hide() { bsx_use(this_object(), "/secret"); }
int is_secret() { return !graphic; }
string account() { return graphic ? sprintf(" %s %d %d", graphic, x, y) : ""; }
