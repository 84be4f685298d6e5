// The commands that change what is stored: revert, delete, move and purge.
#include <cstdio>

#include "cli/command.h"
#include "cli/output.h"

namespace bsx::cli {
namespace {

void run_revert(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  const std::int64_t revision = arguments.count("REVISION");
  if (open_store(arguments).revert(name, revision, system_user()))
    say(fmt::format("Reverted {} to revision {}", name, revision));
  else
    say(fmt::format("{} is already as in revision {}", name, revision));
}

void run_delete(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  std::optional<std::string> state;
  if (arguments.has("--state")) state = arguments.text("--state");
  const std::string what = state ? fmt::format("state '{}'", *state) : "picture";
  if (!open_store(arguments).remove(name, state, system_user()))
    throw Error("{} has no {}", name, what);
  say(fmt::format("Deleted the {} of {}; its history is kept", what, name));
}

void run_move(const Arguments& arguments) {
  const std::string from = arguments.name("OLD"), to = arguments.name("NEW");
  if (from == to) throw Error("OLD and NEW are both {}", from);
  const Store::Moved moved = open_store(arguments).move(from, to, system_user());
  if (moved.names.empty()) throw Error("nothing is stored at or under {}", from);
  say(fmt::format("Moved {} from {} to {}", counted(moved.count, "name"), from, to));
}

bool user_agrees(std::string_view question) {
  fmt::print(stderr, "{} [y/N] ", printable(question));
  const int answer = std::getchar();
  if (answer == EOF) std::fputc('\n', stderr);
  return answer == 'y' || answer == 'Y';
}

void run_purge(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  Store store = open_store(arguments);
  const std::size_t count = store.history(name).size();
  if (count == 0) throw Error("{} has no history", name);
  const std::string what = fmt::format("{} and its {}", name, counted(count, "revision"));
  if (!arguments.has("--yes") && !user_agrees(fmt::format("Purge {} for good?", what)))
    throw Error("nothing was purged; --yes purges without asking");
  store.purge(name, system_user());
  say("Purged " + what);
}

}  // namespace

Command revert_command() {
  return {"revert",
          "Make an earlier revision the newest",
          {name_parameter, {"REVISION", "A number from `bsx history`"}},
          {"bsx revert /d/town/square 3"},
          run_revert};
}

Command delete_command() {
  return {"delete",
          "Delete a picture, and keep its history",
          {name_parameter, {"--state STATE", "Only this state"}},
          {"bsx delete /d/town/square", "bsx delete /obj/door --state open"},
          run_delete};
}

Command move_command() {
  return {"move",
          "Rename a name or a folder, with its history and assignments",
          {{"OLD", "A name, or a folder of names"}, {"NEW", "What it is to be called"}},
          {"bsx move /players/ada/town /d/town"},
          run_move};
}

Command purge_command() {
  return {"purge",
          "Delete a name with its history, after asking",
          {name_parameter, {"--yes", "Do not ask"}},
          {"bsx purge /tmp/scribble"},
          run_purge};
}

}  // namespace bsx::cli
