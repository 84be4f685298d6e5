// The efuns that change what a name holds.
#include <algorithm>

#include "bsx/format/name.h"
#include "efuns/table/clone_art.h"
#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

Frame frame_from(const Argument& frame) {
  const std::vector<Argument> parts = frame.array("its graphic");
  if (parts.size() != 2) frame.refuse("({ graphic, ms })");
  return {Graphic::parse(parts[0].string()),
          static_cast<int>(parts[1].called("its time").integer(0, max_frame_ms))};
}

std::vector<Frame> frames_from(const Argument& graphic) {
  if (graphic.is(Argument::Type::string)) return {{Graphic::parse(graphic.string())}};
  if (!graphic.is(Argument::Type::array)) graphic.refuse("a string or an array of frames");
  std::vector<Frame> frames = read_each(graphic, "frame", frame_from);
  check_frames(frames);
  return frames;
}

std::size_t hash_of(const std::vector<Frame>& frames) {
  std::size_t hash = 0;
  for (const Frame& frame : frames)
    hash = (hash + frame.ms) * 31 + std::hash<std::string>{}(frame.graphic.hex());
  return hash;
}

Assignment assignment_from(const Argument& how) {
  Assignment assignment;
  for (const auto& [key, value] : how.options({"use", "place"})) {
    if (value.is_zero()) continue;
    if (key == "use") {
      assignment.use = name_of(value.string());
    } else {
      const auto [x, y] = value.pair();
      assignment.place = Spot::checked(x.integer(), y.integer());
    }
  }
  return assignment;
}

std::vector<RoomAssignment> rooms_to_assign(const Call& call) {
  const Argument what = call.argument(0, "the rooms"), how = call.argument(2, "the third argument");
  if (!what.is(Argument::Type::array)) return {{call.subject(0).name, assignment_from(how)}};
  std::vector<RoomAssignment> rooms = read_each(
      what, "room", [&](const Argument& room) { return RoomAssignment{call.subject(room).name}; });
  const std::vector<Assignment> assignments = read_each(how, "assignment", assignment_from);
  if (assignments.size() != rooms.size()) how.refuse("an array with an item for each room");
  for (std::size_t index = 0; index < rooms.size(); ++index)
    rooms[index].assignment = assignments[index];
  return rooms;
}

// Null for a name that is stored. Throws Error where the caller may not change the clone.
Thing* changeable_clone(const Call& call, const Subject& subject) {
  if (!is_clone_name(subject.name)) return nullptr;
  if (!subject.thing) throw Error("there is no clone {}", subject.name);
  call.require_leave({subject.thing->address});
  return subject.thing.get();
}

// Runs `change(store, author)` for a caller that may write the names. Says whether it changed.
template <typename Change>
bool change_stored(const Call& call, const std::vector<std::string>& names, Change change) {
  for (const std::string& name : names) call.require_write(name);
  const std::string author = call.author();
  const bool has_changed = change(call.game.shelf.store(), author);
  if (has_changed)
    for (const std::string& name : names) call.game.shelf.note_change(name);
  return has_changed;
}

void note_declared(const Call& call, const Declaration& declaration) {
  call.game.things.of(call.caller())->declared[std::string(declaration.state)] = declaration.hash;
}

}  // namespace

Value bsx_set(const Call& call) {
  const Subject subject = call.subject(0);
  const std::vector<Frame> frames = frames_from(call.argument(1, "the graphic"));
  const std::string_view state = call.state(2).empty() ? default_state : call.state(2);
  if (Thing* clone = changeable_clone(call, subject)) {
    if (follows_blueprint(call, *clone, {state, hash_of(frames)})) return {};
    Picture picture = picture_so_far(call, *clone);
    picture.states[std::string(state)].frames = frames;
    give_own_picture(call, *clone, std::move(picture));
    return {};
  }
  const bool is_own = call.is_caller(subject);
  change_stored(call, {subject.name}, [&](Store& store, std::string_view author) {
    return is_own ? store.set_own(subject.name, state, frames, author)
                  : store.set(subject.name, state, frames, author);
  });
  if (is_own) note_declared(call, {state, hash_of(frames)});
  return {};
}

Value bsx_import(const Call& call) {
  const Subject subject = call.subject(0);
  const std::string_view file = call.argument(1, "the text").string();
  const Declaration declaration{"", std::hash<std::string_view>{}(file)};
  if (Thing* clone = changeable_clone(call, subject)) {
    if (!follows_blueprint(call, *clone, declaration))
      give_own_picture(call, *clone, parse_picture_file(file).picture);
    return {};
  }
  const Import import{subject.name, parse_picture_file(file)};
  const bool is_own = call.is_caller(subject);
  change_stored(call, {subject.name}, [&](Store& store, std::string_view author) {
    return is_own ? store.import_own(import, author) : store.import(import, author);
  });
  if (is_own) note_declared(call, declaration);
  return {};
}

Value bsx_delete(const Call& call) {
  const Subject subject = call.subject(0);
  const std::string_view state = call.state(1);
  if (is_clone_name(subject.name) && !subject.thing) return {};
  // A virtual object keeps in memory what it set while it was a clone.
  const bool has_own = subject.thing && subject.thing->own;
  if (changeable_clone(call, subject) == nullptr) {
    const bool was_stored = change_stored(call, {subject.name}, [&](Store& store, auto& author) {
      return store.remove(subject.name, state.empty() ? std::nullopt : std::optional(state),
                          author);
    });
    if (was_stored || !has_own) return number(was_stored);
  }
  if (!subject.thing->own) return {};
  Picture picture = state.empty() ? Picture{} : subject.thing->own->picture();
  if (!state.empty() && picture.states.erase(std::string(state)) == 0) return {};
  give_own_picture(call, *subject.thing, std::move(picture));
  return number(1);
}

Value bsx_revert(const Call& call) {
  const std::string name = call.subject(0).name;
  const std::int64_t revision = call.argument(1, "the revision").integer();
  change_stored(call, {name},
                [&](Store& store, auto& author) { return store.revert(name, revision, author); });
  return {};
}

Value bsx_assign(const Call& call) {
  const std::vector<RoomAssignment> rooms = rooms_to_assign(call);
  const std::string_view id = call.argument(1, "the id").string();
  std::vector<std::string> names(rooms.size());
  std::ranges::transform(rooms, names.begin(), &RoomAssignment::room);
  change_stored(call, names,
                [&](Store& store, auto& author) { return store.assign(rooms, id, author); });
  return {};
}

Value bsx_move(const Call& call) {
  const std::string from = name_of(call.argument(0, "the old name").string());
  const std::string to = name_of(call.argument(1, "the new name").string());
  const std::string author = call.author();
  const Store::Moved moved =
      call.game.shelf.store().move(from, to, author, [&](const Rename& name) {
        call.require_write(name.from);
        call.require_write(name.to);
      });
  if (!moved.names.empty()) call.game.shelf.note_change_to_all();
  return number(moved.count);
}

}  // namespace bsx::efuns
