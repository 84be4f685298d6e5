inherit "/player";

int bsx_can_see(object ob) { return 1; }
