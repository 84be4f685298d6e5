// Rooms in which things are cloned, moved, redrawn and destructed without end. A room holds at most
// 7 visitors and 8 things, which the smallest client can show.
object *rooms = ({});
mapping held_until = ([]);
int drawings;

// A room that is being checked is held still, so that no later change can mend a wrong picture.
int is_held(object room) { return held_until[file_name(room)] > time(); }

string account(object room) {
  held_until[file_name(room)] = time() + 2;
  return scene_graphic(member_array(room, rooms) % 100) +
         implode(map(all_inventory(room), (: $1->account() :)), "");
}

object vacant_room() {
  object room = rooms[random(sizeof(rooms))];
  return sizeof(filter(all_inventory(room), (: living($1) :))) < 7 ? room : 0;
}

object new_room(int number) {
  object room = new("/std/thing");
  bsx_use(room, "/room/" + number % 100);
  return room;
}

void reload(int number) {
  object old = rooms[number], ob;
  rooms[number] = new_room(number);
  foreach (ob in all_inventory(old)) ob->move(rooms[number]);
  destruct(old);
}

void add_thing(object room) {
  object thing = new("/piece");
  if (random(10)) thing->wear(random(100));
  else thing->hide();
  thing->stand();
  thing->move(room);
}

void change(int number) {
  object *things = filter(all_inventory(rooms[number]), (: !living($1) :)), thing;
  int dice = random(20);
  if (is_held(rooms[number])) return;
  if (dice < 8 || !sizeof(things)) {
    if (sizeof(things) < 8) add_thing(rooms[number]);
    return;
  }
  thing = things[random(sizeof(things))];
  if (dice < 15) destruct(thing);
  else if (dice < 17) thing->stand();
  else if (dice < 19) thing->draw(100 + drawings++ % 60000);
  else reload(number);
}

void churn() {
  int count;
  call_out_walltime("churn", 0.1);
  for (count = 0; count < 15; count++) change(random(sizeof(rooms)));
}

void create() {
  int number, count;
  for (number = 0; number < 100; number++) {
    bsx_set("/room/" + number, scene_graphic(number));
    bsx_set("/art/" + number, object_graphic(number));
  }
  bsx_set("/secret", object_graphic(65535));
  for (number = 0; number < ROOMS; number++) {
    rooms += ({ new_room(number) });
    for (count = 0; count < 5; count++) add_thing(rooms[number]);
  }
  churn();
}
