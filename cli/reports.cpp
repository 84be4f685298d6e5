// The commands that only read the store: list, get, info, history, stats and log.
#include <algorithm>
#include <charconv>
#include <ctime>
#include <nlohmann/json.hpp>

#include "bsx/format/ident.h"
#include "cli/command.h"
#include "cli/output.h"

namespace bsx::cli {
namespace {

std::string local_time(std::time_t time) {
  std::tm parts{};
  std::array<char, 64> text{};
  localtime_r(&time, &parts);
  return {text.data(), std::strftime(text.data(), text.size(), "%F %T", &parts)};
}

// An age is as for gfx log: 30m, 12h or 7d.
std::int64_t seconds_at(const std::string& date) {
  std::uint32_t age = 0;
  const std::string_view unit = std::from_chars(date.data(), date.data() + date.size(), age).ptr;
  for (const auto& [letter, seconds] : {std::pair("m", 60L), {"h", 3600L}, {"d", 86'400L}})
    if (age > 0 && unit == letter) return std::time(nullptr) - age * seconds;
  for (const char* format : {"%F", "%F %R", "%FT%R", "%F %T", "%FT%T", "@%s"}) {
    std::tm parts{.tm_isdst = -1};
    const char* const rest = strptime(date.c_str(), format, &parts);
    if (!rest || (*rest && std::string_view(rest) != "Z")) continue;
    const int day = parts.tm_mday;
    const std::time_t time = *rest ? timegm(&parts) : std::mktime(&parts);
    if (parts.tm_mday == day) return time;  // not so for the 30th of February
  }
  throw Error(
      "--since takes a date such as 2026-03-31 or '2026-03-31 18:00', or an age such as 7d, not "
      "'{}'",
      date);
}

Json change_as_json(const Change& change) {
  return {{"name", change.name}, {"revision", change.revision}, {"author", change.author},
          {"time", change.time}, {"action", change.action},     {"detail", change.detail}};
}

std::string change_in_words(const Change& change) {
  if (change.detail.empty()) return change.action;
  if (change.action == "move") return "move from " + change.detail;
  if (change.action == "revert") return "revert to " + change.detail;
  return change.action + " " + change.detail;
}

void run_list(const Arguments& arguments) {
  const bool as_json = arguments.has("--json");
  JsonList names;
  Store store = open_store(arguments);
  store.each_name(glob_in(store, arguments), [&](auto name, std::int64_t bytes) {
    if (bytes > 0) as_json ? names.add(name) : say(name);
  });
  if (as_json) names.finish();
}

void run_get(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  Store store = open_store(arguments);
  const Record record = arguments.has("--revision")
                            ? store.read(name, arguments.count("--revision"))
                            : store.read(name);
  if (record.picture.states.empty()) throw Error("{} has no picture", name);
  const auto& [state_name, state] = record.picture.shown(arguments.text("--state"));
  const std::string& hex = state.frames[0].graphic.hex();
  if (!arguments.has("--json")) return say(hex);
  Json frames = Json::array();
  for (const auto& [graphic, ms] : state.frames)
    frames.push_back({{"graphic", graphic.hex()}, {"ms", ms}});
  print_json({{"name", name}, {"state", state_name}, {"graphic", hex}, {"frames", frames}});
}

void say_field(std::string_view label, const auto& value) {
  say(fmt::format("{:10}{}", label, value));
}

void run_info(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  const std::optional<PictureInfo> info = open_store(arguments).info(name);
  if (!info) throw Error("{} has no picture", name);
  const Change& change = info->change;
  if (arguments.has("--json"))
    return print_json({{"name", name},
                       {"ident", ident_of(name)},
                       {"states", info->states},
                       {"revision", change.revision},
                       {"author", change.author},
                       {"time", change.time},
                       {"polygons", info->polygons},
                       {"bytes", info->bytes}});
  std::string states;
  for (const std::string& state : info->states) states += (states.empty() ? "" : ", ") + state;
  say_field("name", name);
  say_field("ident", ident_of(name));
  say_field("states", states);
  say_field("revision", change.revision);
  say_field("author", change.author);
  say_field("time", local_time(change.time));
  say_field("polygons", info->polygons);
  say_field("bytes", info->bytes);
}

void run_history(const Arguments& arguments) {
  const std::string name = arguments.name("NAME");
  const std::vector<Change> changes = open_store(arguments).history(name);
  if (changes.empty()) throw Error("{} has no history", name);
  JsonList lines;
  for (const Change& change : changes) {
    if (arguments.has("--json"))
      lines.add(change_as_json(change));
    else
      say(fmt::format("{:4}  {}  {:12}  {}", change.revision, local_time(change.time),
                      change.author, change_in_words(change)));
  }
  if (arguments.has("--json")) lines.finish();
}

void run_log(const Arguments& arguments) {
  Store store = open_store(arguments);
  LogFilter filter{glob_in(store, arguments), arguments.text("--author")};
  if (arguments.has("--since")) filter.since = seconds_at(arguments.text("--since"));
  std::size_t left = arguments.has("--limit") ? arguments.count("--limit") : SIZE_MAX;
  const bool as_json = arguments.has("--json");
  JsonList lines;
  while (left > 0) {
    filter.limit = std::min(left, store_page_rows);
    const std::vector<Change> page = store.log(filter);
    for (const Change& change : page) {
      if (as_json)
        lines.add(change_as_json(change));
      else
        say(fmt::format("{}  {:12}  {}  {}", local_time(change.time), change.author, change.name,
                        change_in_words(change)));
      filter.before = change.id;
    }
    left = page.size() < filter.limit ? 0 : left - page.size();
  }
  if (as_json) lines.finish();
}

void report_folders(Store& store, const Arguments& arguments) {
  std::map<std::string, StoreTotals> folders;
  store.each_name(glob_in(store, arguments), [&](std::string_view name, std::int64_t bytes) {
    if (bytes == 0) return;
    StoreTotals& totals = folders[std::string(name.substr(0, name.rfind('/') + 1))];
    totals = {totals.pictures + 1, totals.bytes + bytes};
  });
  if (!arguments.has("--json")) {
    say("pictures       bytes  folder");
    for (const auto& [folder, totals] : folders)
      say(fmt::format("{:8}  {:10}  {}", totals.pictures, totals.bytes, folder));
    return;
  }
  JsonList lines;
  for (const auto& [folder, totals] : folders)
    lines.add({{"folder", folder}, {"pictures", totals.pictures}, {"bytes", totals.bytes}});
  lines.finish();
}

void run_stats(const Arguments& arguments) {
  Store store = open_store(arguments);
  if (arguments.has("--folders")) return report_folders(store, arguments);
  const StoreTotals totals = store.stats(glob_in(store, arguments));
  if (arguments.has("--json"))
    return print_json({{"pictures", totals.pictures}, {"bytes", totals.bytes}});
  say_field("pictures", totals.pictures);
  say_field("bytes", totals.bytes);
}

}  // namespace

Command list_command() {
  return {"list",
          "List the names that have a picture",
          {glob_parameter, json_flag},
          {"bsx list", "bsx list '/d/town/*'"},
          run_list};
}

Command get_command() {
  return {"get",
          "Print a graphic's hex",
          {name_parameter,
           {"--state STATE", "What shows in this state"},
           {"--revision NUMBER", "As it was in this revision"},
           json_flag},
          {"bsx get /d/town/square", "bsx get /obj/door --state open --revision 2"},
          run_get};
}

Command info_command() {
  return {
      "info", "Describe a picture", {name_parameter, json_flag}, {"bsx info /obj/door"}, run_info};
}

Command history_command() {
  return {"history",
          "List a name's revisions, newest first",
          {name_parameter, json_flag},
          {"bsx history /d/town/square"},
          run_history};
}

Command stats_command() {
  return {"stats",
          "Count pictures and their bytes",
          {glob_parameter, {"--folders", "A line for each folder"}, json_flag},
          {"bsx stats", "bsx stats '/d/*' --folders"},
          run_stats};
}

Command log_command() {
  return {"log",
          "List who changed what and when, newest first",
          {glob_parameter,
           {"--author AUTHOR", "Only this author's changes"},
           {"--since DATE", "A date or time (local, or UTC with a final Z), or an age such as 7d"},
           {"--limit COUNT", "At most this many"},
           json_flag},
          {"bsx log --limit 20", "bsx log '/d/town/*' --author ada --since 2026-03-31"},
          run_log};
}

}  // namespace bsx::cli
