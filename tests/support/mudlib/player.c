// The test's player. It notes what reaches it, and runs the snippets that the test writes.
inherit "/std/thing";

string *lines = ({});
string *versions = ({});
mixed *unseen = ({});

// Every line that has reached LPC, but for the test's own commands.
string *heard() { return lines; }
// The argument of each bsx_enabled().
string *announced() { return versions; }
void overlook(object *things) { unseen = things; }

int bsx_can_see(object ob) { return member_array(ob, unseen) < 0; }
void bsx_enabled(string version) { versions += ({ version }); }

void take_commands() {
  enable_commands();
  add_action("run", "run");
  add_action("ping", "ping");
  add_action("request", "request");
  add_action("secret", "secret");
}

void logon() {
  take_commands();
  write("Welcome.\n");
}

void write_prompt() { write("> "); }

mixed process_input(string line) {
  if (line != "ping" && line != "request" && strsrch(line, "run /") != 0) lines += ({ line });
  return line;
}

int ping(string rest) {
  write("Pong.\n");
  return 1;
}

int request(string rest) {
  bsx_request(this_object());
  write("Requested.\n");
  return 1;
}

// Asks as for a password.
int secret(string rest) {
  write("Password: ");
  input_to("take_secret", 1);
  return 1;
}

void take_secret(string line) {
  lines += ({ line });
  write("Taken.\n");
}

// NAME.out starts with '=' for a result, '*' for an error, and '!' where NAME does not compile.
int run(string name) {
  object snippet;
  mixed result;
  string outcome;
  string problem = catch(snippet = load_object(name));
  string complaints = master()->take_complaints();
  if (problem) {
    outcome = "!" + complaints + problem;
  } else {
    problem = catch(result = snippet->main());
    outcome = problem || "=" + spell(result);
  }
  write_file(name + ".out", outcome, 1);
  // The snippet may have changed this_player(), or given the connection to it.
  tell_object(interactive(this_object()) ? this_object() : ME, "Ran " + name + ".\n");
  return 1;
}
