#include "driver/lpc/operators.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <unordered_set>

#include "driver/lpc/error.h"
#include "driver/lpc/object.h"

namespace mud::lpc {
namespace {

[[noreturn]] void fail_operands(Operator op, const Value& left, const Value& right) {
  fail("Bad type argument to {}. Had {} and {}.", symbol_of(op), name_of(left.type()),
       name_of(right.type()));
}

bool is_printable(const Value& value) { return value.type() <= Type::object; }

bool is_ordering(Operator op) { return op >= Operator::less; }

Value operate_on_reals(Operator op, const Value& left, const Value& right) {
  const double a = left.real(), b = right.real();
  if (op == Operator::divide && b == 0) fail_division(op);
  // clang-format off
  switch (op) {
    case Operator::add: return a + b;
    case Operator::subtract: return a - b;
    case Operator::multiply: return a * b;
    case Operator::divide: return a / b;
    case Operator::less: return a < b;
    case Operator::less_equal: return a <= b;
    case Operator::greater: return a > b;
    case Operator::greater_equal: return a >= b;
    default: fail_operands(op, left, right);
  }
  // clang-format on
}

// The items of `from` that are among `others`, or those that are not.
Array sifted(const Array& from, const Array& others, bool among) {
  const auto alive = [](const Value& item) { return item.is_undefined() ? Value(0) : item; };
  std::unordered_set<Value, SameKey, SameKey> known;
  for (const Value& other : others) known.insert(alive(other));
  Array kept;
  std::copy_if(from.begin(), from.end(), std::back_inserter(kept),
               [&](const Value& item) { return known.contains(alive(item)) == among; });
  return kept;
}

// FluffOS orders what `&` and `|` find by its bits: ints by size, and other values by chance.
Value in_set_order(Array items) {
  const auto rank = [](const Value& item) {
    return std::pair(!item.is(Type::integer), item.integer());
  };
  std::stable_sort(items.begin(), items.end(),
                   [&](const Value& a, const Value& b) { return rank(a) < rank(b); });
  return Value(std::move(items));
}

void extend(Value& array, const Array& more) {
  check_array_size(array.array().size() + more.size());
  if (!array.is_sole() || array.array().empty()) array = Value(array.array());
  array.array().insert(array.array().end(), more.begin(), more.end());
}

void absorb(Mapping& into, const Mapping& from) {
  const auto is_new = [&](const auto& pair) { return !into.contains(pair.first); };
  check_mapping_size(into.size() + std::count_if(from.begin(), from.end(), is_new));
  for (const auto& [key, value] : from) into.insert_or_assign(key, value);
}

// Adds to a string, array or mapping. False if the two types do not add.
bool grow(Value& target, const Value& more) {
  if (target.is(Type::string) && more.is(Type::string)) {
    target.append(more.string());
  } else if (target.is(Type::string) && is_printable(more)) {
    target.append(text_of(more));
  } else if (target.is(Type::array) && more.is(Type::array)) {
    extend(target, more.array());
  } else if (target.is(Type::mapping) && more.is(Type::mapping)) {
    absorb(target.mapping(), more.mapping());
  } else {
    return false;
  }
  return true;
}

Value operate_on_arrays(Operator op, Value left, const Value& right) {
  const Array &a = left.array(), &b = right.array();
  if (op == Operator::subtract) return Value(sifted(a, b, false));
  if (op == Operator::bit_and) return in_set_order(sifted(b, a, true));
  if (op != Operator::bit_or) fail_operands(op, left, right);
  const Value added = a.empty() ? right : in_set_order(sifted(b, a, false));
  extend(left, added.array());
  return left;
}

}  // namespace

std::string_view symbol_of(Operator op) {
  constexpr std::array symbols = {"+",  "-",  "*",  "/",  "%", "&",  "|", "^",
                                  "<<", ">>", "==", "!=", "<", "<=", ">", ">="};
  return symbols[static_cast<std::size_t>(op)];
}

void fail_division(Operator op) {
  throw Error(op == Operator::divide ? "Division by zero" : "Modulus by zero.");
}

Value operate(Operator op, Value left, const Value& right) {
  if (left.is(Type::integer) && right.is(Type::integer)) {
    return operate(op, left.integer(), right.integer());
  }
  if (op == Operator::equal) return are_equal(left, right);
  if (op == Operator::unequal) return !are_equal(left, right);
  if (left.is_number() && right.is_number()) return operate_on_reals(op, left, right);
  if (op == Operator::add) {
    if (right.is(Type::string) && is_printable(left) && !left.is(Type::string)) {
      return text_of(left) + right.string();
    }
    if (left.is(Type::mapping) && !left.is_sole()) left = Value(left.mapping());
    if (grow(left, right)) return left;
  } else if (left.is(Type::array) && right.is(Type::array)) {
    return operate_on_arrays(op, std::move(left), right);
  } else if (left.is(Type::string) && right.is(Type::string) && is_ordering(op)) {
    return operate(op, std::int64_t{left.string().compare(right.string())}, std::int64_t{0});
  }
  fail_operands(op, left, right);
}

void update(Operator op, Value& target, const Value& right) {
  if (op != Operator::add || (target.is_number() && right.is_number())) {
    target = operate(op, target, right);
  } else if (target.is_number()) {
    fail("Left hand side of += is a number (or zero); right side is not a number.");
  } else if (!grow(target, right)) {
    fail_operands(op, target, right);
  }
}

Value negated(const Value& value) {
  if (value.is(Type::real)) return -value.real();
  if (!value.is(Type::integer)) fail("Bad argument to unary minus");
  return operate(Operator::subtract, std::int64_t{0}, value.integer());
}

bool are_equal(const Value& left, const Value& right) {
  if (left.is(Type::integer) && right.is(Type::integer)) return left.integer() == right.integer();
  if (left.is_number() && right.is_number()) return left.real() == right.real();
  return SameKey()(left, right);
}

std::string text_of(const Value& value) {
  if (value.is(Type::string)) return value.string();
  if (value.is(Type::real)) return fmt::format("{:f}", value.real());
  if (const Object* object = value.object()) return object->name;
  return std::to_string(value.integer());
}

}  // namespace mud::lpc
