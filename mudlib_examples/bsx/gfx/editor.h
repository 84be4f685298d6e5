// Part of gfx.c: what the browser's editor says and hears. TOKEN is a word that the page made up,
// and every answer is one line that starts with "[gfx TOKEN]".
//   gfx editor TOKEN list              target TARGET scene|object LABEL, for each, then: end
//   gfx editor TOKEN open TARGET       picture scene|object HEX
//   gfx editor TOKEN save TARGET HEX   saved MESSAGE
// Any of them may give: error MESSAGE

// By connection, the name and the revision that its editor last opened or saved.
private nosave mapping editor_holds = ([]);

private void answer(string token, string line) { tell("[gfx " + token + "] " + line); }

private string packed(string part) {
  return replace_string(replace_string(replace_string(part, "%", "%25"), " ", "%20"), ":", "%3A");
}

private string unpacked(string part) {
  return replace_string(replace_string(replace_string(part, "%3A", ":"), "%20", " "), "%25", "%");
}

// The editor keeps a TARGET with unsaved work, through walks, nightfall and reboots. So the word
// names no clone: it is STATE:ROOM, or for a thing STATE:ROOM:ID:FILE:lent or :own.
private string word_for(mapping target) {
  string *parts = ({ state_on_show(target), target["room"] || target["name"] });
  if (target["id"])
    parts += ({ target["id"], base_name(target["object"]), target["lent"] ? "lent" : "own" });
  return implode(map(parts, (: packed :)), ":");
}

// A thing with a file of its own may have wandered off, and is still that file.
private mapping find_again(string room, string id, string file, string keeping) {
  foreach (object thing in find_object(room) ? all_inventory(find_object(room)) : ({}))
    if (base_name(thing) == file && thing->id(id)) return thing_target(thing, id);
  if (keeping != "own") refuse("There is no \"" + id + "\" in " + room + " just now.");
  return ([ "name": name_of(file), "id": id ]);
}

// A target that also has a "state".
private mapping target_for(string word) {
  string *parts = map(explode(word, ":"), (: unpacked :));
  mapping target;
  if (word == "here") return target_for(word_for(room_target(current_room())));
  if (sizeof(parts) == 5) target = find_again(parts[1], parts[2], parts[3], parts[4]);
  else if (sizeof(parts) != 2) refuse("That is no target.");
  else target = ([ "name": name_of(parts[1]), "object": find_object(parts[1]) ]);
  return target + ([ "state": parts[0] ]);
}

private string label_of(mapping target) {
  mixed short = target["object"]->query_short();
  string state = state_on_show(target);
  return (stringp(short) ? short : target["name"]) + (state == "default" ? "" : " (" + state + ")");
}

private string kind_of(mapping target) { return target["id"] ? "object" : "scene"; }

// Three goblins in a room share one assignment, so they are one target.
private void list_targets(string token) {
  mapping *things = map(things_among(all_inventory(current_room())),
                        (: thing_target($1, guess_id($1)) :));
  mapping listed = ([]);
  foreach (mapping target in ({ room_target(current_room()) }) + things)
    if (!listed[word_for(target)]++)
      answer(token, "target " + word_for(target) + " " + kind_of(target) + " " + label_of(target));
  answer(token, "end");
}

private mapping newest_of(string name) { return may_read(name) && bsx_info(name) || ([]); }

private void hold(string name) {
  editor_holds = filter(editor_holds, (: $1 :));  // without those who have gone
  editor_holds[gfx_user] = ({ name, newest_of(name)["revision"] });
}

// A warning, or "", for when two builders draw one picture at once.
private string warn_if_overtaken(string name) {
  mixed *held = editor_holds[gfx_user];
  mapping newest = newest_of(name);
  if (!held || held[0] != name || held[1] >= newest["revision"]) return "";
  return sprintf(" It follows revision %d by %s, made after you opened it. \"gfx revert\" brings " +
                 "that back.", newest["revision"], newest["author"]);
}

private void open_target(string token, mapping target) {
  string graphic = bsx_get(shown_by(target), target["state"]);
  hold(target["name"]);
  answer(token, "picture " + kind_of(target) + " " + (graphic || "00"));
}

private void save_target(string token, mapping target, string graphic) {
  string warning = warn_if_overtaken(target["name"]);
  answer(token, "saved " + set_graphic(target, graphic, target["state"]) + warning);
  hold(target["name"]);
}

private void run_editor_request(string token, string *words) {
  string request = sizeof(words) ? words[0] + "/" + (sizeof(words) - 1) : "";
  if (!is_builder(gfx_user)) refuse(NO_BUILDER);
  if (request == "list/0") list_targets(token);
  else if (request == "open/1") open_target(token, target_for(words[1]));
  else if (request == "save/2") save_target(token, target_for(words[1]), words[2]);
  else refuse("The editor's requests are: list, open TARGET, save TARGET HEX.");
}

private void serve_editor(string token, string *words) {
  string failure;
  // The line may hold a prompt so far.
  tell("");
  failure = catch(run_editor_request(token, words));
  if (failure) answer(token, "error " + cause_of(failure));
}
