void reading() {
  IS(({ write_file("/notes", "one\ntwo\n"), write_file("notes", "three\r\n"),
     file_size("/notes") }), ({ 1, 1, 15 }));
  IS(master()->query_question(), ({ "/notes", this_object(), "file_size" }));
  IS(({ read_file("/notes"), read_file("/notes", 2), read_file("/notes", 2, 1),
     read_file("/notes", -1), read_file("/notes", 9) }),
     ({ "one\ntwo\nthree\n", "two\nthree\n", "two\n", "three\n", 0 }));
  write_file("/notes", "", 1);
  IS(({ read_file("/notes"), read_file("/none"), read_file("/include") }), ({ "", 0, 0 }));
  IS(read_file("/alias"), read_file("/thing.c"));
  IS(({ rm("/notes"), rm("/notes"), file_size("/notes"), file_size("/include") }),
     ({ 1, 0, -1, -2 }));
  FAILS(write_file("/none/notes", "x"), "Wrong permissions for opening file /none/notes");
}

void folders() {
  IS(({ mkdir("/box"), mkdir("/box"), mkdir("/box/sub"), mkdir("/a/b") }), ({ 1, 0, 1, 0 }));
  write_file("/box/b.c", "12");
  write_file("/box/a.txt", "1");
  IS(({ get_dir("/box/"), get_dir("/box"), get_dir("/box/*.c"), get_dir("/box/?.txt"),
     get_dir("/box/none") }),
     ({ ({ "a.txt", "b.c", "sub" }), ({ "box" }), ({ "b.c" }), ({ "a.txt" }), ({}) }));
  IS(({ get_dir("/box/*"), get_dir("/none/x"), get_dir("/none/") }),
     ({ ({ ".", "..", "a.txt", "b.c", "sub" }), 0, 0 }));
  IS(map(get_dir("/box/", -1), (: $1[0..1] :)),
     ({ ({ "a.txt", 1 }), ({ "b.c", 2 }), ({ "sub", -2 }) }));
  IS(member_array("box", get_dir("/")) >= 0, 1);
}

void refusals() {
  foreach (string path in ({ "/forbidden", "/../outside", "/box/../thing.c", "//thing.c",
     "/./thing.c", "/a#b" })) {
    IS(({ path, write_file(path, "x"), read_file(path), file_size(path), mkdir(path), rm(path),
     get_dir(path) }),
       ({ path, 0, 0, -1, 0, 0, 0 }));
  }
}

void saving() {
  object keeper = compiled(@END
    mixed value; private int count = 2; nosave int passing = 3; int zero;
    void set(mixed to) { value = to; count++; passing++; }
    mixed *get() { return ({ value, count, passing }); }
    int save(string file, int zeros) { return save_object(file, zeros); }
    int restore(string file, int keep) { return restore_object(file, keep); }
END);
  keeper->set(({ -1, 0.5, "a\"b\\c\nö", ([ "k": ({}) ]), keeper }));
  IS(keeper->save("/kept", 0) > 0, 1);
  IS(read_file("/kept.o"),
     "#" + keeper + ".c\n"
     "value ({-1,0.500000,\"a\\\"b\\\\c\rö\",([\"k\":({}),]),,})\ncount 3\n");
  keeper->save("/zeros.o", 1);
  HAS(read_file("/zeros.o"), "\nzero 0\n");
  keeper->set(0);
  IS(({ keeper->restore("/kept", 0), keeper->restore("/none", 0) }), ({ 1, 0 }));
  IS(keeper->get(), ({ ({ -1, 0.5, "a\"b\\c\nö", ([ "k": ({}) ]), 0 }), 3, 5 }));
  write_file("/part.o", "gone 1\nvalue 7\npassing 9\n");
  keeper->restore("/part", 1);
  IS(keeper->get(), ({ 7, 3, 5 }));
  keeper->restore("/part", 0);
  IS(keeper->get(), ({ 7, 0, 5 }));
  write_file("/bad.o", "value ({1,\n");
  FAILS(keeper->restore("/bad", 0), "Illegal array format while restoring value");
  FAILS(keeper->save("/forbidden", 0), "Denied write permission");
  FAILS(keeper->restore("/forbidden", 0), "read permission denied");
}

void main() {
  reading();
  folders();
  refusals();
  saving();
}
