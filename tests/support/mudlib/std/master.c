// Allows everything, and keeps what the compiler complains of.
string complaints = "";

object connect(int port) { return new("/player"); }
string *epilog(int flags) { return ({}); }

mixed valid_read(string path, mixed caller, string efun_name) { return 1; }
mixed valid_write(string path, mixed caller, string efun_name) { return 1; }

void log_error(string file, string message) { complaints += message; }

string take_complaints() {
  string taken = complaints;
  complaints = "";
  return taken;
}

string get_root_uid() { return "root"; }
string get_bb_uid() { return "backbone"; }
string creator_file(string file) { return "root"; }
