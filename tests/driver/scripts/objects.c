void loading() {
  object thing = new("/thing", "coin"), other = clone_object("thing.c");
  IS(master()->query_preloaded(), ({ "/thing" }));
  IS(({ file_name(), file_name(master()), base_name(thing), base_name("/a#1"),
     file_name(thing)[0..6] }), ({ "/scripts/objects", "/master", "/thing", "/a", "/thing#" }));
  IS(({ clonep(), clonep(thing), clonep(1), thing == other }), ({ 0, 1, 0, 0 }));
  IS(({ thing->query_name(), other->query_name() }), ({ "coin", "thing" }));
  IS(({ find_object(file_name(thing)), find_object("thing.c"), find_object("/none") }),
     ({ thing, load_object("/thing"), 0 }));
  IS(({ load_object("/none"), new("/none") }), ({ 0, 0 }));
  write_file("/two.c", "string kind() { return \"c\"; }\n");
  write_file("/two.lpc", "string kind() { return \"lpc\"; }\n");
  IS(({ find_object("/two"), find_object("/two", 1)->kind() }), ({ 0, "lpc" }));
  destruct(find_object("/two"));
  IS("/two.c"->kind(), "c");
  FAILS(new(file_name(thing)), "Cannot clone from a clone");
  FAILS(load_object("/thing#999999"), "Cannot load a clone");
  FAILS(load_object("/forbidden"), "Read access denied");
  FAILS(compiled("void create() { error(\"early\"); }"), "early");
  IS(load_object(source_file("void create() { destruct(this_object()); }")) || 0, 0);
}

void calling() {
  object thing = new("/thing", "coin"),
     relay = compiled("mixed chain() { return ({ previous_object(), previous_object(1),"
                      "previous_object(9), previous_object(-1)[0..1] }); }");
  mixed nobody;
  IS(({ thing->caller(), thing->none(), undefinedp(thing->none()) }), ({ this_object(), 0, 1 }));
  IS(({ thing, 0, "/thing", "/none" })->query_name(), ({ "coin", 0, "thing", 0 }));
  IS(({ call_other(thing, "id", "coin"), call_other(thing, ({ "id", "coin" })) }), ({ 1, 1 }));
  IS(relay->chain(), ({ this_object(), this_player(), 0, ({ this_object(), this_player() }) }));
  FAILS(nobody->query_name(), "Bad argument 1 to EFUN call_other()");
  FAILS("/none"->query_name(), "call_other() couldn't find object '/none'");
}

void destructing() {
  object box = new("/thing"), coin = new("/thing"), *both = ({ box, coin });
  mapping names = ([ "box": box, coin: "coin" ]);
  object quitter = compiled("int x = 5; mixed go() { destruct(this_object()); "
     "return ({ x, this_object(), master()->get_root_uid() }); }");
  object old_master = master();
  coin->move(box);
  destruct(box);
  IS(({ box, coin, both, names["box"], objectp(coin), intp(coin), !coin, coin == box }),
     ({ 0, 0, ({ 0, 0 }), 0, 0, 1, 1, 1 }));
  IS(({ both - ({ 0 }), member_array(0, both), keys(names) - ({ "box" }) }),
     ({ ({}), 0, ({ 0 }) }));
  IS(quitter->go(), ({ 5, 0, 0 }));
  box = new("/thing");
  box->move(both[0] = new("/thing"));
  coin = compiled("void go(object to) { move_object(to); } "
     "void move_or_destruct(object to) { go(to); }");
  coin->go(box);
  destruct(box);
  IS(environment(coin), both[0]);
  FAILS(destruct(box), "Bad argument 1 to destruct()");
  destruct(old_master);
  IS(({ old_master, file_name(master()) }), ({ 0, "/master" }));
}

void main() {
  loading();
  calling();
  destructing();
}
