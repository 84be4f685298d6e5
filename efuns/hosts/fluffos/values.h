// FluffOS's values, objects and connections as the efuns know them. Each handle is the driver's own
// pointer under another type, so converting one costs nothing and holds no reference.
#pragma once

#include "efuns/value.h"

struct interactive_t;
struct object_t;
struct svalue_t;

namespace bsx::fluffos {

inline efuns::Object* handle(object_t* object) { return reinterpret_cast<efuns::Object*>(object); }
inline efuns::Link* handle(interactive_t* user) { return reinterpret_cast<efuns::Link*>(user); }
inline const efuns::Raw* handle(const svalue_t* value) {
  return reinterpret_cast<const efuns::Raw*>(value);
}

inline object_t* native(efuns::Object* object) { return reinterpret_cast<object_t*>(object); }
inline interactive_t* native(efuns::Link* link) { return reinterpret_cast<interactive_t*>(link); }
inline const svalue_t* native(const efuns::Raw* value) {
  return reinterpret_cast<const svalue_t*>(value);
}

efuns::Opened open_value(const svalue_t& value);

// Pushes a copy on the LPC stack. Past one of the driver's size limits that is an LPC error.
void push_value(const efuns::Value& value);

}  // namespace bsx::fluffos
