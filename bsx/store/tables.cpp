#include "bsx/store/tables.h"

#include "bsx/format/name.h"
#include "bsx/model/extent.h"

namespace bsx::store {
namespace {

void check_storable(const Record& record) {
  check_record(record);
  const auto& bounds = record.picture.bounds;
  for (const auto& [name, state] : record.picture.states) {
    if (bounds) check_extent(state.solids, *bounds);
    if (!bounds && !state.solids.empty()) throw Error("the picture has solids but no bounds");
  }
}

void load_states(Database& database, std::int64_t change, Revision& revision) {
  Picture::States& states = revision.record.picture.states;
  for (Rows rows = database.query("SELECT state, drawn FROM states WHERE change = ?", change);
       rows.next();)
    revision.drawn.emplace(rows.text(0), rows.number(1));
  for (const auto& [name, drawn] : revision.drawn) {
    State& state = states[name];
    for (Rows rows = database.query(
             "SELECT graphic, ms FROM frames WHERE change = ? AND state = ? ORDER BY number", drawn,
             name);
         rows.next();)
      state.frames.push_back({Graphic::parse(rows.text(0)), static_cast<int>(rows.number(1))});
    for (Rows rows = database.query(
             "SELECT corners FROM solids WHERE change = ? AND state = ? ORDER BY number", drawn,
             name);
         rows.next();)
      parse_corners(rows.text(0), state.solids.emplace_back());
  }
}

void load_assignments(Database& database, std::int64_t change, Assignments& assignments) {
  Rows rows = database.query("SELECT id, use, x, y FROM assignments WHERE change = ?", change);
  while (rows.next()) {
    Assignment& assignment = assignments[rows.string(0)];
    assignment.use = rows.text(1);
    if (!rows.is_null(2)) assignment.place = Spot::checked(rows.number(2), rows.number(3));
  }
}

// `change` has a row of id, revision and bounds. What was stored is checked like any input, since
// an admin can write to the tables.
Revision load_change(Database& database, std::string_view name, const Rows& change) {
  Revision revision{change.number(1)};
  try {
    if (!change.is_null(2)) revision.record.picture.bounds = parse_bounds(change.text(2));
    load_states(database, change.number(0), revision);
    load_assignments(database, change.number(0), revision.record.assignments);
    check_storable(revision.record);
  } catch (const StoreError&) {
    throw;
  } catch (const Error& error) {
    database.fail(
        fmt::format("is damaged at revision {} of {}: {}", revision.number, name, error.what()));
  }
  return revision;
}

std::int64_t insert_change(Database& database, std::string_view name,
                           std::optional<std::int64_t> revision, const Reason& reason,
                           const std::optional<Box>& bounds, std::int64_t batch) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  database.run("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", name, revision,
               reason.action, reason.detail, reason.author, now / std::chrono::milliseconds(1),
               bounds ? std::optional(format_bounds(*bounds)) : std::nullopt, batch);
  return database.last_id();
}

void insert_drawing(Database& database, std::int64_t change, std::string_view name,
                    const State& state) {
  std::int64_t number = 0;
  for (const Frame& frame : state.frames)
    database.run("INSERT INTO frames VALUES (?, ?, ?, ?, ?)", change, name, ++number, frame.ms,
                 frame.graphic.hex());
  number = 0;
  for (const Cube& cube : state.solids)
    database.run("INSERT INTO solids VALUES (?, ?, ?, ?)", change, name, ++number,
                 format_corners(cube));
}

void insert_assignment(Database& database, std::int64_t change, std::string_view id,
                       const Assignment& assignment) {
  std::optional<std::int64_t> x, y;
  if (assignment.place) {
    x = assignment.place->x;
    y = assignment.place->y;
  }
  database.run("INSERT INTO assignments VALUES (?, ?, nullif(?, ''), ?, ?)", change, id,
               assignment.use, x, y);
}

}  // namespace

void check_stored_name(std::string_view name) {
  if (is_clone_name(name)) throw Error("{} is a clone's name, which is never stored", name);
  if (name_of(name) != name) throw Error("{} is not a name, but {} is", name, name_of(name));
}

std::int64_t bytes_of(const Picture& picture) {
  std::int64_t bytes = 0;
  for (const auto& [name, state] : picture.states)
    for (const Frame& frame : state.frames) bytes += std::ssize(frame.graphic.hex());
  return bytes;
}

Revision load_newest(Database& database, std::string_view name) {
  Rows change = database.query(
      "SELECT id, revision, bounds FROM changes WHERE name = ? AND revision > 0"
      " AND batch <= (SELECT imports FROM store) ORDER BY revision DESC LIMIT 1",
      name);
  return change.next() ? load_change(database, name, change) : Revision{};
}

Revision load_revision(Database& database, std::string_view name, std::int64_t number) {
  Rows change = database.query(
      "SELECT id, revision, bounds FROM changes WHERE name = ? AND revision = ?"
      " AND batch <= (SELECT imports FROM store)",
      name, number);
  if (!change.next()) throw Error("{} has no revision {}", name, number);
  return load_change(database, name, change);
}

StoreTotals write_revision(Database& database, std::string_view name, const Revision& old,
                           const Record& record, const Reason& reason, std::int64_t batch) {
  check_storable(record);
  const std::int64_t change =
      insert_change(database, name, old.number + 1, reason, record.picture.bounds, batch);
  for (const auto& [state_name, state] : record.picture.states) {
    const auto before = old.record.picture.states.find(state_name);
    const bool shared = before != old.record.picture.states.end() && before->second == state;
    if (!shared) insert_drawing(database, change, state_name, state);
    database.run("INSERT INTO states VALUES (?, ?, ?)", change, state_name,
                 shared ? old.drawn.at(state_name) : change);
  }
  for (const auto& [id, assignment] : record.assignments)
    insert_assignment(database, change, id, assignment);
  const std::int64_t bytes = bytes_of(record.picture), before = bytes_of(old.record.picture);
  database.run("REPLACE INTO names VALUES (?, ?, ?, ?, ?)", name, old.number + 1, bytes, batch,
               before);
  return {(bytes > 0) - (before > 0), bytes - before};
}

bool revise(Database& database, std::string_view name, const Reason& reason,
            const std::function<void(Record&)>& change) {
  check_stored_name(name);
  const Revision old = load_newest(database, name);
  Record record = old.record;
  change(record);
  if (record.picture.states.empty()) record.picture.bounds.reset();
  if (record == old.record) return false;
  displace_staged(database, name);
  add_to_totals(database, write_revision(database, name, old, record, reason, 0));
  announce(database, name);
  return true;
}

bool is_own_text(Database& database, std::string_view name, std::string_view state,
                 std::string_view text) {
  return database.number("SELECT frames = ? FROM own_frames WHERE name = ? AND state = ?", text,
                         name, state) != 0;
}

void remember_own_text(Database& database, std::string_view name, std::string_view state,
                       std::string_view text) {
  database.run("REPLACE INTO own_frames VALUES (?, ?, ?)", name, state, text);
}

void write_log_line(Database& database, std::string_view name, const Reason& reason) {
  insert_change(database, name, std::nullopt, reason, std::nullopt, 0);
}

void erase_change(Database& database, std::int64_t id) {
  for (const char* sql :
       {"DELETE FROM states WHERE change = ?", "DELETE FROM frames WHERE change = ?",
        "DELETE FROM solids WHERE change = ?", "DELETE FROM assignments WHERE change = ?",
        "DELETE FROM changes WHERE id = ?"})
    database.run(sql, id);
}

bool has_staged(Database& database) {
  return database.number("SELECT staged_after IS NOT NULL FROM store") != 0;
}

void displace_staged(Database& database, std::string_view name) {
  const std::int64_t staged = database.number(
      "SELECT id FROM names n JOIN changes USING (name, revision)"
      " WHERE name = ? AND n.batch > (SELECT imports FROM store)",
      name);
  if (staged == 0) return;
  erase_change(database, staged);
  database.run("DELETE FROM names WHERE name = ? AND revision = 1", name);
  database.run(
      "UPDATE names SET revision = revision - 1, bytes = bytes_before, batch = 0 WHERE name = ?",
      name);
  database.run("REPLACE INTO displaced VALUES (?)", name);
}

void add_to_totals(Database& database, StoreTotals more) {
  database.run("UPDATE store SET pictures = pictures + ?, bytes = bytes + ?", more.pictures,
               more.bytes);
}

void announce(Database& database, std::optional<std::string_view> name) {
  database.run("INSERT INTO news VALUES (NULL, ?)", name);
  database.run("DELETE FROM news WHERE number <= ?", database.last_id() - std::int64_t{max_news});
}

}  // namespace bsx::store
