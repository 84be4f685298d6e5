// The changes that concern one name.
#include "bsx/store/tables.h"

namespace bsx {
namespace {

std::string own_frames_text(const std::vector<Frame>& frames) {
  std::string text;
  for (const Frame& frame : frames) text += fmt::format("{} {}\n", frame.ms, frame.graphic.hex());
  return text;
}

bool set_frames(store::Database& database, std::string_view name, std::string_view state,
                const std::vector<Frame>& frames, std::string_view author) {
  return store::revise(database, name, {"set", state, author}, [&](Record& record) {
    record.picture.states[std::string(state)].frames = frames;
  });
}

bool set_assignment(store::Database& database, std::string_view room, std::string_view id,
                    const Assignment& assignment, std::string_view author) {
  const bool undo = assignment == Assignment{};
  if (!assignment.use.empty()) store::check_stored_name(assignment.use);
  const store::Reason reason{undo ? "unassign" : "assign", id, author};
  return store::revise(database, room, reason, [&](Record& record) {
    record.assignments.erase(std::string(id));
    if (!undo) record.assignments.emplace(id, assignment);
  });
}

}  // namespace

bool Store::set(std::string_view name, std::string_view state, const std::vector<Frame>& frames,
                std::string_view author) {
  return parts_->change([&] { return set_frames(parts_->database, name, state, frames, author); });
}

bool Store::set_own(std::string_view name, std::string_view state, const std::vector<Frame>& frames,
                    std::string_view author) {
  const std::string text = own_frames_text(frames);
  if (store::is_own_text(parts_->database, name, state, text)) return false;
  return parts_->change([&] {
    store::remember_own_text(parts_->database, name, state, text);
    return set_frames(parts_->database, name, state, frames, author);
  });
}

bool Store::remove(std::string_view name, std::optional<std::string_view> state,
                   std::string_view author) {
  const auto erase = [&](Record& record) {
    std::erase_if(record.picture.states, [&](auto& each) { return !state || each.first == state; });
  };
  return parts_->change([&] {
    return store::revise(parts_->database, name, {"delete", state.value_or(""), author}, erase);
  });
}

bool Store::assign(const std::vector<RoomAssignment>& rooms, std::string_view id,
                   std::string_view author) {
  return parts_->change([&] {
    bool has_changed = false;
    for (const RoomAssignment& each : rooms)
      has_changed |= set_assignment(parts_->database, each.room, id, each.assignment, author);
    return has_changed;
  });
}

bool Store::revert(std::string_view name, std::int64_t revision, std::string_view author) {
  store::Database& database = parts_->database;
  const auto restore = [&](Record& record) {
    record = store::load_revision(database, name, revision).record;
  };
  return parts_->change([&] {
    return store::revise(database, name, {"revert", std::to_string(revision), author}, restore);
  });
}

bool Store::purge(std::string_view name, std::string_view author) {
  store::Database& database = parts_->database;
  return parts_->change([&] {
    if (database.number("SELECT revision FROM heads WHERE name = ?", name) == 0) return false;
    store::displace_staged(database, name);
    const std::int64_t bytes = database.number("SELECT bytes FROM names WHERE name = ?", name);
    store::add_to_totals(database, {-(bytes > 0), -bytes});
    while (const std::int64_t id = database.number("SELECT id FROM changes WHERE name = ?", name))
      store::erase_change(database, id);
    database.run("DELETE FROM names WHERE name = ?", name);
    database.run("DELETE FROM own_frames WHERE name = ?", name);
    store::write_log_line(database, name, {"purge", "", author});
    store::announce(database, name);
    return true;
  });
}

}  // namespace bsx
