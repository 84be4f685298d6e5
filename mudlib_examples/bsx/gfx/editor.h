// Part of gfx.c: what the browser's editor says and hears. TOKEN is a word that the page made up,
// and every answer is one line that starts with "[gfx TOKEN]".
//   gfx editor TOKEN list              target TARGET scene|object LABEL, for each, then: end
//   gfx editor TOKEN open TARGET       picture scene|object HEX
//   gfx editor TOKEN save TARGET HEX   saved MESSAGE
// Any of them may give: error MESSAGE

private void answer(string token, string line) { tell("[gfx " + token + "] " + line); }

// The editor keeps a TARGET with unsaved work, through walks and reboots. So the word names no
// clone, but says where the picture is kept: "room:ROOM", or "lent:" or "own:" and "ROOM:ID:FILE".
private string packed(string part) {
  return replace_string(replace_string(replace_string(part, "%", "%25"), " ", "%20"), ":", "%3A");
}

private string unpacked(string part) {
  return replace_string(replace_string(replace_string(part, "%3A", ":"), "%20", " "), "%25", "%");
}

private string word_for(mapping target) {
  if (!target["id"]) return "room:" + packed(target["name"]);
  return implode(map(({ target["lent"] ? "lent" : "own", target["room"], target["id"],
                        base_name(target["object"]) }), (: packed :)), ":");
}

private mapping target_for(string word) {
  string *parts = map(explode(word, ":"), (: unpacked :));
  object room = sizeof(parts) > 1 && find_object(parts[1]);
  if (word == "here") return room_target(current_room());
  if (sizeof(parts) == 2 && parts[0] == "room")
    return room ? room_target(room) : ([ "name": name_of(parts[1]) ]);
  if (sizeof(parts) != 4) refuse("That is no target.");
  foreach (object thing in room ? all_inventory(room) : ({}))
    if (base_name(thing) == parts[3] && thing->id(parts[2])) return thing_target(thing, parts[2]);
  if (parts[0] != "own") refuse("There is no \"" + parts[2] + "\" in " + parts[1] + " just now.");
  return ([ "name": name_of(parts[3]), "id": parts[2] ]);
}

private void list_targets(string token) {
  mapping *targets = ({ room_target(current_room()) }) +
                     map(things_in(current_room()), (: thing_target($1, guess_id($1)) :));
  mapping listed = ([]);
  foreach (mapping target in targets) {
    mixed short = target["object"]->query_short();
    string word = word_for(target);
    if (!listed[word]++)
      answer(token, "target " + word + (target["id"] ? " object " : " scene ") +
                    (stringp(short) ? short : target["name"]));
  }
  answer(token, "end");
}

private void open_target(string token, mapping target) {
  answer(token, "picture " + (target["id"] ? "object " : "scene ") + (bsx_get(shown_by(target)) || "00"));
}

private void run_editor_request(string token, string *words) {
  string request = sizeof(words) ? words[0] + "/" + (sizeof(words) - 1) : "";
  if (!is_builder(gfx_user)) refuse(NO_BUILDER);
  if (request == "list/0") list_targets(token);
  else if (request == "open/1") open_target(token, target_for(words[1]));
  else if (request == "save/2") answer(token, "saved " + set_graphic(target_for(words[1]), words[2], 0));
  else refuse("The editor's requests are: list, open TARGET, save TARGET HEX.");
}

private void serve_editor(string token, string *words) {
  string failure;
  // The line may hold a prompt so far.
  tell("");
  failure = catch(run_editor_request(token, words));
  if (failure) answer(token, "error " + cause_of(failure));
}
