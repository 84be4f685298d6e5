int checks, files;

// A value in one line that does not depend on the order of a mapping's keys.
string spelled(mixed value) {
  string *pairs = ({});
  if (stringp(value)) return "'" + value + "'";
  if (functionp(value)) return "function";
  if (arrayp(value)) return "({" + implode(map(value, (: spelled :)), ",") + "})";
  if (!mapp(value)) return "" + value;
  foreach (mixed key, mixed item in value) pairs += ({ spelled(key) + ":" + spelled(item) });
  return "([" + implode(sort_array(pairs, 1), ",") + "])";
}

void check(int holds, mixed got, string file, int line) {
  checks++;
  if (!holds) write("FAILED " + file + ":" + line + ": got " + spelled(got) + "\n");
}
int query_checks() { return checks; }

void check_same(mixed got, mixed wanted, string file, int line) {
  check(spelled(got) == spelled(wanted), got, file, line);
}

void check_text(mixed got, string part, string file, int line) {
  check(stringp(got) && (part == "" || strsrch(got, part) >= 0), got, file, line);
}

// Writes the source to a new file, and gives its name.
string source_file(string source) {
  string name = "/made" + ++files;
  write_file(name + ".c", source + "\n");
  return name;
}

object compiled(string source) { return load_object(source_file(source)); }

// What the compiler says against the source; 0 if it compiles.
string complaint(string source) {
  master()->take_complaints();
  return catch(compiled(source)) && master()->take_complaints();
}

// Stands in for an efun, to show that a simul_efun comes first.
float cos(float angle) { return 42.0; }
object simul_caller() { return previous_object(); }
