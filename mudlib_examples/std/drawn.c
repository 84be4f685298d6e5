// For a file that draws itself in create(). bsx_set() writes only when the code has changed, so a
// builder's later edit stands. It raises an error while the store is locked or damaged, and the
// world should run on all the same.

protected void try_to_store(function change) {
  string failure = catch(evaluate(change));
  if (failure) master()->log_failure(file_name(this_object()) + ": " + failure);
}

// `graphic` may also be frames: ({ ({ graphic, ms }), ... }).
protected varargs void draw(mixed graphic, string state) {
  try_to_store((: bsx_set(this_object(), $(graphic), $(state) || "default") :));
}

// The same for a .bsx file, which can hold all the states and a map object's solid parts.
protected void draw_from(string file) {
  try_to_store((: bsx_import(this_object(), read_file($(file))) :));
}
