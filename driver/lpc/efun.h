// An efun is a C++ function and a declaration, which is checked once here for all of them:
//
//   string *explode(string, string)      mixed implode(mixed *, string|function, mixed?)
//
// `?` marks an argument that may be left out, and `...` allows any more.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/lpc/program.h"

namespace mud::lpc {

class Machine;

struct Efun {
  using Body = std::function<Value(Machine&, Arguments)>;

  struct Parameter {
    std::vector<Declared> choices;
    unsigned types = 0;  // a bit for each Type among the choices
  };

  // These throw Error.
  void check_count(std::size_t count) const;
  Value call(Machine& machine, Arguments arguments) const;

  std::string name;
  Declared returns;
  std::vector<Parameter> parameters;
  std::size_t required = 0;
  bool open_ended = false;
  Body body;
};

class Efuns {
 public:
  // With all of the driver's own.
  Efuns();

  Efun& add(std::string_view declaration, Efun::Body body);
  const Efun* find(std::string_view name) const;

 private:
  ByName<Efun> by_name_;
};

// For the efuns: an argument that may be left out.
inline Value optional(Arguments arguments, std::size_t index, Value otherwise = 0) {
  if (index < arguments.size()) return arguments[index];
  return otherwise;
}

// One for each file of efuns/.
void add_value_efuns(Efuns& efuns);
void add_string_efuns(Efuns& efuns);
void add_collection_efuns(Efuns& efuns);
void add_object_efuns(Efuns& efuns);
void add_place_efuns(Efuns& efuns);
void add_user_efuns(Efuns& efuns);
void add_time_efuns(Efuns& efuns);
void add_file_efuns(Efuns& efuns);
void add_control_efuns(Efuns& efuns);

}  // namespace mud::lpc
