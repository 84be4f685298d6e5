// Indexes and ranges of strings, arrays and mappings, to read and to assign.
#pragma once

#include <cstdint>

#include "driver/lpc/value.h"

namespace mud::lpc {

struct Index {
  Value value;
  bool from_end = false;  // written with `<`
};

// The target of an assignment. It is good until LPC next runs.
struct Place {
  Value* slot;
  std::int64_t character = -1;  // if the target is one character of the string in the slot

  bool is_character() const { return character >= 0; }
  Value get() const;
  void set(Value value) const {
    if (is_character()) return set_character(value);
    *slot = std::move(value);
  }

 private:
  void set_character(const Value& code) const;
};

Value item_of(const Value& whole, const Index& index);
// Adds the key if a mapping lacks it.
Place place_in(const Place& whole, const Index& index);

Value range_of(const Value& whole, const Index& first, const Index& last);
void assign_range(const Place& whole, const Index& first, const Index& last, const Value& part);

}  // namespace mud::lpc
