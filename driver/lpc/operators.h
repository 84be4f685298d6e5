// What the binary operators do, for the interpreter and for constants in the compiler.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "driver/lpc/value.h"

namespace mud::lpc {

// clang-format off
enum class Operator : std::uint8_t {
  add, subtract, multiply, divide, modulo, bit_and, bit_or, bit_xor, shift_left, shift_right,
  equal, unequal, less, less_equal, greater, greater_equal
};
// clang-format on

std::string_view symbol_of(Operator op);

[[noreturn]] void fail_division(Operator op);

// Ints wrap around. Inline, so that only one case is left where `op` is a constant.
[[gnu::always_inline]] inline std::int64_t operate(Operator op, std::int64_t a, std::int64_t b) {
  const std::uint64_t x = a, y = b;
  if ((op == Operator::divide || op == Operator::modulo) && b == 0) fail_division(op);
  // clang-format off
  switch (op) {
    case Operator::add: return x + y;
    case Operator::subtract: return x - y;
    case Operator::multiply: return x * y;
    case Operator::divide: return b == -1 ? static_cast<std::int64_t>(0 - x) : a / b;
    case Operator::modulo: return b == -1 ? 0 : a % b;
    case Operator::bit_and: return a & b;
    case Operator::bit_or: return a | b;
    case Operator::bit_xor: return a ^ b;
    case Operator::shift_left: return x << (b & 63);
    case Operator::shift_right: return a >> (b & 63);
    case Operator::equal: return a == b;
    case Operator::unequal: return a != b;
    case Operator::less: return a < b;
    case Operator::less_equal: return a <= b;
    case Operator::greater: return a > b;
    case Operator::greater_equal: return a >= b;
  }
  // clang-format on
  return 0;
}

// Takes `left` by value so that a string or array that nothing else holds grows in place.
Value operate(Operator op, Value left, const Value& right);
// `target op= right`. The target is unchanged after an error.
void update(Operator op, Value& target, const Value& right);

Value negated(const Value& value);
// As `==` has it.
bool are_equal(const Value& left, const Value& right);
// A string, number or object as `"" + value` has it.
std::string text_of(const Value& value);

}  // namespace mud::lpc
