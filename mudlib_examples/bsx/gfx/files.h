// Part of gfx.c: .bsx files in the mudlib.

// Beside the source, unless the builder names a file. The suffix keeps code from being overwritten.
private string picture_file(mapping target, string *words) {
  string file = sizeof(words) > 1 ? path_of(words[1]) : target["name"];
  return lower_case(file[<4..]) == ".bsx" && sizeof(words) > 1 ? file : file + ".bsx";
}

private void gfx_load(string *words) {
  mapping target = target_of(words[0]);
  string file = picture_file(target, words), text, failure;
  require_change(target);
  require_read(file);
  if (file_size(file) < 0) refuse("There is no file " + file + ". gfx reads only .bsx files.");
  text = read_file(file);
  if (!text) refuse(file + " is empty, or more than the driver reads.");
  failure = catch(bsx_import(target["name"], text));
  if (failure) refuse(file + ": " + cause_of(failure));
  tell("Loaded " + file + ". " + finish(target, 0));
  // A file from before a move still has the old names.
  foreach (string id, mapping how in bsx_assignments(target["name"]))
    if (how["use"] && may_read(how["use"]) && !bsx_info(how["use"]))
      tell("But \"" + id + "\" is to show " + how["use"] + ", which has no picture.");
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
