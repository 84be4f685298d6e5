// The types that a program declares. FluffOS checks them when it compiles, and converts between int
// and float by them, so they decide both what is accepted and what it does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "driver/lpc/value.h"

namespace mud::lpc {

struct Declared {
  enum Base : std::uint8_t { mixed, nothing, integer, real, string, object, mapping, function };

  Declared(Base of = mixed, bool many = false) : base(of), array(many) {}
  bool operator==(const Declared&) const = default;

  bool is_number() const { return *this == integer || *this == real; }

  Base base;
  bool array;
};

// The type that a keyword names.
std::optional<Declared::Base> base_named(std::string_view word);
std::string name_of(Declared type);

// Whether a `from` may be assigned to a `to`.
bool fits(Declared from, Declared to);
// Whether a value of the run-time type `type` is a `declared`.
bool is_of(Type type, Declared declared);

}  // namespace mud::lpc
