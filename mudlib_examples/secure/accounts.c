// Names, password hashes and rights. Only the login handles passwords, and only an admin rights.

#define SAVE_FILE SAVES + "accounts"

private mapping accounts = ([]);  // name: ([ "hash", "rank", "folders" ])
private nosave int sound;

void create() {
  if (file_size(SAVE_FILE + ".o") < 0) sound = 1;
  else sound = !catch(restore_object(SAVE_FILE)) && sizeof(accounts);
}

// With the accounts lost, the next visitor would be made admin. So nobody is let in.
int is_sound() { return sound; }

private void require(int allowed) {
  if (!allowed || !sound) error("That is not yours to do with an account.\n");
}

private void save() {
  if (!save_object(SAVE_FILE)) error("The accounts cannot be saved.\n");
}

int exists(string name) { return !!accounts[name]; }

int query_rank(string name) { return exists(name) ? accounts[name]["rank"] : RANK_PLAYER; }

// The folders that a builder may change.
string *query_folders(string name) {
  if (query_rank(name) == RANK_PLAYER) return ({});
  if (query_rank(name) == RANK_ADMIN) return ({ "/" });
  return ({ HOMES + name }) + accounts[name]["folders"];
}

int may_write(string name, string path) {
  foreach (string folder in query_folders(name))
    if (within(path, folder)) return 1;
  return 0;
}

// 0 if the name is taken. crypt() with no salt makes one up, and uses SHA-512.
int add(string name, string password) {
  int rank = sizeof(accounts) ? RANK_PLAYER : RANK_ADMIN;
  require(base_name(previous_object()) == LOGIN);
  if (exists(name)) return 0;
  accounts[name] = ([ "hash": crypt(password, 0), "rank": rank, "folders": ({}) ]);
  save();
  return 1;
}

int is_password(string name, string password) {
  require(base_name(previous_object()) == LOGIN);
  return crypt(password, accounts[name]["hash"]) == accounts[name]["hash"];
}

void set_rights(string name, int rank, string *folders) {
  require(acting_as_admin());
  accounts[name]["rank"] = rank;
  accounts[name]["folders"] = folders - ({ HOMES + name, "/" });
  save();
}
