// One call of an efun: its arguments, its caller, and what the master lets that caller do.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "efuns/argument.h"
#include "efuns/game/game.h"

namespace bsx::efuns {

class Call {
 public:
  Call(Game& game, const char* efun, Object* caller, std::span<const Raw* const> arguments)
      : game(game), host(game.turn.host), efun_(efun), caller_(caller), arguments_(arguments) {}

  Game& game;
  Host& host;

  Argument argument(std::size_t index, std::string_view label) const;
  // An object, or a string for a name. A living clone's name stands for the clone.
  Subject subject(std::size_t index) const;
  Subject subject(const Argument& what) const;
  // From x and the y after it.
  Spot spot(std::size_t index) const;
  // Empty for 0.
  std::string_view state(std::size_t index) const;
  // Empty for 0.
  std::string_view glob(std::size_t index) const;

  Object* caller() const { return caller_; }
  bool is_caller(const Subject& subject) const;

  // What follows runs LPC, which may change arrays and mappings: read those first.
  bool may_read(std::string_view name) const;
  // These throw Error where the master says no.
  void require_read(std::string_view name) const;
  void require_write(std::string_view name) const;
  // For a change to an object or a connection, or with a string, to all that a glob matches.
  void require_leave(const Value& target) const;
  std::string author() const;

  // What an object shows where it is, or what a name holds, for a caller that may read it.
  Outfit readable_outfit(const Subject& subject) const;

 private:
  std::string caller_name() const;
  bool master_allows(const char* apply, std::span<const Value> arguments) const;

  const char* efun_;
  Object* caller_;
  std::span<const Raw* const> arguments_;
};

// Checks what is not empty.
std::string_view checked_glob(std::string_view glob);

template <typename Number>
Value number(Number number) {
  return {static_cast<std::int64_t>(number)};
}

inline Value text(std::string_view text) { return {std::string(text)}; }

inline Value pair_of(Spot spot) { return {Value::Array{number(spot.x), number(spot.y)}}; }

}  // namespace bsx::efuns
