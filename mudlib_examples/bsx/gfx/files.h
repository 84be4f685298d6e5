// Part of gfx.c: .bsx files in the mudlib, and the search for what is undrawn.

#define IS_FOLDER -2

// A file is beside the source unless the builder names one. The suffix keeps code from being overwritten.
private string picture_file(mapping target, string *words) {
  string file = sizeof(words) > 1 ? path_of(words[1]) : target["name"];
  return lower_case(file[<4..]) == ".bsx" && sizeof(words) > 1 ? file : file + ".bsx";
}

private void gfx_load(string *words) {
  mapping target = target_of(words[0]);
  string file = picture_file(target, words), text, failure;
  require_change(target);
  require_read(file);
  if (file_size(file) < 0) refuse("There is no file " + file + ".");
  text = read_file(file);
  if (!text) refuse(file + " is empty, or more than the driver reads.");
  failure = catch(bsx_import(target["name"], text));
  if (failure) refuse(file + ": " + cause_of(failure));
  tell("Loaded " + file + ". " + finish(target, 0));
}

private void make_folder(string folder) {
  if (folder == "/" || file_size(folder) == IS_FOLDER) return;
  make_folder(parent_of(folder));
  require_write(folder);
  mkdir(folder);
}

private void gfx_save(string *words) {
  mapping target = target_of(words[0]);
  string name = info_of(target)["name"], text = bsx_export(shown_by(target));
  string file = picture_file(target, words);
  require_write(file);
  if (!gfx_options["force"] && file_size(file) > 0 && read_file(file) != text)
    refuse(file + " holds something else. Add --force to write over it.");
  make_folder(parent_of(file));
  if (!write_file(file, text, 1)) refuse("Cannot write " + file + ".");
  tell("Wrote " + name + " to " + file + ".");
}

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

// One line for each undrawn file, and for each kind of undrawn thing in it.
private string *undrawn_in(string name, object ob) {
  string *lines = bsx_info(ob || name) ? ({}) : ({ name });
  if (!ob) return lines;
  foreach (object thing in things_in(ob)) {
    string line = !bsx_info(thing) && name + ": " + guess_id(thing);
    if (line && member_array(line, lines) < 0) lines += ({ line });
  }
  return lines;
}

// Loading runs other people's code, so it waits to be asked for.
private void gfx_missing(string *words) {
  string folder = path_of(sizeof(words) ? words[0] : "."), *names, *lines = ({});
  int unloaded;
  require_read(folder == "/" ? folder : folder + "/");
  if (folder != "/" && file_size(folder) != IS_FOLDER) refuse("There is no folder " + folder + ".");
  names = programs_under(folder);
  foreach (string name in names) {
    if (gfx_options["load"] && catch(load_object(name))) tell(name + " does not load.");
    if (!find_object(name)) unloaded++;
    lines += undrawn_in(name, find_object(name));
  }
  foreach (string line in lines) tell(line);
  tell(sizeof(lines) + " undrawn in " + folder + ", which has " + count_of(sizeof(names), "file") + ".");
  if (unloaded && !gfx_options["load"])
    tell("Not loaded, so not looked into: " + count_of(unloaded, "file") + ". Add --load for those.");
}
