// Objects and function values. A destructed object stays whole until the turn ends, so a bare
// Object* is good for that long. What lasts longer holds a Value.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "driver/lpc/program.h"
#include "driver/lpc/value.h"

namespace mud::lpc {

class User;
struct Efun;

// A function to call later: a function value, or a name in `object`.
struct Callback {
  Value object;
  Value function;
  Array arguments;  // they follow those of the call
};

struct Action {
  enum Match { whole_word = 0, prefix = 1, no_space = 2 };

  std::string verb;
  int match = whole_word;
  Callback callback;
};

struct Object final : Counted {
  std::string name;  // as file_name() gives it
  std::int64_t serial = 0;
  std::shared_ptr<const Program> program;
  Array variables;
  bool clone = false, living = false;

  Object* environment = nullptr;
  std::list<Object*> inventory;        // the last to come is first
  std::list<Object*>::iterator entry;  // in the environment's inventory
  std::vector<std::shared_ptr<const Action>>
      actions;  // what it can do; the last added counts first
  User* user = nullptr;
};

struct Closure final : Counted {
  // The numbers that functionp() gives.
  enum Kind : std::uint8_t { local = 2, efun = 3, simul_efun = 4, literal = 5 };

  Kind kind = local;
  bool uses_owner = false;
  Value owner;
  Slot slot;                      // of a local or literal
  const Efun* builtin = nullptr;  // of an efun
  std::string name;               // of a simul_efun
  Array bound;                    // a literal's $() values; otherwise the first arguments
};

}  // namespace mud::lpc
