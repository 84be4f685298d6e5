// Part of gfx.c: the commands that only look.

#define LOG_LINES 40
#define LIST_LINES 200
#define DAY_SECONDS 86400

private string when(int moment) { return ctime(moment)[4..15] + ctime(moment)[19..23]; }

// "set night by ann", "move from /d/old by bob"
private string deed_in(mapping change) {
  string detail = change["detail"] == "" ? "" : " " + change["detail"];
  string joint = ([ "move": " from", "revert": " to" ])[change["action"]] || "";
  return change["action"] + joint + detail + " by " + change["author"];
}

// Whether a graphic reaches from corner to corner, as a scene does.
private int is_scene(string graphic) {
  int *xs = ({ 127 }), *ys = ({ 127 });
  foreach (int *polygon in bsx_decode(graphic))
    for (int i = 1; i < sizeof(polygon); i += 2) {
      xs += ({ polygon[i] });
      ys += ({ polygon[i + 1] });
    }
  return max(xs) - min(xs) == 255 && max(ys) - min(ys) == 255;
}

// A room or thing is in view already. A bare name is shown to the builder alone.
private void preview(mixed what) {
  mapping options = body_of(gfx_user)->query_render_options();
  if (options) tell_object(gfx_user, bsx_render(what, options));
  if (objectp(what) || !bsx_client(gfx_user)) return;
  bsx_scene(gfx_user, is_scene(bsx_get(what)) ? what : parent_of(what) + "/(no scene)");
  if (!is_scene(bsx_get(what))) bsx_show(gfx_user, what, 8, 2);
  tell("Your client shows it until you look around.");
}

private void tell_assignments(string room) {
  mapping assigned = bsx_assignments(room);
  foreach (string id in sort_array(keys(assigned), 1)) {
    int *spot = assigned[id]["place"];
    tell("  Any \"" + id + "\"" + (assigned[id]["use"] ? " shows " + assigned[id]["use"] : "") +
         (spot ? sprintf(" at %d %d", spot[0], spot[1]) : ""));
  }
}

private void gfx_show(string *words) {
  mapping target = target_or_room(words), info = bsx_info(shown_by(target));
  mixed what = shown_by(target);
  string state = gfx_options["state"];
  if (info)
    tell(sprintf("It shows %s, revision %d. States: %s.", info["name"], info["revision"],
                 implode(info["states"], ", ")) +
         (sizeof(info["states"]) > 1 ? " On show: " + info["state"] + "." : ""));
  else
    tell("It has no picture.");
  if (!info || info["name"] != target["name"])
    tell("A new one would be saved as " + target["name"] + ".");
  if (!target["id"]) tell_assignments(target["name"]);
  if (!info) return;
  if (state && member_array(state, info["states"]) < 0) refuse("It has no state " + state + ".");
  tell(state ? bsx_get(what, state) : bsx_get(what));
  if (!state) preview(what);
}

private void gfx_history(string *words) {
  string name = target_or_room(words)["name"];
  mapping *revisions;
  require_read(name);
  revisions = bsx_history(name);
  tell(name + " has " + count_of(sizeof(revisions), "revision") + ".");
  foreach (mapping entry in revisions || ({}))
    tell(sprintf("%4d  %s  %s", entry["revision"], when(entry["time"]), deed_in(entry)));
}

// "2027-01-31", in UTC, or an age such as "30m", "12h" and "7d".
private int moment_in(string word) {
  mapping units = ([ "m": 60, "h": 3600, "d": DAY_SECONDS ]);
  int year, month, day;
  if (units[word[<1..]] && to_int(word) > 0) return time() - to_int(word) * units[word[<1..]];
  sscanf(word, "%d-%d-%d", year, month, day);
  if (month < 1 || month > 12 || day < 1 || day > 31)
    refuse("Give a date such as 2027-01-31, or an age such as 30m, 12h or 7d.");
  // With the year begun in March, a leap day comes last.
  if (month < 3) year--;
  return DAY_SECONDS * (year * 365 + year / 4 - year / 100 + year / 400 +
                        (153 * ((month + 9) % 12) + 2) / 5 + day - 719469);
}

// A folder stands for everything under it.
private string glob_of(string word) {
  string path = name_of(word);
  if (word[0] == '*') return word;
  if (strsrch(path, "*") >= 0 || strsrch(path, "?") >= 0) return path;
  if (path != "/" && (bsx_info(path) || sizeof(bsx_history(path)))) return path;
  return glob_under(path);
}

// An admin's default is the whole store, and a builder's this room's folder.
private void gfx_log(string *words) {
  string glob = glob_of(sizeof(words) ? words[0] : is_admin(gfx_user) ? "/" : "./*");
  int limit = gfx_options["limit"] ? number_in(gfx_options["limit"]) : LOG_LINES;
  mapping wanted = ([ "glob": glob, "limit": limit ]), *changes;
  if (gfx_options["author"]) wanted["author"] = gfx_options["author"];
  if (gfx_options["since"]) wanted["since"] = moment_in(gfx_options["since"]);
  changes = bsx_log(wanted);
  foreach (mapping entry in changes)
    if (may_read(entry["name"]))
      tell(when(entry["time"]) + "  " + entry["name"] + "  " + deed_in(entry));
  if (!sizeof(changes)) tell("No such changes in " + glob + ".");
  if (sizeof(changes) == limit) tell("Those are the newest " + limit + ". --limit gives more.");
}

private void gfx_list(string *words) {
  string glob = glob_of(sizeof(words) ? words[0] : "/");
  string *names = gfx_options["after"] ? bsx_list(glob, gfx_options["after"]) : bsx_list(glob);
  foreach (string name in names[0..LIST_LINES - 1])
    if (may_read(name)) tell(name);
  if (!sizeof(names)) tell("Nothing is stored in " + glob + ".");
  if (sizeof(names) > LIST_LINES)
    tell("For more: gfx list " + glob + " --after " + names[LIST_LINES - 1]);
}

private void tell_fields(mapping fields) {
  foreach (string key in sort_array(keys(fields), 1)) {
    mixed value = key == "time" ? when(fields[key]) : fields[key];
    tell(sprintf("%-12s %s", key, arrayp(value) ? implode(value, ", ") : "" + value));
  }
}

private void gfx_info(string *words) { tell_fields(info_of(target_or_room(words))); }

private void gfx_stats(string *words) {
  tell_fields(sizeof(words) ? bsx_stats(glob_of(words[0])) : bsx_stats());
}

private void gfx_clients(string *words) {
  foreach (object user in users())
    tell(sprintf("%-17s %s", body_of(user)->query_name() || "(logging in)",
                 bsx_client(user) || "no BSX client"));
}
