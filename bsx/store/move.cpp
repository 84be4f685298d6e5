// Renaming a name or a folder. The rights are checked on a plan, under no lock, and the plan is
// made again under the lock, so that nothing moves that was not checked.
#include <algorithm>

#include "bsx/format/name.h"
#include "bsx/store/tables.h"

namespace bsx {
namespace {

std::vector<Rename> plan_move(store::Database& database, std::string_view from,
                              std::string_view to) {
  std::vector<Rename> plan;
  // '0' is the byte after '/'.
  store::Rows rows = database.query(
      "SELECT name FROM heads WHERE name >= ?1 AND name < ?1 || '0'"
      " AND (name = ?1 OR name > ?1 || '/') AND revision > 0 ORDER BY name",
      from);
  while (rows.next()) {
    plan.push_back({rows.string(0), std::string(to).append(rows.text(0).substr(from.size()))});
    store::check_stored_name(plan.back().to);
  }
  return plan;
}

bool holds_something(store::Database& database, std::string_view name) {
  return database.number(
             "SELECT bytes > 0 OR EXISTS (SELECT 1 FROM assignments WHERE change = c.id)"
             " FROM heads JOIN changes c USING (name, revision) WHERE name = ?",
             name) != 0;
}

// Where the new name has a history, of a picture since deleted, the moved one follows on from it.
void rename_rows(store::Database& database, const Rename& rename) {
  const auto& [from, to] = rename;
  store::displace_staged(database, from);
  store::displace_staged(database, to);
  const std::int64_t earlier = database.number("SELECT revision FROM names WHERE name = ?", to);
  database.run("UPDATE changes SET name = ?2, revision = revision + ?3 WHERE name = ?1", from, to,
               earlier);
  database.run("UPDATE OR REPLACE names SET name = ?2, revision = revision + ?3 WHERE name = ?1",
               from, to, earlier);
  database.run("UPDATE OR REPLACE own_frames SET name = ?2 WHERE name = ?1", from, to);
  // A copy, so that a file left at the old place is not taken for a new upload.
  database.run("REPLACE INTO uploads SELECT ?2, fingerprint FROM uploads WHERE name = ?1", from,
               to);
}

// In old revisions too, so that reverting a room finds its pictures.
void redirect_uses(store::Database& database, const Rename& rename,
                   std::vector<std::string>& rooms) {
  const std::size_t before = rooms.size();
  for (store::Rows rows = database.query(
           "SELECT DISTINCT name FROM assignments a JOIN changes c ON c.id = a.change"
           " WHERE use = ?",
           rename.from);
       rows.next();)
    rooms.push_back(rows.string(0));
  if (rooms.size() > before)
    database.run("UPDATE assignments SET use = ?2 WHERE use = ?1", rename.from, rename.to);
}

void announce_move(store::Database& database, const Store::Moved& moved) {
  if (2 * moved.names.size() + moved.rooms.size() > max_news)
    return store::announce(database, std::nullopt);
  for (const auto& [from, to] : moved.names) {
    store::announce(database, from);
    store::announce(database, to);
  }
  for (const std::string& room : moved.rooms) store::announce(database, room);
}

void carry_out_move(store::Database& database, Store::Moved& moved, std::string_view author) {
  // Shortest first: when a folder moves up, a new name can be a shorter name that is yet to move.
  std::vector<Rename> order = std::exchange(moved.names, {});
  std::ranges::stable_sort(order, {}, [](const Rename& each) { return each.from.size(); });
  for (Rename& rename : order) {
    const bool holds = holds_something(database, rename.from);
    if (holds_something(database, rename.to)) {
      if (holds) throw Error("{} is in the way, and a move overwrites nothing", rename.to);
      continue;  // a mere history stays behind
    }
    rename_rows(database, rename);
    store::write_log_line(database, rename.to, {"move", rename.from, author});
    moved.count += holds;
    moved.names.push_back(std::move(rename));
  }
  for (const Rename& rename : moved.names) redirect_uses(database, rename, moved.rooms);
  std::ranges::sort(moved.rooms);
  moved.rooms.erase(std::unique(moved.rooms.begin(), moved.rooms.end()), moved.rooms.end());
  announce_move(database, moved);
}

}  // namespace

Store::Moved Store::move(std::string_view from, std::string_view to, std::string_view author,
                         const std::function<void(const Rename&)>& check) {
  store::check_stored_name(from);
  store::check_stored_name(to);
  if (from == to) return {};
  if (to.starts_with(from) && to[from.size()] == '/')
    throw Error("{} cannot move into itself", from);
  std::vector<Rename> checked;
  if (check) checked = plan_move(parts_->database, from, to);
  for (const Rename& rename : checked) check(rename);
  Moved moved;
  parts_->change([&] {
    moved.names = plan_move(parts_->database, from, to);
    if (check && moved.names != checked)
      throw Error("the names under {} changed during the move: try again", from);
    carry_out_move(parts_->database, moved, author);
    return !moved.names.empty();
  });
  return moved;
}

}  // namespace bsx
