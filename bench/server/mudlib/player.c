inherit "/thing";

private int x, y;

void logon() {
  enable_commands();
  add_action("do_ask", "ask");
  add_action("do_go", "go");
  add_action("do_step", "step");
  receive("ready\n");
}

void bsx_out(string bytes) { receive(bytes); }
mixed process_input(string line) { return bsx_baseline_input(this_object(), line); }

// "ask FILE FUNCTION 1 2" calls the function with these numbers, and prints its result.
int do_ask(string line) {
  string *words = explode(line, " ");
  mixed result = call_other(words[0], words[1], map(words[2..], (: to_int :))...);
  receive("=" + result + ";\n");
  return 1;
}

int do_go(string number) {
  move("/world"->room(to_int(number)));
  receive("A plain room with a few things in it. There are exits to the east and the west.\n");
  bsx_look(this_object());
  return 1;
}

void stand(int new_x, int new_y) { bsx_place(this_object(), x = new_x, y = new_y); }

int do_step(string unused) {
  stand((x + 1) % 16, y);
  return 1;
}
