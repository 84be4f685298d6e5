// The live objects by name, and their lives: load, clone and destruct.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

// With one leading slash, and without ".c" or ".lpc".
std::string object_name(std::string_view path);

class Objects {
 public:
  explicit Objects(Machine& machine) : machine_(machine) {}
  ~Objects();

  // Loads the simul_efuns and the master, then what the master wants preloaded. False if the game
  // cannot run; the log says why.
  bool boot();

  Object* master() const { return master_.object(); }
  Object* simul_efuns() const { return simul_efuns_.object(); }
  Object* find(std::string_view path) const;
  // Finds it or loads it. Null if there is no such file.
  Object* load(std::string_view path);
  // Throws Error where load() gives null. `efun` is for the message.
  Object& need(const Value& object_or_path, std::string_view efun);
  Object* clone(std::string_view path, Arguments arguments);
  // With everything in it.
  void destruct(Object& object);
  // Frees what was destructed. Only between turns.
  void sweep();

 private:
  std::string source_of(std::string_view path);
  std::shared_ptr<const Program> compile_file(const std::string& file);
  Object* create(std::string name, std::shared_ptr<const Program> program, Arguments arguments);
  void remove(Object& object);
  void replace_vital(Value& vital);

  Machine& machine_;
  ByName<Value> by_name_;
  std::vector<std::pair<Object*, Value>> dead_;
  Value master_, simul_efuns_;
  std::int64_t objects_made_ = 0, clones_made_ = 0;
};

}  // namespace mud::lpc
