// What a name means: variables, calls and function values.
#include <algorithm>
#include <cstdlib>

#include "driver/limits.h"
#include "driver/lpc/compiler/parser.h"

namespace mud::lpc {

Expression Parser::named() {
  if (accept("::")) return call_parent("");
  if (accept("efun")) {
    expect("::");
    const Recipe efun = overridden_efun(at("new") ? take().text : take_name());
    expect("(");
    return call_recipe(efun, list(")"));
  }
  if (accept("new")) {
    expect("(");
    const bool simulated = simul_efun("clone_object");
    const Recipe clone = simulated ? *function_named("clone_object") : efun_recipe("new");
    return call_recipe(clone, list(")"));
  }
  if (accept("sscanf")) {
    expect("(");
    const Expressions all = list(")");
    if (next_[-2].text == ",") reject("syntax error, unexpected ',' at the end of sscanf()");
    if (all.size() < 2) reject("Too few arguments to 'sscanf'.");
    return scan_call(all[0], all[1], {all.begin() + 2, all.end()}, reached_);
  }
  if (peek().kind == Token::word && at("::", 1)) {
    const std::string& parent = take().text;
    take();
    return call_parent(parent);
  }
  if (!at_name()) unexpected("an expression");
  const std::string& name = take().text;
  if (at("(")) return call(name);
  if (auto found = variable(name)) return std::move(*found);
  if (auto recipe = function_named(name)) return function_value(std::move(*recipe), {}, reached_);
  reject("Undefined variable '{}'", name);
}

std::optional<Expression> Parser::variable(const std::string& name) {
  const auto around = std::find_if(scopes_.rbegin(), scopes_.rend(),
                                   [](const Scope& each) { return !each.is_short; });
  for (const Local& local : around->locals) {
    if (local.name != name) continue;
    if (scope().is_short) reject("Illegal to use local variable in functional: write $({}).", name);
    return local_variable(local.index, local.type);
  }
  const auto found = globals_.find(name);
  if (found == globals_.end()) return std::nullopt;
  const Variable& global = program_.variables[found->second];
  if (global.modifiers.access == Access::hidden)
    reject("Illegal to use private variable '{}'", name);
  scope().uses_owner = true;
  return global_variable(found->second, global.type);
}

const Slot* Parser::simul_efun(std::string_view name) const {
  const Object* library = machine_.objects.simul_efuns();
  const Slot* slot = library ? library->program->find(name) : nullptr;
  return slot && slot->modifiers.access == Access::open ? slot : nullptr;
}

std::optional<Recipe> Parser::function_named(const std::string& name) {
  if (const auto found = program_.slot_named.find(name); found != program_.slot_named.end()) {
    scope().uses_owner = true;
    return Recipe{.kind = Closure::local, .uses_owner = true, .slot = found->second};
  }
  if (simul_efun(name)) return Recipe{.kind = Closure::simul_efun, .name = name};
  if (machine_.efuns.find(name)) return efun_recipe(name);
  return std::nullopt;
}

Recipe Parser::efun_recipe(const std::string& name) {
  const Efun* efun = machine_.efuns.find(name);
  if (!efun) reject("Unknown efun: {}", name);
  return {.kind = Closure::efun, .efun = efun};
}

// For efun::name, which gets past the mudlib's own guards and so needs the master's leave.
Recipe Parser::overridden_efun(const std::string& name) {
  Recipe recipe = efun_recipe(name);
  const auto allowed = machine_.ask_master(
      "valid_override", {object_name(program_.files[reached_.file]), name, program_.file()});
  if (machine_.objects.master() && !allowed.value_or(0).is_true()) {
    reject("Invalid simulated efunction override: valid_override() refuses efun::{}.", name);
  }
  return recipe;
}

Expression Parser::call(const std::string& name) {
  if (const auto recipe = function_named(name)) {
    expect("(");
    return call_recipe(*recipe, list(")"));
  }
  const auto held = variable(name);
  if (!held || held->type != Declared::function) reject("Undefined function {}", name);
  return call_value(*held);
}

Expression Parser::call_recipe(const Recipe& recipe, const Expressions& arguments) {
  if (recipe.kind == Closure::local) return local_call(program_, recipe.slot, arguments, reached_);
  if (recipe.kind == Closure::efun) return efun_call(*recipe.efun, arguments, reached_);
  return simul_efun_call(*simul_efun(recipe.name)->function, arguments, reached_);
}

Expression Parser::call_value(const Expression& function) {
  if (scope().function->name == "#if") reject("#if cannot call a function.");
  expect("(");
  Expressions arguments = list(")");
  arguments.insert(arguments.begin(), function);
  return call_recipe(efun_recipe("evaluate"), arguments);
}

Expression Parser::call_method(const Expression& target) {
  const std::string& name = take_name();
  if (!accept("(")) unsupported("'->' without a call");
  Expressions arguments = list(")");
  if (!simul_efun("call_other")) return method_call(target, name, arguments, reached_);
  arguments.insert(arguments.begin(), {target, constant(name)});
  return call_recipe({.kind = Closure::simul_efun, .name = "call_other"}, arguments);
}

Expression Parser::call_parent(const std::string& parent) {
  const std::string& name = take_name();
  scope().uses_owner = true;
  expect("(");
  const Expressions arguments = list(")");
  for (const Program::Parent& each : program_.parents) {
    if (!parent.empty() && !object_name(each.program->file()).ends_with("/" + parent)) continue;
    if (const Slot* slot = each.program->find(name)) {
      return inherited_call(each, *slot, arguments, reached_);
    }
  }
  reject("Unable to find the inherited function '{}::{}'.", parent, name);
}

// After "(:".
Expression Parser::short_function() {
  const std::size_t words = at("efun") && at("::", 1) ? 3 : 1;
  std::optional<Recipe> recipe;
  open_function("<function>", Declared::mixed);
  scope().is_short = true;
  if (at_name(words - 1) && (at(":", words) || at(",", words))) {
    const std::string& name = peek(words - 1).text;
    if (words == 3) {
      recipe = overridden_efun(name);
    } else if (!variable(name)) {
      recipe = function_named(name);
    } else if (at(",", 1)) {
      reject("Can't give parameters to functional.");
    }
  }
  if (!recipe) {
    const Expression body = comma_expression();
    expect(":");
    expect(")");
    return close_function(returning(body));
  }
  scopes_.pop_back();
  std::advance(next_, words);
  if (accept(",") && at(":")) unexpected("an argument");
  const Expressions bound = list(":");
  expect(")");
  return function_value(std::move(*recipe), bound, reached_);
}

// After "function".
Expression Parser::long_function() {
  const Function& function = open_function("<function>", Declared::mixed);
  parameters();
  if (function.gathers) reject("Anonymous varargs functions aren't implemented");
  return close_function(braces());
}

Expression Parser::close_function(Statement body) {
  const Scope closed = std::move(scope());
  scopes_.pop_back();
  closed.function->body = std::move(body);
  return function_value(
      {.kind = Closure::literal, .uses_owner = closed.uses_owner, .literal = closed.function},
      closed.captures, reached_);
}

Expression Parser::dollar() {
  const std::string& text = take().text;
  if (!scope().is_short) reject("$var illegal outside of (: :).");
  if (text != "$") {
    const std::size_t number = std::strtoull(text.c_str() + 1, nullptr, 10);
    if (number < 1 || number > max_locals) reject("$n needs an n from 1 to {}.", max_locals);
    Function& function = *scope().function;
    function.parameters.resize(function.locals = std::max(function.locals, number));
    return local_variable(number - 1, Declared::mixed);
  }
  // What is inside $() belongs to the code around the function, and runs when that is made.
  Scope inner = std::move(scope());
  scopes_.pop_back();
  inner.captures.push_back(bracketed());
  scopes_.push_back(std::move(inner));
  const std::size_t index = scope().captures.size() - 1;
  return {scope().captures[index].type, [index](Frame& frame) { return frame.captured[index]; }};
}

}  // namespace mud::lpc
