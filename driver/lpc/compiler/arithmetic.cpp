// Constants and operators.
#include <array>
#include <utility>

#include "driver/lpc/compiler/expression.h"

namespace mud::lpc {
namespace {

// The types for which an operator is defined on two of a kind.
bool operates_on(Operator op, Declared type) {
  if (type == Declared::mixed || type == Declared::integer) return true;
  if (op == Operator::add) return type != Declared::function && type != Declared::nothing;
  if (op == Operator::bit_and || op == Operator::bit_or) return type.array;
  if (op >= Operator::less) return type == Declared::real || type == Declared::string;
  return op <= Operator::divide &&
         (type == Declared::real || (op == Operator::subtract && type.array));
}

std::optional<Declared> result_type(Operator op, Declared left, Declared right) {
  const bool related = fits(left, right) || fits(right, left);
  if (op == Operator::equal || op == Operator::unequal) {
    return related ? std::optional<Declared>(Declared::integer) : std::nullopt;
  }
  if (!operates_on(op, left) || !operates_on(op, right)) return std::nullopt;
  if (left.array && right.array) return left == right ? left : Declared(Declared::mixed, true);
  if (op == Operator::add && (left == Declared::string || right == Declared::string)) {
    const Declared other = left == Declared::string ? right : left;
    if (other.is_number() || other == Declared::object) return Declared::string;
  }
  if (!related) return std::nullopt;
  if (op >= Operator::modulo) {
    return left.array || right.array ? Declared(Declared::mixed, true) : Declared::integer;
  }
  return left == Declared::mixed || right == Declared::real ? right : left;
}

template <Operator op>
Code<Value> binary_code(const Expression& left, const Expression& right, Where where) {
  return [first = left.value, second = right.value, where](Frame& frame) -> Value {
    Value a = first(frame);
    const Value b = second(frame);
    frame.where = where;
    if (a.is(Type::integer) && b.is(Type::integer)) return operate(op, a.integer(), b.integer());
    return operate(op, std::move(a), b);
  };
}

template <std::size_t... ops>
constexpr auto binary_coders(std::index_sequence<ops...>) {
  return std::array{&binary_code<static_cast<Operator>(ops)>...};
}

Code<Value> unary_code(char symbol, const Code<Value>& operand, Where where) {
  if (symbol == '!') return [operand](Frame& frame) { return Value(operand(frame).is_zero()); };
  return [symbol, operand, where](Frame& frame) -> Value {
    const Value value = operand(frame);
    frame.where = where;
    if (symbol == '-') return negated(value);
    if (!value.is(Type::integer)) fail("Bad argument to ~");
    return ~value.integer();
  };
}

Declared common_type(const Expression& one, const Expression& other) {
  return one.type == other.type ? one.type : Declared::mixed;
}

}  // namespace

Expression constant(const Value& value) {
  Declared type = value.is(Type::string) ? Declared::string : Declared::real;
  if (value.is(Type::integer)) type = value.is_true() ? Declared::integer : Declared::mixed;
  return {.type = type, .value = [value](Frame&) { return value; }, .constant = value};
}

Expression folded(const Expression& expression) {
  try {
    Frame none;
    Expression result = constant(expression.value(none));
    // FluffOS keeps the type of the first operand, so `1 - 1` is an int where `0` is anything.
    if (result.type == Declared::mixed) result.type = expression.type;
    return result;
  } catch (const Error& error) {
    reject("{}", error.what());
  }
}

Expression binary(Operator op, const Expression& left, const Expression& right, Where where) {
  const auto type = result_type(op, left.type, right.type);
  if (!type) {
    reject("Invalid argument types to '{}' ( {} vs {} ).", symbol_of(op), name_of(left.type),
           name_of(right.type));
  }
  const auto is_zero = [](const Expression& side) {
    return side.constant && side.constant->is_zero();
  };
  // FluffOS's shortcuts, which show with floats: `0.0 == 0` is false.
  if (op == Operator::equal && (is_zero(left) || is_zero(right))) {
    return unary('!', is_zero(left) ? right : left, where);
  }
  if (op == Operator::subtract && is_zero(left)) return unary('-', right, where);
  constexpr auto count = static_cast<std::size_t>(Operator::greater_equal) + 1;
  static constexpr auto coders = binary_coders(std::make_index_sequence<count>());
  const Expression result{.type = *type,
                          .value = coders[static_cast<std::size_t>(op)](left, right, where),
                          .effect = effects_of(left, right)};
  return left.constant && right.constant ? folded(result) : result;
}

Expression unary(char symbol, const Expression& operand, Where where) {
  if (symbol != '!' &&
      !operates_on(symbol == '-' ? Operator::divide : Operator::modulo, operand.type)) {
    reject("Bad argument to unary '{}': {}", symbol, name_of(operand.type));
  }
  Expression result{.type = symbol == '-' ? operand.type : Declared::integer,
                    .value = unary_code(symbol, operand.value, where),
                    .effect = operand.as_effect()};
  if (operand.constant) result = folded(result);
  if (symbol == '!') {
    result.test = [test = operand.as_test()](Frame& frame) {
      return Value(!test(frame).is_true());
    };
  }
  return result;
}

Expression logical(bool is_and, const Expression& left, const Expression& right) {
  return {common_type(left, right),
          [is_and, first = left.value, second = right.value](Frame& frame) {
            Value value = first(frame);
            return value.is_true() == is_and ? second(frame) : value;
          }};
}

Expression conditional(const Expression& test, const Expression& yes, const Expression& no) {
  return {common_type(yes, no),
          [test = test.as_test(), yes = yes.value, no = no.value](Frame& frame) {
            return test(frame).is_true() ? yes(frame) : no(frame);
          }};
}

Expression sequence(const Expression& first, const Expression& second) {
  return {second.type, [first = first.as_effect(), second = second.value](Frame& frame) {
            first(frame);
            return second(frame);
          }};
}

Code<Value> effects_of(const Expression& first, const Expression& second) {
  return sequence(first, {.value = second.as_effect()}).value;
}

Expression promoted(const Expression& from, Declared to) {
  const bool is_int =
      from.type == Declared::integer || (from.constant && from.constant->is(Type::integer));
  const bool to_real = to == Declared::real && is_int;
  if (!to_real && (to != Declared::integer || from.type != Declared::real)) return from;
  return {to, [to_real, number = from.value](Frame& frame) -> Value {
            const Value value = number(frame);
            if (!value.is_number()) fail("Cannot convert {} to a number.", name_of(value.type()));
            if (to_real) return value.real();
            return value.is(Type::real) ? truncated(value.real()) : value;
          }};
}

Expression checked(const Expression& from, Declared type, Where where) {
  Expression result = from;
  result.constant.reset();
  result.value = [type, where, unchecked = from.value](Frame& frame) {
    Value value = unchecked(frame);
    if (is_of(value.type(), type) || value.is_zero()) return value;
    frame.where = where;
    fail("Trying to put {} in {}", name_of(value.type()), type.array ? "array" : name_of(type));
  };
  return result;
}

}  // namespace mud::lpc
