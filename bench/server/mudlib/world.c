// Builds rooms and times looks. It uses only the efuns that the baseline has too.
private object *rooms = ({});

// Covers the canvas. Its size varies with the number.
string graphic(int number, int polygons) {
  string hex = sprintf("%02X04%02X0000FF00FFFF00FF", polygons, number % 16);
  for (int polygon = 1; polygon < polygons; polygon++) {
    int points = 4 + (number + polygon) % 9;
    hex += sprintf("%02X%02X", points, polygon % 16);
    for (int point = 0; point < points; point++)
      hex += sprintf("%02X%02X", 110 + (number * 7 + point * 13) % 35, 127 + (polygon * point + number) % 70);
  }
  return hex;
}

object room(int number) { return rooms[number]; }

void build(int count, int things, int kinds) {
  for (int kind = 0; kind < kinds; kind++) bsx_set("/world/things/kind" + kind, graphic(kind, 8 + kind % 12));
  for (int number = sizeof(rooms); count > 0; number++, count--) {
    object made = new("/thing");
    if (number < 100) bsx_set("/world/rooms/room" + number, graphic(number, 16 + number % 16));
    bsx_use(made, "/world/rooms/room" + number % 100);
    for (int index = 0; index < things; index++) {
      object thing = new("/thing");
      bsx_use(thing, "/world/things/kind" + (number + index) % kinds);
      bsx_place(thing, index % 16, index / 16);
      thing->move(made);
    }
    rooms += ({ made });
  }
}

void pace(int ms) { bsx_baseline_pace(ms / 1000.0); }
void request() { bsx_request(this_player()); }
void put(int number) { this_player()->move(rooms[number]); }

void dress(int number, int kinds) {
  bsx_use(this_player(), "/world/things/kind" + number % kinds);
  this_player()->stand(number % 16, number % 8);
}

// In nanoseconds.
int timed_look(int number) {
  int start;
  put(number);
  receive("A plain room.\n");
  start = perf_counter_ns();
  bsx_look(this_player());
  return perf_counter_ns() - start;
}
