inherit "/std/thing";

void hide(int hidden) { set_hide(hidden); }
