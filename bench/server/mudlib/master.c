object connect(int port) { return new(file_size("/sighted") >= 0 ? "/sighted_player" : "/player"); }
string get_root_uid() { return "root"; }
string get_bb_uid() { return "root"; }
string creator_file(string file) { return "root"; }
int valid_read(string path, object caller, string function_name) { return 1; }
int valid_write(string path, object caller, string function_name) { return 1; }
void log_error(string file, string message) { debug_message(message); }
