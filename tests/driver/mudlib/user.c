// `run FILE` calls a script's main(). The script ends the run with finish(), or by returning 0.
int port;

varargs void create(int number) { port = number; }
string query_name() { return "user"; }
void move(object to) { move_object(to); }

void take_commands() {
  enable_commands();
  add_action("run", "run");
  add_action("echo", "echo");
  add_action("evaluate_line", "eval");
}

void logon() {
  take_commands();
  write("Welcome to " + port + ".\n");
}

void finish() { receive("Done: " + query_checks() + " checks.\n"); }

int run(string file) {
  mixed goes_on;
  mixed error = catch(goes_on = file->main());
  if (error) receive("FAILED " + file + ": " + error + master()->take_complaints());
  if (!goes_on) finish();
  return 1;
}

int echo(string text) {
  write("[" + text + "]\n");
  return 1;
}

int evaluate_line(string code) {
  write("= " + spelled(compiled("mixed main() { " + code + " }")->main()) + "\n");
  return 1;
}

mixed process_input(string line) {
  if (line == "swallowed") return 1;
  return line == "hello" ? "echo hello" : 0;
}

void terminal_type(string name) { receive("Terminal " + name + ".\n"); }
void window_size(int width, int height) { receive("Window " + width + "x" + height + ".\n"); }
void net_dead() { debug_message("Link lost; interactive " + interactive() + "."); }
