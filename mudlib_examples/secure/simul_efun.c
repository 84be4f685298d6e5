// Functions that every object has: paths, text, and guards on the efuns that could do harm.

int within(string path, string folder) {
  return folder == "/" || path == folder || strsrch(path, folder + "/") == 0;
}

string folder_of(string path) {
  int slash = strsrch(path, "/", -1);
  return slash > 0 ? path[0..slash - 1] : "/";
}

// The absolute path, without "." and "..". A relative one starts at `folder`.
string resolve_path(string path, string folder) {
  string *parts = ({});
  if (path[0..0] != "/") path = folder + "/" + path;
  if (strsrch(path, "/.") < 0 && strsrch(path, "//") < 0 && path[<1] != '/') return path;
  foreach (string part in explode(path, "/")) {
    if (part == "..") parts = parts[0..<2];
    else if (part != "" && part != ".") parts += ({ part });
  }
  return "/" + implode(parts, "/");
}

// The LPC files in a folder, without ".c".
string *programs_in(string folder) {
  return map(filter(get_dir(folder) || ({}), (: $1[<2..] == ".c" :)), (: $1[0..<3] :));
}

string wrap(string text, int width) {
  string done = "", line = "";
  foreach (string word in explode(text, " ")) {
    if (line != "" && strlen(line) + strlen(word) >= width) {
      done += line + "\n";
      line = "";
    }
    line += line == "" ? word : " " + word;
  }
  return done + line + "\n";
}

// "a, b and c"
string list_of(string *items) {
  if (sizeof(items) < 2) return implode(items, "");
  return implode(items[0..<2], ", ") + " and " + items[<1];
}

// How a command ends: return reply("Done.");
int reply(string text) {
  this_player()->hear(text);
  return 1;
}

int exec(object to, object from) {
  if (base_name(previous_object()) != LOGIN) error("Only the login moves connections.\n");
  return efun::exec(to, from);
}

// Whether everything on the call stack has an admin's rights.
int acting_as_admin() { return master()->valid_write(ACCOUNTS, previous_object(), "admin"); }

varargs void shutdown(int code) {
  if (!acting_as_admin()) error("Only an admin shuts the game down.\n");
  efun::shutdown(code);
}

void destruct(object ob) {
  if (ob != previous_object() && within(file_name(ob), "/secure") && !acting_as_admin())
    error("Only an admin destructs " + file_name(ob) + ".\n");
  efun::destruct(ob);
}

// FluffOS has these efuns and asks nobody's leave. One shows passwords, the other their hashes.
varargs void snoop(object listener, object target) { error("There is no snooping here.\n"); }
void debug_info(int what, object ob) { error("Other objects' variables are their own.\n"); }
