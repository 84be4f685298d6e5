#include "efuns/table/call.h"

#include <array>

#include "bsx/format/name.h"

namespace bsx::efuns {

Argument Call::argument(std::size_t index, std::string_view label) const {
  return {host, index < arguments_.size() ? arguments_[index] : nullptr, label};
}

Subject Call::subject(std::size_t index) const {
  return subject(argument(index, index == 0 ? "the first argument" : "the second argument"));
}

Subject Call::subject(const Argument& what) const {
  if (what.is(Argument::Type::object)) {
    ThingPtr thing = game.things.of(what.object());
    return {thing->name(), thing};
  }
  if (!what.is(Argument::Type::string)) what.refuse("an object or a name");
  Subject subject{name_of(what.string())};
  if (Object* clone = is_clone_name(subject.name) ? host.find(subject.name.substr(1)) : nullptr;
      clone != nullptr && !host.facts(clone).hidden)
    subject.thing = game.things.of(clone);
  return subject;
}

Spot Call::spot(std::size_t index) const {
  return Spot::checked(argument(index, "x").integer(), argument(index + 1, "y").integer());
}

std::string_view Call::state(std::size_t index) const {
  const Argument state = argument(index, "the state");
  if (state.is_zero()) return {};
  check_state_name(state.string());
  return state.string();
}

std::string_view Call::glob(std::size_t index) const {
  return checked_glob(argument(index, "the glob").string_or_zero());
}

std::string_view checked_glob(std::string_view glob) {
  if (glob.size() > max_glob_bytes)
    throw Error("the glob is longer than the limit of {} bytes", max_glob_bytes);
  return glob;
}

std::string Call::caller_name() const { return "/" + std::string(host.facts(caller_).name); }

bool Call::is_caller(const Subject& subject) const {
  return subject.thing ? subject.thing->address == caller_ : subject.name == caller_name();
}

// As in FluffOS itself, a master that lacks the apply has no objection.
bool Call::master_allows(const char* apply, std::span<const Value> arguments) const {
  Object* master = host.master();
  if (master == nullptr) return true;
  const Answer answer = host.apply(master, apply, arguments);
  return answer.outcome == Answer::Outcome::missing || game.turn.says_yes(answer);
}

bool Call::may_read(std::string_view name) const {
  const std::string own = caller_name();
  if (name == own || name == blueprint_of(own)) return true;
  return master_allows("valid_read", std::array{text(name), Value{caller_}, text(efun_)});
}

void Call::require_read(std::string_view name) const {
  if (!may_read(name)) throw Error("permission denied: {} may not read {}", caller_name(), name);
}

void Call::require_write(std::string_view name) const {
  if (name == caller_name() ||
      master_allows("valid_write", std::array{text(name), Value{caller_}, text(efun_)}))
    return;
  throw Error("permission denied: {} may not write {}", caller_name(), name);
}

void Call::require_leave(const Value& target) const {
  const auto* object = std::get_if<Object*>(&target.held);
  if (object != nullptr && *object == caller_) return;
  // Most masters lack it, and asking that is quicker than to make its arguments.
  if (Object* master = host.master(); master && !host.defines(master, "valid_bsx")) return;
  if (!master_allows("valid_bsx", std::array{text(efun_), target, Value{caller_}}))
    throw Error("permission denied: the master's valid_bsx() refuses {}", caller_name());
}

std::string Call::author() const {
  if (Object* master = host.master()) {
    const Answer answer = host.apply(master, "bsx_author", std::array{Value{caller_}});
    const Argument author(host, answer.value, "");
    if (author.is(Argument::Type::string) && !author.string().empty())
      return std::string(author.string());
  }
  return caller_name();
}

Outfit Call::readable_outfit(const Subject& subject) const {
  if (!subject.thing) {
    require_read(subject.name);
    ArtPtr art = game.shelf.find(subject.name, Patience::efun).art;
    return {art, art ? &art->pose(default_state) : nullptr};
  }
  Outfit outfit = game.rooms.outfit_of(*subject.thing, Patience::efun);
  require_read(outfit.art ? outfit.art->name() : subject.name);
  return outfit;
}

}  // namespace bsx::efuns
