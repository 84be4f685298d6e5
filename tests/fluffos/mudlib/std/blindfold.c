void wear(object body) { shadow(body); }
int bsx_can_see(object ob) { return ob != kept("coin"); }
