// A thing that opens. Its picture has a state "open".

inherit THING;

private int open;

int is_open() { return open; }

void set_open(int flag) {
  open = flag;
  bsx_state(this_object(), open ? "open" : "default");
}

// set_short() takes the bare noun.
string query_short() { return (open ? "an open " : "a closed ") + ::query_short(); }
