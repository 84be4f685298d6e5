// The top level of a file: inherits, variables and functions.
#include <algorithm>

#include "driver/limits.h"
#include "driver/lpc/compiler/parser.h"

namespace mud::lpc {
namespace {

Modifiers as_inherited(Modifiers member, Modifiers inherit) {
  member.access =
      member.access == Access::own ? Access::hidden : std::min(member.access, inherit.access);
  member.nomask |= inherit.nomask;
  member.nosave |= inherit.nosave;
  member.varargs |= inherit.varargs;
  return member;
}

void check_members(std::size_t count, std::string_view kind) {
  if (count > max_members) reject("Too many {}: over {}.", kind, max_members);
}

}  // namespace

void Parser::parse_file() {
  initializer_ = &open_function("#global_init#", Declared::nothing);
  while (peek().kind != Token::end) {
    definition();
    accept(";");
  }
  if (initial_.empty()) return;
  initializer_->body = block(std::move(initial_));
  program_.initializers.push_back({initializer_});
}

void Parser::definition() {
  if (accept("#pragma strict_types")) {
    strict_ = true;
    return;
  }
  const Modifiers given = modifiers();
  if (accept("inherit")) return inherit(given);
  if (at("static")) {
    take();
    reject("FluffOS has no 'static': write 'nosave' or 'protected'.");
  }
  if (at_name() && at("(", 1)) unsupported(fmt::format("{}() without a return type", take().text));
  const Declared::Base base = take_base();
  Declared type = take_star(base);
  const std::string& name = take_name();
  if (at("(")) return function_definition(name, type, given);
  global(name, type, given);
  while (accept(",")) {
    type = take_star(base);
    global(take_name(), type, given);
  }
  expect(";");
}

Modifiers Parser::modifiers() {
  Modifiers found;
  for (int accesses = 0;;) {
    if (at("private") || at("protected") || at("public")) {
      found.access = at("private") ? Access::own : at("protected") ? Access::heirs : Access::open;
      take();
      if (++accesses > 1) reject("Multiple access modifiers");
    } else if (accept("nomask")) {
      found.nomask = true;
    } else if (accept("nosave")) {
      found.nosave = true;
    } else if (accept("varargs")) {
      found.varargs = true;
    } else {
      return found;
    }
  }
}

void Parser::inherit(Modifiers modifiers) {
  const Value path = constant_expression();
  expect(";");
  if (!path.is(Type::string)) reject("inherit needs a file name.");
  if (has_variables_) reject("Illegal to inherit after defining global variables.");
  if (object_name(path.string()) == object_name(program_.file()))
    reject("Illegal to inherit self.");
  const Object* object = machine_.objects.load(path.string());
  if (!object) reject("Inherited file '{}' does not exist!", object_name(path.string()));
  const Program& parent = *object->program;
  const auto slots = static_cast<std::uint32_t>(program_.slots.size());
  const auto variables = static_cast<std::uint32_t>(program_.variables.size());
  program_.parents.push_back({object->program, modifiers, slots, variables});
  const auto moved = [&](const Slot& slot) {
    return Slot{slot.function, as_inherited(slot.modifiers, modifiers), slot.slot_offset + slots,
                slot.variable_offset + variables};
  };
  for (const Variable& each : parent.variables) {
    add_variable({each.name, each.type, as_inherited(each.modifiers, modifiers)});
  }
  for (const Slot& slot : parent.initializers) program_.initializers.push_back(moved(slot));
  for (const Slot& slot : parent.slots) {
    slots_of_[slot.function->name].push_back(program_.slots.size());
    program_.slots.push_back(moved(slot));
  }
  check_members(program_.slots.size(), "functions");
  for (const auto& [name, index] : parent.slot_named) inherit_slot(moved(parent.slots[index]));
}

// Of two parents' functions of one name the later wins, but a prototype never beats a body.
void Parser::inherit_slot(const Slot& slot) {
  const std::string& name = slot.function->name;
  const Slot* earlier = program_.find(name);
  const bool loses = earlier && (!slot.function->body || earlier->function->program == &program_);
  if (earlier && earlier->modifiers.nomask && slot.function->body &&
      earlier->function != slot.function) {
    reject("Illegal to redefine 'nomask' function '{}'.", name);
  }
  override_with(loses ? Slot(*earlier) : slot);
}

void Parser::override_with(const Slot& slot) {
  std::vector<std::uint32_t>& indexes = slots_of_[slot.function->name];
  if (indexes.empty()) {
    indexes.push_back(program_.slots.size());
    program_.slots.emplace_back();
    check_members(program_.slots.size(), "functions");
  }
  for (const std::uint32_t index : indexes) program_.slots[index] = slot;
  program_.slot_named[slot.function->name] = indexes.front();
}

void Parser::add_variable(Variable variable) {
  const auto [found, is_new] = globals_.try_emplace(variable.name, program_.variables.size());
  if (!is_new) {
    const Modifiers earlier = program_.variables[found->second].modifiers;
    if (earlier.nomask) reject("Illegal to redefine 'nomask' variable '{}'.", variable.name);
    variable.modifiers.nosave |= !earlier.nosave;  // a save file has one line to a name
    if (variable.modifiers.access != Access::hidden) found->second = program_.variables.size();
  }
  program_.variables.push_back(std::move(variable));
  check_members(program_.variables.size(), "global variables");
}

void Parser::global(const std::string& name, Declared type, Modifiers modifiers) {
  if (type.base == Declared::nothing) reject("Illegal to declare global variable of type void.");
  if (modifiers.varargs) reject("Illegal to declare varargs variable.");
  has_variables_ = true;
  if (accept("=")) {
    const Expression value = expression();
    initial_.push_back(effect(assign(global_variable(program_.variables.size(), type), value)));
  }
  add_variable({name, type, modifiers});
}

Function& Parser::open_function(std::string name, Declared returns) {
  Function& function = program_.functions.emplace_back(Function{
      .program = &program_, .name = std::move(name), .where = reached_, .returns = returns});
  scopes_.push_back({&function});
  return function;
}

void Parser::parameters() {
  Function& function = *scope().function;
  expect("(");
  if (at("void") && at(")", 1)) take();
  if (accept(")")) return;
  do {
    const Declared type = take_star(take_base());
    declare_local(at_name() ? take().text : "", type);
    function.parameters.push_back(type);
    if (at(":")) unsupported("default arguments");
  } while (accept(","));
  function.gathers = accept("...");
  expect(")");
}

void Parser::function_definition(const std::string& name, Declared returns, Modifiers modifiers) {
  has_functions_ = true;
  Function& function = open_function(name, returns);
  parameters();
  modifiers.varargs |= function.gathers;
  const Slot* earlier = program_.find(name);
  if (accept(";")) {
    if (!earlier) override_with({&function, modifiers});
  } else {
    if (earlier && earlier->function->program == &program_) {
      reject("Redeclaration of function '{}'.", name);
    }
    if (earlier && earlier->modifiers.nomask) {
      reject("Illegal to redefine 'nomask' function '{}'.", name);
    }
    override_with({&function, modifiers});
    function.body = braces();
  }
  scopes_.pop_back();
}

}  // namespace mud::lpc
