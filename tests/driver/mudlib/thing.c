// A thing that can be a room, a container or a creature, and notes what happens to it.
private string name = "thing";
mixed *events = ({});

varargs void create(string given) {
  if (given) name = given;
}
string query_name() { return name; }
int id(string text) { return text == name; }

void init() { events += ({ "init by " + this_player()->query_name() }); }
void catch_tell(string text) { events += ({ text }); }

mixed *take_events() {
  mixed *all = events;
  events = ({});
  return all;
}

void move(mixed to) { move_object(to); }
void speak(string text, mixed deaf) { deaf ? say(text, deaf) : say(text); }
int perform(string line) { return command(line) > 0; }
object look_for(mixed what) { return present(what); }
object caller() { return previous_object(); }

void wake() {
  enable_commands();
}
