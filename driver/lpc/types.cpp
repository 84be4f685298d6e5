#include "driver/lpc/types.h"

#include <algorithm>
#include <array>

namespace mud::lpc {
namespace {

constexpr std::array<std::string_view, 8> base_names = {"mixed",  "void",   "int",     "float",
                                                        "string", "object", "mapping", "function"};

}  // namespace

std::optional<Declared::Base> base_named(std::string_view word) {
  const auto* found = std::find(base_names.begin(), base_names.end(), word);
  if (found == base_names.end()) return std::nullopt;
  return static_cast<Declared::Base>(found - base_names.begin());
}

std::string name_of(Declared type) {
  return std::string(base_names[type.base]) + (type.array ? " *" : "");
}

bool fits(Declared from, Declared to) {
  if (from == Declared::mixed || to == Declared::mixed || from == to) return true;
  if (from.array || to.array) {
    return from.array && to.array && (from.base == Declared::mixed || to.base == Declared::mixed);
  }
  return (from.is_number() && to.is_number()) ||
         (from == Declared::nothing && to == Declared::integer);
}

bool is_of(Type type, Declared declared) {
  if (declared.array) return type == Type::array;
  return declared == Declared::mixed || name_of(type) == base_names[declared.base];
}

}  // namespace mud::lpc
