mixed *heard = ({});

void moving() {
  object room = new("/thing", "room"), bag = new("/thing", "bag");
  object one = new("/thing", "coin"), two = new("/thing", "coin"), gem = new("/thing", "gem");
  ({ one, bag, two })->move(room);
  gem->move(file_name(bag));
  IS(({ environment(gem), environment(room), environment() }), ({ bag, 0, 0 }));
  IS(({ all_inventory(room), deep_inventory(room) }),
     ({ ({ two, bag, one }), ({ two, bag, gem, one }) }));
  IS(({ present("coin", room), present("coin 2", room), present("coin 3", room),
     present("gem", room) }), ({ two, one, 0, 0 }));
  IS(({ present(gem, bag), present(gem, room) }), ({ gem, 0 }));
  IS(map(({ "gem", "room", "coin", "none" }), (: $(bag)->look_for($1) :)), ({ gem, room, two, 0 }));
  FAILS(room->move(gem), "Can't move object inside itself");
  FAILS_HERE(room->move("/none"), "move_object() couldn't find object '/none'");
}

void meeting() {
  object player = this_player();
  object room = new("/thing", "room"), rock = new("/thing", "rock");
  object ann = new("/thing", "ann"), bob = new("/thing", "bob"), *all = ({ room, rock, ann, bob });
  ({ ann, bob })->wake();
  IS(({ living(ann), living(rock), this_player(), this_player(1) }), ({ 1, 0, bob, player }));
  ({ rock, ann, bob })->move(room);
  IS(all->take_events(), ({ ({ "init by ann", "init by bob" }), ({ "init by ann", "init by bob" }),
     ({ "init by bob" }), ({ "init by ann" }) }));
  ann->speak("said", 0);
  ann->speak("hushed", bob);
  tell_room(room, "told");
  tell_room(room, "whispered", ({ bob }));
  tell_object(rock, "direct");
  write(5);
  printf("%s!", "bob");
  IS(all->take_events(), ({ ({}), ({ "direct" }), ({ "told", "whispered" }),
     ({ "said", "told", "5", "bob!" }) }));
}

void acting() {
  object room = compiled(@END
    mixed *calls = ({});
    int note(string rest) { calls += ({ ({ query_verb(), rest }) }); return rest != "no"; }
    mixed *take() { mixed *all = calls; calls = ({}); return all; }
    void init() {
      add_action("note", ({ "pull", "push" }));
      add_action((: note :), "look", 1);
      add_action("note", "'", 2);
      add_action((: note("later") && 0 :), "push");
      add_action("missing", "break");
    }
END);
  object ann = new("/thing", "ann");
  ann->wake();
  ann->move(room);
  IS(map(({ "pull", "pull  it ", "pull no", "pulled", "lookup x", "'hi there", "push it", "" }),
     (: $(ann)->perform($1) :)), ({ 1, 1, 0, 0, 1, 1, 1, 0 }));
  IS(room->take(), ({ ({ "pull", 0 }), ({ "pull", " it" }), ({ "pull", "no" }),
     ({ "lookup", "x" }), ({ "hi", "hi there" }), ({ "push", "later" }), ({ "push", "it" }) }));
  FAILS(ann->perform("break"), "Function for verb 'break' not found");
  ann->move(new("/thing"));
  IS(ann->perform("pull"), 0);
  IS(ann->perform(repeat_string("x", 999)), 0);
  FAILS(ann->perform(repeat_string("x", 1000)), "Too long command");
}

void main() {
  object player = this_player();
  IS(({ users(), interactive(player), interactive(), query_idle(player) < 60, query_verb() }),
     ({ ({ player }), 1, 0, 1, "run" }));
  FAILS(query_idle(this_object()), "non-interactive");
  FAILS(exec(this_object(), master()), "Bad argument 2 to exec()");
  moving();
  meeting();
  acting();
}
