// Part of gfx.c: the commands that change the store. Each says where it saved.

#define OVERRIDDEN ", since its own code or another assignment overrides this."

// Changes one half of an id's assignment in each room and keeps the other. 0 takes that half away.
private void assign_in(string *rooms, string id, string key, mixed value) {
  mapping half = ([ key: value ]);
  bsx_assign(rooms, id, map(rooms, (: (bsx_assignments($1)[$(id)] || ([])) + $(half) :)));
}

private void assign(mapping target, string key, mixed value) {
  assign_in(({ target["room"] }), target["id"], key, value);
}

private void require_change(mapping target) {
  if (target["lent"]) require_write(target["room"]);
  require_write(target["name"]);
}

// A warning, or "", for when something outranks the picture that was meant to show.
private string warn_unless_shown(mapping target, string name) {
  mapping info = target["object"] && bsx_info(target["object"]);
  if (!info || info["name"] == name) return "";
  return " But it still shows " + info["name"] + OVERRIDDEN;
}

// The last step of every change to a target's picture.
private string finish(mapping target, string state) {
  string name = target["name"];
  mapping info = bsx_info(name);
  if (target["lent"] && info) assign(target, "use", name);
  return "Saved as " + name + (state && state != "default" ? ", state " + state : "") +
         (info ? ", revision " + info["revision"] : "") +
         (target["lent"] ? ", for any \"" + target["id"] + "\" in " + target["room"] : "") + "." +
         warn_unless_shown(target, name);
}

// Without a state it changes the one on show, so that the builder sees the result.
private string set_graphic(mapping target, string graphic, string state) {
  require_change(target);
  state = state || state_on_show(target);
  bsx_set(target["name"], graphic, state);
  return finish(target, state);
}

private void gfx_set(string *words) {
  // A graphic starts with "#BSX", with its count of polygons, or with an ident and a dot.
  if (strsrch("#012", words[0][0..0]) >= 0 || (sizeof(words) == 1 && strsrch(words[0], ".") >= 0))
    words = ({ "here" }) + words;
  if (sizeof(words) == 1) refuse("Give a target and a graphic.");
  tell(set_graphic(target_of(words[0]), implode(words[1..], "\n"), gfx_options["state"]));
}

// An uploaded picture is often too big, or faces the wrong way.
private void gfx_adjust(string *words) {
  mapping target = target_of(words[0]), how = ([]);
  string name = info_of(target)["name"], state = gfx_options["state"] || state_on_show(target);
  int dx, dy;
  if (strsrch(bsx_export(name), "frame ") >= 0)
    refuse(name + " has frames, which this would lose. Change its file instead.");
  if (gfx_options["flip"]) how["flip"] = 1;
  if (gfx_options["scale"]) how["scale"] = number_in(gfx_options["scale"]) / 100.0;
  if (gfx_options["move"] && sscanf(gfx_options["move"], "%d,%d", dx, dy) != 2)
    refuse("--move takes two numbers, such as 0,-20.");
  if (dx || dy) how["move"] = ({ dx, dy });
  if (!sizeof(how)) refuse("Give --scale, --flip or --move.");
  tell(set_graphic(target, bsx_transform(bsx_get(name, state), how), state));
}

// A room's text ends with its assignments, which are its own business.
private void copy_picture(string from, string to) {
  bsx_import(to, explode(bsx_export(from), "\nassign ")[0]);
}

// With no name, it takes the assigned picture away.
private void use_picture(mapping target, string name) {
  if (target["room"]) {
    require_write(target["room"]);
    assign(target, "use", name);
    tell("Saved with " + target["room"] + ": any \"" + target["id"] + "\" there shows " +
         (name ? name + "." + warn_unless_shown(target, name) : "its own picture."));
    return;
  }
  if (!name) refuse("Only a thing in a room has an assignment. Try \"gfx delete\".");
  require_change(target);
  copy_picture(name, target["name"]);
  tell("Copied " + name + ". " + finish(target, 0));
}

private void gfx_place(string *words) {
  mapping target = target_of(words[0]);
  int *spot, *now;
  if (!target["room"]) refuse("Only a thing in a room has a place.");
  if (sizeof(words) == 3) spot = ({ number_in(words[1]), number_in(words[2]) });
  else if (words[1] != "free") refuse("Give X and Y, or \"free\".");
  require_write(target["room"]);
  assign(target, "place", spot);
  now = bsx_position(target["object"]);
  tell("Saved with " + target["room"] + ": any \"" + target["id"] + "\" there " +
       (spot ? sprintf("stands at %d %d.", spot[0], spot[1]) : "takes a free spot."));
  if (spot && (now[0] != spot[0] || now[1] != spot[1]))
    tell(sprintf("But it is still at %d %d%s", now[0], now[1], OVERRIDDEN));
}

private void gfx_delete(string *words) {
  mapping target = target_of(words[0]);
  string name = target["name"], state = gfx_options["state"];
  string assigned = target["lent"] && assignment_of(target)["use"];
  int deleted;
  // What is stored under its own name is not on show here, and another room may be using it.
  if (assigned && assigned != name) {
    if (state) refuse("It shows " + assigned + ". To change that picture, give its name.");
    use_picture(target, 0);
    return;
  }
  require_change(target);
  deleted = state ? bsx_delete(name, state) : bsx_delete(name);
  if (deleted)
    tell("Deleted " + (state ? "the state " + state + " of " : "") + name +
         ". \"gfx history\" and \"gfx revert\" bring it back.");
  if (!state && assigned) {
    use_picture(target, 0);
  } else if (!deleted) {
    tell("Nothing is stored as " + name + (state ? ", state " + state : "") + ".");
  }
}

private void gfx_revert(string *words) {
  mapping target = target_or_room(words[0..<2]);
  require_change(target);
  bsx_revert(target["name"], number_in(words[<1]));
  tell("Revision " + words[<1] + " is back. " + finish(target, 0));
}
