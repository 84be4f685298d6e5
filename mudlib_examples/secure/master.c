// The master decides who may do what. A change is allowed only if every object on the call stack
// may make it. So a command has the rights of whoever typed it, and a builder's code gains nothing
// by running while an admin is near.

// Code in these folders only ever acts for others, and has no limits of its own.
private int is_core(object ob) {
  string file = file_name(ob);
  return within(file, "/secure") || within(file, "/cmds");
}

private int is_player(object ob) { return base_name(ob) == PLAYER; }

// Other code may change what is in its own folder, which its author could change anyway.
private int may_write(object ob, string path) {
  if (!ob) return 0;
  if (is_player(ob)) return ACCOUNTS->may_write(ob->query_account(), path);
  return is_core(ob) || (!within(file_name(ob), "/std") && within(path, folder_of(file_name(ob))));
}

private int stack_may_write(object caller, string path) {
  foreach (object ob in ({ caller }) + previous_object(-1))
    if (!may_write(ob, path)) return 0;
  return 1;
}

// Saved data belongs to the object that saved it. Not even an admin reads password hashes.
private int owns_save(object caller, string path) {
  if (is_player(caller)) return path == SAVES + "player-" + caller->query_account() + ".o";
  return file_name(caller) == ACCOUNTS;
}

int valid_write(string file, object caller, string efun_name) {
  string path = resolve_path(file, "/");
  if (within(path, "/data")) return owns_save(caller, path);
  if (within(path, "/log") && caller == this_object()) return efun_name == "write_file";
  return stack_may_write(caller, path);
}

int valid_read(string file, object caller, string efun_name) {
  string path = resolve_path(file, "/");
  if (within(path, "/data")) return owns_save(caller, path);
  if (within(path, "/log")) return caller != this_object() && stack_may_write(caller, path);
  return 1;
}

// Else efun::exec() would get round the guards in the simul_efuns.
int valid_override(string file, string efun_name, string program) {
  return strsrch(resolve_path(program || file, "/"), SIMUL_EFUN) == 0;
}

// Asked before one object changes how another looks, or what a connection is shown.
int valid_bsx(string efun_name, mixed target, object caller) {
  if (is_core(caller) || efun_name == "bsx_update") return 1;
  if (!objectp(target)) return stringp(target) && may_write(caller, resolve_path(target, "/"));
  if (interactive(target) || is_player(target)) return environment(target) == caller;
  // A room dresses what it holds, and what it has just cloned.
  if (environment(target) ? environment(target) == caller : clonep(target)) return 1;
  return may_write(caller, base_name(target));
}

// A command's changes are put down to whoever typed it.
string bsx_author(object caller) {
  if (is_core(caller) && this_player(1)) return this_player(1)->query_account();
  return base_name(caller);
}

object connect() { return new(LOGIN); }

// An avatar is only a picture, which is stored when its file is first loaded.
string *epilog(int load_nothing) {
  return ({ ACCOUNTS, CLOCK }) + map(programs_in(AVATARS), (: AVATARS + $1 :)) +
         map(programs_in(ROOMS), (: ROOMS + $1 :));
}

private void report(string log, string text) {
  object user = this_player(1);
  write_file("/log/" + log, ctime(time()) + " " + text);
  if (user && is_player(user) && user->query_rank() >= RANK_BUILDER) tell_object(user, text);
  else if (!user) debug_message(text);
}

void log_failure(string text) { report("runtime.log", text); }

void preload(string file) {
  string failure = catch(load_object(file));
  if (failure) log_failure(file + ": " + failure);
}

void log_error(string file, string message) { report("compile.log", message); }

void error_handler(mapping details, int caught) {
  if (caught) return;
  log_failure(sprintf("%s line %d: %s", details["file"] || "?", details["line"], details["error"]));
}

// FluffOS does not boot without these. The world makes no use of uids.
string get_root_uid() { return "root"; }
string get_bb_uid() { return "backbone"; }
string creator_file(string file) { return "root"; }
