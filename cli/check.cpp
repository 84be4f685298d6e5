// `bsx check`. Damage fails the command. The other findings are advice, since a name needs no file
// and a picture need not be an object.
#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "bsx/render/raster.h"
#include "cli/command.h"
#include "cli/folder.h"
#include "cli/output.h"
#include "cli/source.h"

namespace bsx::cli {
namespace {

struct Finding {
  std::string kind, name, message;
};

// The back row of the floor lifts an object the most, by 4 for each row.
bool is_under_the_floor(const Frame& frame) {
  const std::optional<Extent> extent = extent_of(frame.graphic);
  return extent && extent->max.y + 4 * (floor_rows - 1) < foot.y;
}

bool has_source(const Folder& mudlib, std::string_view name) {
  return std::ranges::any_of(source_extensions, [&](const char* extension) {
    return access((mudlib.full_path(name.substr(1)) + extension).c_str(), F_OK) == 0;
  });
}

void inspect_record(Store& store, const std::string& name, const Record& record,
                    std::vector<Finding>& findings) {
  for (const auto& [state_name, state] : record.picture.states)
    if (std::ranges::any_of(state.frames, is_under_the_floor))
      findings.push_back({"unseen", name,
                          fmt::format("as an object, its state '{}' lies under the floor, where no "
                                      "client shows it: the foot is at 127,127",
                                      state_name)});
  for (const auto& [id, assignment] : record.assignments)
    if (!assignment.use.empty() && !store.info(assignment.use))
      findings.push_back({"dangling", name,
                          fmt::format("'{}' uses {}, which has no picture", id, assignment.use)});
}

std::vector<Finding> inspect_names(Store& store, const std::optional<Folder>& mudlib) {
  std::vector<Finding> findings;
  std::set<std::string> used;
  Progress progress("Checking", store.stats().pictures);
  std::size_t done = 0;
  store.each_name("", [&](std::string_view each, std::int64_t bytes) {
    const std::string name(each);
    store.set_wait_budget(patience);
    const Record record = store.read(name);
    inspect_record(store, name, record, findings);
    for (const auto& [id, assignment] : record.assignments) used.insert(assignment.use);
    if (mudlib && !record.empty() && !has_source(*mudlib, name))
      findings.push_back({"orphan", name, "the mudlib has no file of that name"});
    progress.show(done += bytes > 0);
  });
  // What a room assigns needs no file of its own.
  std::erase_if(findings,
                [&](auto& each) { return each.kind == "orphan" && used.contains(each.name); });
  return findings;
}

void run_check(const Arguments& arguments) {
  std::optional<Folder> mudlib;
  if (arguments.has("--mudlib")) mudlib.emplace(arguments.text("--mudlib"));
  Store store = open_store(arguments);
  const std::vector<std::string> damage = store.check();
  const auto findings = damage.empty() ? inspect_names(store, mudlib) : std::vector<Finding>{};
  if (arguments.has("--json")) {
    Json lines = Json::array();
    for (const auto& [kind, name, message] : findings)
      lines.push_back({{"kind", kind}, {"name", name}, {"message", message}});
    print_json({{"sound", damage.empty()}, {"damage", damage}, {"findings", lines}});
  } else {
    for (const std::string& line : damage) say(line);
    for (const Finding& each : findings) say(fmt::format("{}: {}", each.name, each.message));
    if (damage.empty())
      say(fmt::format("{} is sound: {}, {}", store.path(),
                      counted(store.stats().pictures, "picture"),
                      counted(findings.size(), "finding")));
  }
  if (!damage.empty()) throw Error("the store {} is damaged", store.path());
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Check the store, and look for pictures that nobody can see",
      {{"--mudlib DIR", "Also list the pictures whose file is gone from this mudlib"}, json_flag},
      {"bsx check --mudlib lib"},
      run_check};
}

}  // namespace bsx::cli
