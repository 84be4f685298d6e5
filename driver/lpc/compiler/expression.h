// Expressions, and the functions that make larger ones of smaller. Each checks the declared types
// as FluffOS does, and gives the closure that does the work.
//
// Parts run in FluffOS's order: an index before what it indexes, a value before its target.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/lpc/compiler/token.h"
#include "driver/lpc/indexing.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/operators.h"

namespace mud::lpc {

struct Subscript {
  Code<Value> value;
  bool from_end = false;

  Index operator()(Frame& frame) const { return {value(frame), from_end}; }
};

struct Expression {
  Declared type;
  Code<Value> value;
  Code<Place> place;      // if it can be assigned to; of a range, the whole's place
  Subscript first, last;  // if it is a range
  std::optional<Value> constant;
  bool spread = false;  // an argument that is followed by "..."
  // Where these are set, FluffOS runs something else than `value`: as a condition `!0.0` is true
  // though its value is 0, and an operator whose result is unused is left out, errors and all.
  Code<Value> test, effect;

  const Code<Value>& as_test() const { return test ? test : value; }
  const Code<Value>& as_effect() const { return effect ? effect : value; }
};

using Expressions = std::vector<Expression>;

// arithmetic.cpp
Expression constant(const Value& value);
// Worked out at once. It must be made of constants and operators alone.
Expression folded(const Expression& expression);
Expression binary(Operator op, const Expression& left, const Expression& right, Where where);
Expression unary(char symbol, const Expression& operand, Where where);
Expression logical(bool is_and, const Expression& left, const Expression& right);
Expression conditional(const Expression& test, const Expression& yes, const Expression& no);
Expression sequence(const Expression& first, const Expression& second);
Code<Value> effects_of(const Expression& first, const Expression& second);
// An int as a float or a float as an int, where `to` asks for that; otherwise as it is.
Expression promoted(const Expression& from, Declared to);
// What `#pragma strict_types` adds: a check when the code runs.
Expression checked(const Expression& from, Declared type, Where where);

// access.cpp
Expression local_variable(std::size_t index, Declared type);
Expression global_variable(std::size_t index, Declared type);
Expression indexed(const Expression& whole, const Expression& index, bool from_end, Where where);
Expression ranged(const Expression& whole, Subscript first, Subscript last, Where where);
Subscript subscript(const Expression& index, bool from_end);
Code<Place> place_of(const Expression& target);
Expression assignment(const Expression& target, const Expression& value, Where where);
Expression compound(Operator op, const Expression& target, Expression value, Where where);
Expression stepped(Operator op, const Expression& target, bool postfix, Where where);

// calls.cpp
Expression array_literal(const Expressions& items, Where where);
Expression mapping_literal(const Expressions& keys_and_values, Where where);
Expression local_call(const Program& program, std::uint32_t slot, const Expressions& arguments,
                      Where where);
Expression inherited_call(const Program::Parent& parent, const Slot& slot,
                          const Expressions& arguments, Where where);
Expression simul_efun_call(const Function& function, const Expressions& arguments, Where where);
Expression efun_call(const Efun& efun, Expressions arguments, Where where);
Expression method_call(const Expression& target, std::string name, const Expressions& arguments,
                       Where where);
Expression scan_call(const Expression& text, const Expression& format, const Expressions& targets,
                     Where where);

// What a function value is made from.
struct Recipe {
  Closure::Kind kind;
  bool uses_owner = false;
  std::uint32_t slot = 0;
  const Function* literal = nullptr;
  const Efun* efun = nullptr;
  std::string name;
};
Expression function_value(Recipe recipe, const Expressions& bound, Where where);

}  // namespace mud::lpc
