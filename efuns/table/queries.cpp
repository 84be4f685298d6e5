// The efuns that read the store. Lists leave out what the caller may not read.
#include "bsx/format/ident.h"
#include "bsx/model/extent.h"
#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

Value mapping_of(const Change& change) {
  return {Value::Mapping{{"name", {change.name}},
                         {"revision", {change.revision}},
                         {"action", {change.action}},
                         {"detail", {change.detail}},
                         {"author", {change.author}},
                         {"time", {change.time}},
                         {"id", {change.id}}}};
}

LogFilter log_filter_from(const Argument& mapping) {
  LogFilter filter;
  for (const auto& [key, value] : mapping.options({"glob", "author", "since", "before", "limit"})) {
    if (key == "glob") filter.glob = checked_glob(value.string_or_zero());
    if (key == "author") filter.author = value.string_or_zero();
    if (key == "since") filter.since = value.integer();
    if (key == "before") filter.before = value.integer();
    if (key == "limit") filter.limit = value.integer(1, store_page_rows);
  }
  return filter;
}

// The deepest folder that holds all that the glob can match.
std::string_view folder_of(std::string_view glob) {
  const std::size_t wildcard = glob.find_first_of("*?[");
  if (wildcard == glob.npos) return glob.empty() ? "/" : glob;
  const std::size_t slash = glob.rfind('/', wildcard);
  return slash == glob.npos ? "/" : glob.substr(0, slash + 1);
}

}  // namespace

Value bsx_get(const Call& call) {
  const std::string_view state = call.state(1);
  const Outfit outfit = call.readable_outfit(call.subject(0));
  if (!outfit.art) return {};
  return {(state.empty() ? *outfit.pose : outfit.art->pose(state)).first().graphic().hex()};
}

Value bsx_export(const Call& call) {
  const Subject subject = call.subject(0);
  Record record;
  if (const ArtPtr art = call.readable_outfit(subject).art) record.picture = art->picture();
  const Holding holding = call.game.shelf.find(subject.name, Patience::efun);
  if (holding.assignments && call.may_read(subject.name)) record.assignments = *holding.assignments;
  return record.empty() ? Value{} : Value{format_picture_file(record)};
}

Value bsx_info(const Call& call) {
  const Outfit outfit = call.readable_outfit(call.subject(0));
  const ArtPtr& art = outfit.art;
  if (!art) return {};
  // A clone's own picture is not in the store, and has no revision.
  const Change change = call.game.shelf.store().info(art->name()).value_or(PictureInfo{}).change;
  Value::Array states;
  for (const auto& [name, state] : art->picture().states) states.push_back({name});
  return {Value::Mapping{
      {"name", {art->name()}},
      {"ident", {ident_of(art->name())}},
      {"states", {std::move(states)}},
      {"state", {outfit.pose->state()}},
      {"revision", {change.revision}},
      {"author", {change.author}},
      {"time", {change.time}},
      {"polygons", number(art->pose(default_state).first().graphic().polygon_count())},
      {"bytes", number(art->bytes())}}};
}

Value bsx_model(const Call& call) {
  const ArtPtr art = call.readable_outfit(call.subject(0)).art;
  if (!art || !art->picture().bounds) return {};
  const Size size = size_of(*art->picture().bounds);
  return {Value::Mapping{{"length", number(size.length)},
                         {"width", number(size.width)},
                         {"height", number(size.height)}}};
}

Value bsx_assignments(const Call& call) {
  const std::string name = call.subject(0).name;
  call.require_read(name);
  Value::Mapping all;
  if (const auto assignments = call.game.shelf.find(name, Patience::efun).assignments) {
    for (const auto& [id, assignment] : *assignments) {
      Value::Mapping how;
      if (!assignment.use.empty()) how.emplace_back("use", Value{assignment.use});
      if (assignment.place) how.emplace_back("place", pair_of(*assignment.place));
      all.emplace_back(id, Value{std::move(how)});
    }
  }
  return {std::move(all)};
}

Value bsx_list(const Call& call) {
  const std::string_view glob = call.glob(0);
  std::string after(call.argument(1, "the name to go on after").string_or_zero());
  Value::Array names;
  while (true) {
    const std::vector<std::string> page = call.game.shelf.store().list(glob, after);
    for (const std::string& name : page) {
      if (call.may_read(name)) names.push_back({name});
      if (names.size() == store_page_rows) return {std::move(names)};
    }
    if (page.size() < store_page_rows) return {std::move(names)};
    after = page.back();
  }
}

Value bsx_history(const Call& call) {
  const std::string name = call.subject(0).name;
  call.require_read(name);
  Value::Array changes;
  for (const Change& change : call.game.shelf.store().history(name)) {
    changes.push_back(mapping_of(change));
    if (changes.size() == store_page_rows) break;
  }
  return {std::move(changes)};
}

Value bsx_log(const Call& call) {
  LogFilter filter = log_filter_from(call.argument(0, "the filter"));
  Value::Array changes;
  while (true) {
    const std::vector<Change> page = call.game.shelf.store().log(filter);
    for (const Change& change : page) {
      if (call.may_read(change.name)) changes.push_back(mapping_of(change));
      if (changes.size() == filter.limit) return {std::move(changes)};
    }
    if (page.size() < filter.limit) return {std::move(changes)};
    filter.before = page.back().id;
  }
}

Value bsx_stats(const Call& call) {
  const std::string_view glob = call.glob(0);
  call.require_read(folder_of(glob));
  Game& game = call.game;
  const StoreTotals totals = game.shelf.store().stats(glob);
  return {Value::Mapping{{"pictures", {totals.pictures}},
                         {"bytes", {totals.bytes}},
                         {"clients", {game.director.clients()}},
                         {"frames", {game.director.counts().frames}},
                         {"bytes_sent", {game.director.counts().bytes}},
                         {"cache_hits", {game.shelf.counts().hits}},
                         {"cache_misses", {game.shelf.counts().misses}},
                         {"cache_bytes", number(game.shelf.counts().bytes)},
                         {"frame_ns", number(game.time_awake.count())}}};
}

}  // namespace bsx::efuns
