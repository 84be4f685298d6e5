// Part of gfx.c: the commands that work on a whole folder.

// The names of the LPC files in a folder and below it.
private string *programs_under(string folder) {
  string *names = ({});
  if (folder != "/") folder += "/";
  if (!may_read(folder)) return names;
  foreach (mixed *entry in get_dir(folder, -1) || ({})) {
    string path = folder + entry[0], name = without_source_suffix(path);
    if (entry[0][0] == '.') continue;
    if (entry[1] == IS_FOLDER) names += programs_under(path);
    else if (name != path && may_read(path)) names += ({ name });
  }
  return names;
}

private string *programs_in_folder(string folder) {
  require_read(folder == "/" ? folder : folder + "/");
  if (folder != "/" && file_size(folder) != IS_FOLDER) refuse("There is no folder " + folder + ".");
  return programs_under(folder);
}

// The ids of a room's undrawn things, but for those whose own file is in `folder` and so is listed.
private string *undrawn_ids(object room, string folder) {
  string *ids = ({});
  foreach (object thing in things_among(filter(all_inventory(room), (: !bsx_info($1) :)))) {
    string id = guess_id(thing);
    if (strsrch(base_name(thing), folder + "/") != 0 || !has_own_file(thing, id, room))
      ids = ids - ({ id }) + ({ id });
  }
  return ids;
}

// Loading runs other people's code, so it waits to be asked for.
private void gfx_missing(string *words) {
  string folder = path_of(sizeof(words) ? words[0] : ".");
  string *names = programs_in_folder(folder), *lines = ({});
  int unloaded;
  foreach (string name in names) {
    object ob = find_object(name);
    if (!ob && gfx_options["load"] && catch(ob = load_object(name))) tell(name + " does not load.");
    if (!bsx_info(ob || name)) lines += ({ name });
    if (ob) lines += map(undrawn_ids(ob, folder), (: $(name) + ": " + $1 :));
    else unloaded++;
  }
  foreach (string line in lines) tell(line);
  tell(sizeof(lines) + " undrawn in " + folder + " (" + count_of(sizeof(names), "file") + ").");
  if (unloaded && !gfx_options["load"])
    tell("Not loaded, so not looked into: " + count_of(unloaded, "file") + ". --load does that.");
}

// "gfx use goblin NAME --in FOLDER" spares the walk to every room that has one.
private void use_throughout(string id, string name, string folder) {
  object *loaded = map(programs_in_folder(folder), (: find_object($1) :)) - ({ 0 });
  string *rooms = map(filter(loaded, (: present($(id), $1) :)), (: file_name($1) :));
  foreach (string room in rooms) require_write(room);
  if (!sizeof(rooms))
    refuse("No loaded room in " + folder + " has a \"" + id + "\". \"gfx missing FOLDER --load\" " +
           "loads them all.");
  assign_in(rooms, id, "use", name);
  tell("Saved with " + count_of(sizeof(rooms), "room") + " in " + folder + ": any \"" + id +
       "\" there shows " + (name || "its own picture") + ".");
}

private void gfx_use(string *words) {
  string name = words[1] == "none" ? 0 : name_of(words[1]);
  if (name) require_read(name);
  if (name && !bsx_info(name)) refuse("There is no picture " + name + ".");
  if (gfx_options["in"]) use_throughout(words[0], name, path_of(gfx_options["in"]));
  else use_picture(target_of(words[0]), name);
}

// Every stored name that matches; bsx_list() gives them a page at a time.
private string *all_names(string glob) {
  string *names = ({});
  for (string *page = bsx_list(glob); sizeof(page); page = bsx_list(glob, page[<1])) names += page;
  return names;
}

// The glob for everything under a folder, whatever characters the folder's name has.
private string glob_under(string folder) {
  foreach (string special in ({ "[", "*", "?" }))
    folder = replace_string(folder, special, "[" + special + "]");
  return (folder == "/" ? "" : folder) + "/*";
}

private void gfx_move(string *words) {
  string from = name_of(words[0]), to = name_of(words[1]);
  string *names = all_names(glob_under(from)) + ({ from + "/" });
  int moved;
  // Rights to a folder often begin inside it, so its own name counts only where it is in use.
  if (sizeof(bsx_history(from))) names += ({ from });
  foreach (string name in names) {
    require_write(name);
    require_write(to + name[strlen(from)..]);
  }
  moved = bsx_move(from, to);
  if (!moved) refuse("Nothing is stored as " + from + ", or under it.");
  tell("Moved " + count_of(moved, "name") + " from " + from + " to " + to +
       ", with history and assignments. Files stay where they are.");
}
