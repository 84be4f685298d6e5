// Part of gfx.c: from a builder's word to the place where a picture is kept. A target is a mapping:
//   "name"   the name that changes are saved under
//   "object" the room or thing, unless the builder gave a bare name
//   "room"   for a thing in a room: that room's name, and
//   "id"     the id that its assignment goes by
//   "lent"   1 if the picture belongs to the room, and reaches the thing by that assignment

private mapping room_target(object room) {
  if (strsrch(file_name(room), "#") >= 0)
    refuse("This room is a clone of " + base_name(room) + ", and a clone's name is never stored.");
  return ([ "name": file_name(room), "object": room ]);
}

private mapping assignment_of(mapping target) {
  return target["room"] && bsx_assignments(target["room"])[target["id"]] || ([]);
}

// Whether the thing is what its file makes, rather than a base class that a room has dressed up.
// A file in another top folder than the room, such as /std or /obj, always counts as shared.
private int has_own_file(object thing, string id, object room) {
  object blueprint = find_object(base_name(thing));
  return blueprint && blueprint->id(id) && blueprint->query_short() == thing->query_short() &&
         explode(base_name(thing), "/")[0] == explode(base_name(room), "/")[0];
}

// "/d/cave" and "old man" give "/d/cave/old_man", which moves with the room and has its rights.
private string lent_name(string room, string id) {
  foreach (string special in ({ " ", "/", ".", "#" })) id = replace_string(id, special, "_");
  return room + "/" + id;
}

private int is_played(object ob) {
  return interactive(ob) || member_array(ob, gfx_bodies) >= 0;
}

private mapping thing_target(object thing, string id) {
  object holder = environment(thing);
  mapping target = ([ "name": base_name(thing), "object": thing, "id": id ]);
  if (is_played(thing)) refuse("Players choose their own looks.");
  if (holder != body_of(gfx_user)) target["room"] = room_target(holder)["name"];
  if (!target["room"]) {
    if (!has_own_file(thing, id, current_room())) refuse("Put it down in its room first.");
    return target;
  }
  if (has_own_file(thing, id, holder) && may_write(target["name"]) && !assignment_of(target)["use"])
    return target;
  return target + ([ "name": lent_name(target["room"], id), "lent": 1 ]);
}

private mapping target_of(string word) {
  if (word == "here") return room_target(current_room());
  if (strsrch(word, "/") >= 0) return ([ "name": name_of(word) ]);
  foreach (object ob in all_inventory(current_room()) + all_inventory(body_of(gfx_user)))
    if (ob->id(word)) return thing_target(ob, word);
  refuse("There is no \"" + word + "\" here. For a stored name, write ./" + word);
}

private mapping target_or_room(string *words) {
  return target_of(sizeof(words) ? words[0] : "here");
}

// What to hand the efuns that read a picture: an object stands for whatever it shows.
private mixed shown_by(mapping target) {
  mixed what = target["object"] || target["name"];
  mapping info;
  require_read(target["object"] ? base_name(what) : what);
  info = bsx_info(what);
  if (info) require_read(info["name"]);
  return what;
}

private mapping info_of(mapping target) {
  mapping info = bsx_info(shown_by(target));
  if (!info) refuse("It has no picture. One would be saved as " + target["name"] + ".");
  return info;
}

// The state of the target's own picture that is on show, such as "night".
private string state_on_show(mapping target) {
  mapping info = target["object"] && bsx_info(target["object"]);
  return info && info["name"] == target["name"] && info["state"] || "default";
}

// The id to use for a thing that the builder did not name, or 0.
private string guess_id(object thing) {
  mapping assigned = bsx_assignments(environment(thing));
  mixed ids = thing->query_id(), short = thing->query_short();
  mixed *guesses = filter(sort_array(keys(assigned), 1), (: $(assigned)[$1]["use"] :));
  guesses += ({ thing->query_name() }) + (arrayp(ids) ? ids : ({}));
  if (stringp(short)) guesses += explode(short, " ");
  foreach (mixed guess in guesses)
    if (stringp(guess) && guess != "" && thing->id(lower_case(guess))) return lower_case(guess);
  return 0;
}

// Those that gfx can draw: not players, nor what has no id.
private object *things_among(object *obs) {
  return filter(obs, (: !is_played($1) && guess_id($1) :));
}
