// Part of gfx.c: who is asking, what they typed, what they may do, and how they are answered.

#define ANY 10000
#define IS_FOLDER -2  // from file_size()
#define NO_BUILDER "Only a builder may use gfx."

private nosave object gfx_user, gfx_caller;
private nosave object *gfx_bodies;
private nosave mapping gfx_options;

// 0 unless a connection typed the command for itself: nobody can be forced to use gfx.
private int begin_request(object caller) {
  object user = this_player(1);
  if (!user || (this_player() != user && this_player() != body_of(user))) return 0;
  gfx_user = user;
  gfx_caller = caller || user;
  gfx_bodies = map(users(), (: body_of :));
  gfx_options = ([]);
  return 1;
}

// Names and descriptions come from other people, and must not drive the builder's terminal.
private string printable(string text) {
  string clean = "";
  foreach (int c in text) clean += c < ' ' || (c >= 0x7F && c <= 0x9F) ? " " : sprintf("%c", c);
  return clean;
}

// Past write(), which many mudlibs wrap.
private void tell(string line) { tell_object(gfx_user, printable(line) + "\n"); }

private void refuse(string cause) { throw(cause); }

// What catch() gave, as a sentence.
private string cause_of(string failure) { return trim(failure[0] == '*' ? failure[1..] : failure); }

private string count_of(int count, string noun) {
  return count + " " + noun + (count == 1 ? "" : "s");
}

// Both the builder and whatever called gfx must be allowed.
private int allows(string apply, string path, string efun_name) {
  return call_other(master(), apply, path, gfx_user, efun_name) &&
         (gfx_caller == gfx_user || call_other(master(), apply, path, gfx_caller, efun_name));
}

private int may_write(string path) { return allows("valid_write", path, "write_file"); }
private int may_read(string path) { return allows("valid_read", path, "read_file"); }

private void require_write(string path) {
  if (!may_write(path)) refuse("You may not change " + path + ".");
}

private void require_read(string path) {
  if (!may_read(path)) refuse("You may not read " + path + ".");
}

// Split at spaces, except between double quotes.
private string *words_of(string line) {
  string before, quoted, after;
  if (sscanf(line, "%s\"%s\"%s", before, quoted, after) == 3)
    return (words_of(before) + ({ quoted }) + words_of(after)) - ({ "" });
  return explode(line, " ") - ({ "" });
}

// Moves the options that the usage names into gfx_options, and returns the other words.
private string *take_options(string *words, string usage) {
  string *rest = ({});
  for (int i = 0; i < sizeof(words); i++) {
    string name = words[i][2..];
    if (words[i][0..1] != "--") rest += ({ words[i] });
    else if (strsrch(usage, "[--" + name + "]") >= 0) gfx_options[name] = 1;
    else if (strsrch(usage, "[--" + name + " ") < 0) refuse("There is no option --" + name + ".");
    else if (++i < sizeof(words)) gfx_options[name] = words[i];
    else refuse("--" + name + " needs a value.");
  }
  return rest;
}

private int number_in(string word) {
  if ("" + to_int(word) != word) refuse("\"" + word + "\" is not a whole number.");
  return to_int(word);
}

private object current_room() {
  object room = environment(body_of(gfx_user));
  if (!room) refuse("You are in no room.");
  return room;
}

private string parent_of(string path) { return "/" + implode(explode(path, "/")[0..<2], "/"); }

// The master must be asked about the very path that the efun will use, so ".." is resolved first.
private string path_of(string word) {
  string *parts = ({});
  if (word[0] != '/') word = parent_of(base_name(current_room())) + "/" + word;
  foreach (string part in explode(word, "/") - ({ "", "." })) {
    if (part == ".." && !sizeof(parts)) refuse(word + " lies outside the mudlib.");
    parts = part == ".." ? parts[0..<2] : parts + ({ part });
  }
  return "/" + implode(parts, "/");
}

private string without_source_suffix(string path) {
  if (path[<2..] == ".c") return path[0..<3];
  return path[<4..] == ".lpc" ? path[0..<5] : path;
}

private string name_of(string word) { return without_source_suffix(path_of(word)); }
