// Where objects are, and the calls of init() that tell them who has come.
#pragma once

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

// Also takes away the actions that the object and its surroundings gave each other.
void leave_environment(Object& object);
void move_object(Machine& machine, Object& object, Object& destination);
// Calls init() between `object` and all that is around it in `room`.
void introduce(Machine& machine, Object& object, Object& room);

// A copy, for walks during which LPC runs.
inline std::vector<Object*> contents_of(const Object& object) {
  return {object.inventory.begin(), object.inventory.end()};
}

}  // namespace mud::lpc
