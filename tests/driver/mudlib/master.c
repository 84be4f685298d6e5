// Allows all but what lies in /forbidden, and keeps what the driver reports for the scripts to see.
string complaints = "";
mapping last_error;
mixed *last_question;
string *preloaded = ({});

string get_root_uid() { return "root"; }
string get_bb_uid() { return "root"; }
string creator_file(string file) { return "root"; }

object connect(int port) { return new("/user", port); }

string *epilog(int flag) { return ({ "/thing" }); }
void preload(string file) { preloaded += ({ file_name(load_object(file)) }); }
string *query_preloaded() { return preloaded; }

private mixed judge(string path, object asker, string purpose) {
  last_question = ({ path, asker, purpose });
  if (path == "/alias") return "/thing.c";
  return strsrch(path, "forbidden") < 0;
}
mixed valid_read(string path, object asker, string purpose) { return judge(path, asker, purpose); }
mixed valid_write(string path, object asker, string purpose) { return judge(path, asker, purpose); }
mixed *query_question() { return last_question; }

int valid_override(string file, string name) { return name != "shutdown"; }

void log_error(string file, string message) { complaints += message; }

string take_complaints() {
  string all = complaints;
  complaints = "";
  return all;
}

void error_handler(mapping error, int caught) {
  last_error = error + ([ "caught": caught ]);
  if (!caught && this_player()) write("Error: " + error["error"]);
}
mapping query_error() { return last_error; }
