// What snippets build their worlds with.
mapping memory = ([]);

// keep() and kept() carry a value from one snippet to the next.
mixed keep(string key, mixed value) { return memory[key] = value; }
mixed kept(string key) { return memory[key]; }

// Loads `name`, which is a plain thing unless the test has written that file.
object make(string name) {
  string *parts = explode(name, "/");
  int i;
  if (file_size(name + ".c") < 0) {
    for (i = 0; i < sizeof(parts) - 1; i++) mkdir("/" + implode(parts[0..i], "/"));
    write_file(name + ".c", "inherit \"/std/thing\";\n");
  }
  return load_object(name);
}

// A new clone of `name`, inside `where` if that is given.
varargs object spawn(string name, object where) {
  object thing = new(file_name(make(name)));
  if (where) thing->move(where);
  return thing;
}

// A value as text that is the same on every driver.
string spell(mixed value) {
  string *parts = ({});
  mixed item;
  if (stringp(value)) return "\"" + value + "\"";
  if (objectp(value)) return file_name(value);
  if (arrayp(value)) {
    foreach (item in value) parts += ({ spell(item) });
    return "({" + implode(parts, ",") + "})";
  }
  if (!mapp(value)) return "" + value;
  foreach (item in keys(value)) parts += ({ spell(item) + ":" + spell(value[item]) });
  return "([" + implode(sort_array(parts, 1), ",") + "])";
}

// As in graphics.h.
string scene_graphic(int number) { return sprintf("0204030000FF00FFFF00FF03020000FF00%04X", number); }

string object_graphic(int number) {
  return sprintf("010406787F867F8%XA%X7%XA%X", number >> 12, number >> 8 & 15, number >> 4 & 15,
                 number & 15);
}

// /room/N, which shows scene_graphic(N).
object room(int number) {
  bsx_set("/room/" + number, scene_graphic(number));
  return make("/room/" + number);
}

// A clone of /obj/N, which shows object_graphic(N).
object thing_at(int number, object where, int x, int y) {
  object thing = spawn("/obj/" + number, where);
  bsx_set("/obj/" + number, object_graphic(number));
  bsx_place(thing, x, y);
  return thing;
}

void enter(object where) {
  ME->move(where);
  bsx_look(ME);
}
