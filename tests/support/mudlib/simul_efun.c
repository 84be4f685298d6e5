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
