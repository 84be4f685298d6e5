// Tokens, and the way in which every stage of the compiler refuses a program.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "driver/lpc/program.h"

namespace mud::lpc {

struct Token {
  enum Kind : std::uint8_t { end, word, symbol, constant, directive };

  Kind kind = end;
  std::string text;  // as written
  Value value;       // of a constant
  Where where;
  bool spaced = false;  // white space came before it
  bool inert = false;   // a macro's name, met within that macro
};

using Tokens = std::vector<Token>;

// It has no place of its own. The stages keep one Where up to date, which compile() reads.
struct Mistake : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void reject(fmt::format_string<Args...> format, Args&&... args) {
  throw Mistake(fmt::format(format, std::forward<Args>(args)...));
}

[[noreturn]] inline void unsupported(std::string_view construct) {
  reject("bsxmud does not support {}.", construct);
}

}  // namespace mud::lpc
