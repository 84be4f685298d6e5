// Statements and local variables.
#include <algorithm>
#include <limits>

#include "driver/limits.h"
#include "driver/lpc/compiler/parser.h"

namespace mud::lpc {

Statement Parser::statement() {
  const Nest nest(*this);
  const std::size_t visible = scope().locals.size();
  Statement result;
  if (at("{")) {
    result = braces();
  } else if (accept(";")) {
    result = jump(Flow::onward);
  } else if (accept("if")) {
    result = if_statement();
  } else if (accept("while")) {
    result = while_statement();
  } else if (accept("do")) {
    result = do_statement();
  } else if (accept("for")) {
    result = for_statement();
  } else if (accept("foreach")) {
    result = foreach_statement();
  } else if (accept("switch")) {
    result = switch_statement();
  } else if (accept("return")) {
    result = return_statement();
  } else if (at("break")) {
    result = jump_statement(Flow::broke, scope().may_break);
  } else if (at("continue")) {
    result = jump_statement(Flow::continued, scope().may_continue);
  } else {
    result = effect(comma_expression());
    expect(";");
  }
  scope().locals.resize(visible);
  return result;
}

Statement Parser::braces() {
  const std::size_t visible = scope().locals.size();
  Statements statements;
  expect("{");
  while (!accept("}")) {
    if (at_type()) {
      local_declaration(statements);
    } else {
      statements.push_back(statement());
    }
  }
  scope().locals.resize(visible);
  return block(std::move(statements));
}

Expression Parser::declare_local(const std::string& name, Declared type) {
  auto& locals = scope().locals;
  if (type.base == Declared::nothing) reject("Illegal to declare local variable of type void.");
  if (scope().is_short) reject("Illegal to use local variable in functional.");
  const auto is_same = [&](const Local& local) { return local.name == name; };
  if (!name.empty() && std::any_of(locals.begin(), locals.end(), is_same)) {
    reject("Illegal to redeclare local name '{}'", name);
  }
  const std::size_t index = scope().function->locals++;
  if (index == max_locals) reject("Too many local variables: over {}.", max_locals);
  locals.push_back({name, type, index});
  return local_variable(index, type);
}

// As on FluffOS, a declaration without a value does nothing: in a loop, the old value stays.
void Parser::local_declaration(Statements& into) {
  const Declared::Base base = take_base();
  do {
    const Declared type = take_star(base);
    const std::string& name = take_name();
    const auto value = accept("=") ? std::optional(expression()) : std::nullopt;
    const Expression local = declare_local(name, type);
    if (value) into.push_back(effect(assign(local, *value)));
  } while (accept(","));
  expect(";");
}

Statement Parser::if_statement() {
  std::vector<Branch> choices;
  do {
    choices.push_back({bracketed().as_test(), statement()});
    if (!accept("else")) return branches(std::move(choices));
  } while (accept("if"));
  choices.push_back({{}, statement()});
  return branches(std::move(choices));
}

Statement Parser::loop_body() {
  const bool may_break = std::exchange(scope().may_break, true);
  const bool may_continue = std::exchange(scope().may_continue, true);
  Statement body = statement();
  scope().may_break = may_break;
  scope().may_continue = may_continue;
  return body;
}

Statement Parser::while_statement() {
  const Where where = reached_;
  return looping({.test = bracketed().as_test(), .body = loop_body()}, where);
}

Statement Parser::do_statement() {
  const Where where = reached_;
  Loop loop{.body = loop_body(), .tests_first = false};
  expect("while");
  loop.test = bracketed().as_test();
  expect(";");
  return looping(std::move(loop), where);
}

Statement Parser::for_statement() {
  const Where where = reached_;
  Statements statements;
  expect("(");
  if (at_type()) {
    const Declared type = take_star(take_base());
    const Expression local = declare_local(take_name(), type);
    expect("=");
    statements.push_back(effect(assign(local, expression())));
  } else if (!at(";")) {
    statements.push_back(effect(comma_expression()));
  }
  Loop loop;
  expect(";");
  if (!at(";")) loop.test = comma_expression().as_test();
  expect(";");
  if (!at(")")) loop.step = comma_expression().value;
  expect(")");
  loop.body = loop_body();
  statements.push_back(looping(std::move(loop), where));
  return block(std::move(statements));
}

Statement Parser::foreach_statement() {
  const Where where = reached_;
  Expressions variables;
  expect("(");
  do {
    if (at_type()) {
      const Declared type = take_star(take_base());
      variables.push_back(declare_local(take_name(), type));
    } else {
      const std::string& name = take_name();
      const auto known = variable(name);
      if (!known) reject("'{}' is not a local or a global variable.", name);
      variables.push_back(*known);
    }
  } while (variables.size() == 1 && accept(","));
  expect("in");
  const Expression whole = expression();
  expect(")");
  return for_each(variables, whole, loop_body(), where);
}

Statement Parser::switch_statement() {
  const Where where = reached_;
  const Expression value = bracketed();
  const bool may_break = std::exchange(scope().may_break, true);
  Statements statements;
  Cases cases;
  expect("{");
  while (at_type()) local_declaration(statements);
  if (!at("case") && !at("default")) unexpected("'case'");
  while (!accept("}")) {
    if (accept("case")) {
      case_label(cases, statements.size());
    } else if (accept("default")) {
      cases.add_default(statements.size());
      expect(":");
    } else {
      statements.push_back(statement());
    }
  }
  scope().may_break = may_break;
  return switching(value, std::move(cases), std::move(statements), where);
}

void Parser::case_label(Cases& cases, std::size_t target) {
  using Int = std::numeric_limits<std::int64_t>;
  const Value low = at("..") ? Int::min() : constant_expression();
  const bool is_range = accept("..");
  const Value high = !is_range ? low : at(":") ? Int::max() : constant_expression();
  const bool of_ints = low.is(Type::integer) && high.is(Type::integer);
  if (!of_ints && (is_range || !low.is(Type::string))) {
    reject("A case is an int, a range of ints or a string.");
  }
  cases.add(low, high, target);
  expect(":");
}

Statement Parser::return_statement() {
  if (scope().in_catch) unsupported("return inside catch");
  if (accept(";")) return returning(constant(0));
  const Expression value = comma_expression();
  const Declared returns = scope().function->returns;
  if (!fits(value.type, returns)) {
    reject("Type of returned value doesn't match function return type ( {} vs {} )",
           name_of(value.type), name_of(returns));
  }
  expect(";");
  return returning(promoted(value, returns));
}

Statement Parser::jump_statement(Flow flow, bool allowed) {
  const std::string& word = take().text;
  if (!allowed && scope().in_catch) reject("Cannot {} out of catch", word);
  if (!allowed) reject("{} statement outside loop", word);
  expect(";");
  return jump(flow);
}

Expression Parser::catch_expression() {
  const bool may_break = std::exchange(scope().may_break, false);
  const bool may_continue = std::exchange(scope().may_continue, false);
  const bool in_catch = std::exchange(scope().in_catch, true);
  Statement body = at("{") ? braces() : effect(bracketed());
  scope().may_break = may_break;
  scope().may_continue = may_continue;
  scope().in_catch = in_catch;
  return catching(std::move(body));
}

}  // namespace mud::lpc
