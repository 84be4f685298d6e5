// A room: its text, its exits, its light, and the things that it keeps in stock.

inherit DRAWN;

#define RESTOCK_SECONDS 300

private string short = "Nowhere", long = "There is nothing here yet.";
private mapping exits = ([]);
private int dark;
private mixed *makers = ({});
private object *made = ({});

void create() {}

void set_short(string text) { short = text; }
void set_long(string text) { long = text; }
void set_dark(int flag) { dark = flag; }

// ([ direction: file ]). A relative name starts at this room's folder, so an area can be moved.
void set_exits(mapping files) {
  exits = map(files, (: resolve_path($2, folder_of(base_name(this_object()))) :));
}

string query_short() { return short; }
mapping query_exits() { return exits + ([]); }

// Why an exit cannot be taken just now, or 0.
string query_obstacle(string direction) { return 0; }

// For query_obstacle(), where an exit has a door.
protected string closed(string id) {
  object door = present(id, this_object());
  return door && !door->is_open() ? "The " + id + " is closed." : 0;
}

int is_lit() { return !dark || member_array(1, deep_inventory(this_object())->gives_light()) >= 0; }

string describe(object viewer) {
  object *seen = filter(all_inventory() - ({ viewer }), (: $(viewer)->can_see($1) :));
  string ways = "Exits: " + (sizeof(exits) ? list_of(sort_array(keys(exits), 1)) : "none") + ".";
  if (!is_lit()) return "It is pitch dark. You need a light.\n" + ways;
  return short + "\n" + long + "\n" + ways +
         (sizeof(seen) ? "\nYou see " + list_of(seen->query_short()) + "." : "");
}

// Makes again whatever has been destructed.
void restock() {
  for (int i = 0; i < sizeof(makers); i++) {
    if (made[i]) continue;
    made[i] = stringp(makers[i]) ? new(makers[i]) : evaluate(makers[i]);
    made[i]->move(this_object());
  }
  remove_call_out("restock");
  call_out("restock", RESTOCK_SECONDS);
}

// What this room has made, wherever it is by now.
object *query_stock() { return made - ({ 0 }); }

private void assign_by_default(string id, mapping looks) {
  bsx_assign(this_object(), id, looks + (bsx_assignments(this_object())[id] || ([])));
}

// `maker` is a file to clone, or a function that returns an object. `looks` is a default for the
// thing's assignment. Unlike bsx_place() and bsx_use(), it gives way to a builder's gfx.
protected varargs void stock(mixed maker, mapping looks) {
  makers += ({ maker });
  made += ({ 0 });
  restock();
  if (looks) try_to_store((: assign_by_default, made[<1]->query_name(), looks :));
}
