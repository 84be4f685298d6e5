// Operators and literals.
#include <array>

#include "driver/lpc/compiler/parser.h"

namespace mud::lpc {
namespace {

std::optional<Operator> operator_written(std::string_view text) {
  for (int op = 0; op <= static_cast<int>(Operator::greater_equal); ++op) {
    if (symbol_of(static_cast<Operator>(op)) == text) return static_cast<Operator>(op);
  }
  return std::nullopt;
}

// 0 if it is no binary operator.
int precedence_of(const Token& token) {
  constexpr std::array in_order_of_operator = {9, 9, 10, 10, 10, 5, 3, 4, 8, 8, 6, 6, 7, 7, 7, 7};
  if (token.kind != Token::symbol) return 0;
  if (token.text == "||") return 1;
  if (token.text == "&&") return 2;
  const auto op = operator_written(token.text);
  return op ? in_order_of_operator[static_cast<std::size_t>(*op)] : 0;
}

std::optional<Operator> compound_written(std::string_view text) {
  const auto op =
      text.ends_with('=') ? operator_written(text.substr(0, text.size() - 1)) : std::nullopt;
  return op && *op < Operator::equal ? op : std::nullopt;
}

Operator step_written(const Token& token) {
  return token.text == "++" ? Operator::add : Operator::subtract;
}

}  // namespace

bool Parser::parse_condition() {
  open_function("#if", Declared::mixed);
  for (auto token = next_; token->kind != Token::end; ++token) {
    const bool is_number = token->kind == Token::constant && token->value.is(Type::integer);
    const bool is_sign = token->text.size() == 1 &&
                         std::string_view("()!~?:").find(token->text) != std::string_view::npos;
    if (!is_number && !is_sign && precedence_of(*token) == 0)
      reject("#if cannot use '{:.40}'.", token->text);
  }
  const Expression condition = expression();
  if (peek().kind != Token::end) unexpected("the end of the line");
  return folded(condition).constant->is_true();
}

Value Parser::constant_expression() {
  const Expression parsed = expression();
  if (!parsed.constant) reject("A constant is needed here.");
  return *parsed.constant;
}

Expression Parser::comma_expression() {
  Expression result = expression();
  if (!at(",")) return result;
  const Nest nest(*this);
  while (accept(",")) {
    result = sequence(result, expression());
    grow();
  }
  return result;
}

Expression Parser::bracketed() {
  expect("(");
  Expression inside = comma_expression();
  expect(")");
  return inside;
}

Expression Parser::expression() {
  const Nest nest(*this);
  Expression left = operation(0);
  if (!accept("?")) return left;
  const Expression yes = expression();
  expect(":");
  return conditional(left, yes, expression());
}

Expression Parser::assign(const Expression& target, const Expression& value) {
  const bool unsure = strict_ && value.type != target.type && !value.type.is_number();
  return assignment(
      target, unsure && !value.constant ? checked(value, target.type, reached_) : value, reached_);
}

Expression Parser::operation(int tighter_than) {
  Expression left = prefixed();
  for (int level = 0; (level = precedence_of(peek())) > tighter_than;) {
    const Token& token = take();
    const Expression right = operation(level);
    const auto op = operator_written(token.text);
    left = op ? typed(binary(*op, left, right, token.where))
              : logical(token.text == "&&", left, right);
    if (!op || !left.constant) grow();
  }
  return left;
}

// Before a file's first function FluffOS gives operators no types, and so converts nothing.
Expression Parser::typed(Expression result) const {
  if (!has_functions_ && !result.constant) result.type = Declared::mixed;
  return result;
}

Expression Parser::prefixed() {
  if (at("!") || at("~") || at("-")) {
    const Nest nest(*this);
    const Token& token = take();
    return typed(unary(token.text[0], prefixed(), token.where));
  }
  if (at("++") || at("--")) {
    const Token& token = take();
    return stepped(step_written(token), postfixed(), false, token.where);
  }
  if (at("(") && at_type(1)) {
    const Nest nest(*this);
    take();
    const Declared type = take_star(take_base());
    expect(")");
    return {type, prefixed().value};  // a cast converts nothing
  }
  Expression operand = postfixed();
  // In FluffOS's grammar `a && b = c` assigns to b, so assignment belongs to the operand.
  if (accept("=")) return assign(operand, expression());
  if (const auto op = compound_written(peek().text)) {
    const Where where = take().where;
    return compound(*op, operand, expression(), where);
  }
  if (!at("++") && !at("--")) return operand;
  const Token& token = take();
  return stepped(step_written(token), operand, true, token.where);
}

Expression Parser::postfixed() {
  if (peek().kind == Token::constant && peek().value.is_number()) return literal();
  for (Expression operand = primary();; grow()) {
    if (accept("->")) {
      operand = call_method(operand);
    } else if (accept("[")) {
      operand = index_or_range(operand);
      if (at("(")) operand = call_value(operand);
    } else {
      return operand;
    }
  }
}

Expression Parser::index_or_range(const Expression& whole) {
  const Where where = reached_;
  const bool from_end = accept("<");
  const Expression index = comma_expression();
  if (!accept("..")) {
    expect("]");
    const Expression item = typed(indexed(whole, index, from_end, where));
    return strict_ && whole.type.array ? checked(item, item.type, where) : item;
  }
  const bool to_end = at("]"), last_from_end = to_end || accept("<");
  const Expression last = to_end ? constant(1) : comma_expression();
  expect("]");
  return ranged(whole, subscript(index, from_end), subscript(last, last_from_end), where);
}

Expression Parser::primary() {
  if (peek().kind == Token::constant) return literal();
  if (peek().text.starts_with('$')) return dollar();
  if (accept("(:")) return short_function();
  if (accept("function")) return long_function();
  if (accept("catch")) return catch_expression();
  if (!accept("(")) return named();
  const Where where = reached_;
  const bool is_call = accept("*");
  Expression inside = is_call       ? comma_expression()
                      : accept("{") ? array_literal(list("}"), where)
                      : accept("[") ? mapping_items()
                                    : comma_expression();
  expect(")");
  return is_call ? call_value(inside) : inside;
}

Expression Parser::literal() {
  Value value = take().value;
  while (value.is(Type::string) && peek().value.is(Type::string)) {
    value.append(take().value.string());
  }
  return constant(value);
}

Expression Parser::mapping_items() {
  const Where where = reached_;
  Expressions items;
  while (!at("]")) {
    items.push_back(expression());
    expect(":");
    items.push_back(expression());
    if (!accept(",")) break;
  }
  expect("]");
  return mapping_literal(items, where);
}

Expressions Parser::list(std::string_view closer) {
  Expressions items;
  while (!at(closer)) {
    items.push_back(expression());
    items.back().spread = accept("...");
    if (!accept(",")) break;
  }
  expect(closer);
  return items;
}

}  // namespace mud::lpc
