// Times each efun, as "name nanoseconds" lines. The size is the polygons in each graphic, and the
// things in the room.
private string report;
private int turn;

private void time_of(string name, int times, function call) {
  int start = perf_counter_ns();
  for (turn = 0; turn < times; turn++) evaluate(call);
  report += sprintf("%s %d\n", name, (perf_counter_ns() - start) / times);
}

private string art, other_art, file;
private mixed *polygons;
private object player, thing;

string run(int size) {
  report = "";
  player = this_player();
  thing = all_inventory(environment(player))[<1];
  art = "/world"->graphic(1, size);
  other_art = "/world"->graphic(2, size);
  polygons = bsx_decode(art);
  time_of("bsx_ident", 200, (: bsx_ident("/d/area1/room.101") :));
  time_of("bsx_check", 200, (: bsx_check(art) :));
  time_of("bsx_encode", 200, (: bsx_encode(polygons) :));
  time_of("bsx_decode", 200, (: bsx_decode(art) :));
  time_of("bsx_transform", 200, (: bsx_transform(art, ([ "flip": 1, "scale": 1.5 ])) :));
  time_of("bsx_compose", 200, (: bsx_compose(({ art, "00" })) :));
  time_of("bsx_set", 20, (: bsx_set("/bench/a", turn % 2 ? art : other_art) :));
  file = bsx_export("/bench/a");
  time_of("bsx_import", 20, (: bsx_import("/bench/copy" + turn, file) :));
  time_of("bsx_revert", 20, (: bsx_revert("/bench/a", turn + 1) :));
  time_of("bsx_assign", 20, (: bsx_assign("/bench/a", "goblin", ([ "place": ({ turn % 16, 0 }) ])) :));
  time_of("bsx_move", 20, (: bsx_move("/bench/copy" + turn, "/bench/moved" + turn) :));
  time_of("bsx_delete", 20, (: bsx_delete("/bench/moved" + turn) :));
  time_of("bsx_get", 200, (: bsx_get("/bench/a") :));
  time_of("bsx_export", 200, (: bsx_export("/bench/a") :));
  time_of("bsx_info", 200, (: bsx_info("/bench/a") :));
  time_of("bsx_model", 200, (: bsx_model("/bench/a") :));
  time_of("bsx_assignments", 200, (: bsx_assignments("/bench/a") :));
  time_of("bsx_history", 20, (: bsx_history("/bench/a") :));
  time_of("bsx_list", 5, (: bsx_list() :));
  time_of("bsx_log", 5, (: bsx_log() :));
  time_of("bsx_stats", 5, (: bsx_stats("/d/*") :));
  time_of("bsx_render", 200, (: bsx_render("/bench/a") :));
  time_of("bsx_request", 20, (: bsx_request(player) :));
  time_of("bsx_client", 200, (: bsx_client(player) :));
  time_of("bsx_scene", 200, (: bsx_scene(player, "/bench/a") :));
  time_of("bsx_show", 200, (: bsx_show(player, "/bench/a", turn % 16, 0) :));
  time_of("bsx_hide", 200, (: bsx_hide(player, "/bench/a") :));
  time_of("bsx_look", 200, (: bsx_look(player) :));
  time_of("bsx_view", 200, (: bsx_view(player) :));
  time_of("bsx_render_view", 200, (: bsx_render_view(player) :));
  time_of("bsx_use", 200, (: bsx_use(thing, "/world/things/kind" + turn % 2) :));
  time_of("bsx_state", 200, (: bsx_state(thing, turn % 2 ? "open" : "shut") :));
  time_of("bsx_ambient", 200, (: bsx_ambient(turn % 2 ? 0 : "night") :));
  time_of("bsx_update", 200, (: bsx_update(thing) :));
  time_of("bsx_place", 200, (: bsx_place(thing, turn % 16, 3) :));
  time_of("bsx_position", 200, (: bsx_position(thing) :));
  time_of("bsx_step", 200, (: bsx_step(thing, turn % 2 ? "n" : "s") :));
  time_of("bsx_terminate", 1, (: bsx_terminate(thing) :));
  return report;
}
