// The commands of the admin.

private int report_rights(string name) {
  string *folders = ACCOUNTS->query_folders(name);
  string rights = sizeof(folders) ? " a builder, and may change " + list_of(folders) + "."
                                  : " a player.";
  object body = ROSTER->query_body(name);
  if (body) body->hear("You are" + rights);
  return reply(capitalize(name) + " is" + rights);
}

private int set_rights(string name, int rank, string *folders) {
  if (!ACCOUNTS->exists(name)) return reply("Nobody has that name.");
  if (ACCOUNTS->query_rank(name) == RANK_ADMIN) return reply("An admin's rights stay as they are.");
  ACCOUNTS->set_rights(name, rank, folders);
  return report_rights(name);
}

int cmd_promote(string name) {
  if (!name) return reply("Promote whom?");
  name = lower_case(name);
  return set_rights(name, RANK_BUILDER, ACCOUNTS->query_folders(name));
}

int cmd_demote(string name) {
  return name ? set_rights(lower_case(name), RANK_PLAYER, ({})) : reply("Demote whom?");
}

private int change_folder(string args, int granted) {
  string name, folder, *others;
  if (!args || sscanf(args, "%s %s", name, folder) != 2) return reply("Give a name and a folder.");
  name = lower_case(name);
  folder = resolve_path(trim(folder), "/");
  if (ACCOUNTS->query_rank(name) != RANK_BUILDER) return reply("No builder has that name.");
  others = ACCOUNTS->query_folders(name) - ({ folder });
  return set_rights(name, RANK_BUILDER, granted ? others + ({ folder }) : others);
}

int cmd_grant(string args) { return change_folder(args, 1); }
int cmd_revoke(string args) { return change_folder(args, 0); }

int cmd_time(string word) {
  if (word == "day" || word == "night") CLOCK->set_night(word == "night");
  else if (word) return reply("Type \"time day\" or \"time night\".");
  return reply("It is " + (CLOCK->is_night() ? "night." : "day."));
}

int cmd_shutdown(string unused) {
  if (!acting_as_admin()) return 0;
  ROSTER->query_bodies()->hear("The game is shutting down.");
  ROSTER->query_bodies()->quit();
  call_out((: shutdown, 0 :), 0);
  return 1;
}
