// Calls, and the other expressions that take a list.
#include <algorithm>

#include "driver/lpc/compiler/expression.h"
#include "driver/lpc/efuns/call_other.h"
#include "driver/lpc/efuns/scan.h"

namespace mud::lpc {
namespace {

class List {
 public:
  List(const Expressions& items, Where where) : where_(where) {
    for (const Expression& item : items) items_.emplace_back(item.value, item.spread);
  }

  // Gives where on the stack the values start.
  Value* push(Frame& frame) const {
    Machine& machine = *frame.machine;
    Value* const mark = machine.top();
    for (const auto& [code, spread] : items_) {
      Value value = code(frame);
      if (!spread) {
        machine.push(std::move(value));
      } else if (value.is(Type::array)) {
        machine.push_all(value.array());
      } else {
        fail("Item being expanded with ... is not an array");
      }
    }
    frame.where = where_;
    return mark;
  }

  Array collect(Frame& frame) const {
    Value* const mark = push(frame);
    Array values(std::make_move_iterator(mark), std::make_move_iterator(frame.machine->top()));
    frame.machine->pop_to(mark);
    return values;
  }

 private:
  std::vector<std::pair<Code<Value>, bool>> items_;
  Where where_;
};

std::size_t count_spread(const Expressions& arguments) {
  return std::count_if(arguments.begin(), arguments.end(), [](auto& each) { return each.spread; });
}

void check_call(const Slot& slot, const Expressions& arguments) {
  const Function& function = *slot.function;
  if (slot.modifiers.access == Access::hidden) {
    reject("Illegal to call inherited private function '{}'", function.name);
  }
  if (!slot.modifiers.varargs && count_spread(arguments) > 0) {
    reject("Illegal to pass a variable number of arguments to non-varargs function '{}'.",
           function.name);
  }
  if (!slot.modifiers.varargs && arguments.size() < function.parameters.size()) {
    reject("Wrong number of arguments to '{}', expected: {}, got: {}.", function.name,
           function.parameters.size(), arguments.size());
  }
  const std::size_t named = function.parameters.size() - function.gathers;
  for (std::size_t i = 0; i < named && i < arguments.size() && !arguments[i].spread; ++i) {
    if (fits(arguments[i].type, function.parameters[i])) continue;
    reject("Bad type for argument {} of {} ( {} vs {} )", i + 1, function.name,
           name_of(function.parameters[i]), name_of(arguments[i].type));
  }
}

void check_efun_call(const Efun& efun, Expressions& arguments) {
  const std::size_t spread = count_spread(arguments);
  if (spread > 0 && !efun.open_ended) {
    reject("Illegal to pass variable number of arguments to non-varargs efun '{}'.", efun.name);
  }
  try {
    efun.check_count(arguments.size() - spread);
  } catch (const Error& error) {
    reject("{}", error.what());
  }
  for (std::size_t i = 0; i < arguments.size() && !efun.open_ended; ++i) {
    const auto& choices = efun.parameters[i].choices;
    const Declared type = arguments[i].type;
    const auto fitting = std::find_if(choices.begin(), choices.end(),
                                      [&](Declared choice) { return fits(type, choice); });
    if (fitting == choices.end()) reject("Bad argument {} to efun {}()", i + 1, efun.name);
    if (type.is_number() && std::find(choices.begin(), choices.end(), type) == choices.end()) {
      arguments[i] = promoted(arguments[i], *fitting);
    }
  }
}

const Slot& slot_in(const Frame& frame, std::uint32_t index) {
  return frame.object->program->slots[frame.slot.slot_offset + index];
}

}  // namespace

Expression array_literal(const Expressions& items, Where where) {
  return {{Declared::mixed, true},
          [list = List(items, where)](Frame& frame) { return Value(list.collect(frame)); }};
}

Expression mapping_literal(const Expressions& keys_and_values, Where where) {
  return {Declared::mapping, [list = List(keys_and_values, where)](Frame& frame) {
            const Array items = list.collect(frame);
            Value mapping{Mapping()};
            for (std::size_t i = 0; i < items.size(); i += 2) {
              place_in({&mapping}, {items[i]}).set(items[i + 1]);
            }
            return mapping;
          }};
}

Expression local_call(const Program& program, std::uint32_t slot, const Expressions& arguments,
                      Where where) {
  check_call(program.slots[slot], arguments);
  return {program.slots[slot].function->returns,
          [slot, list = List(arguments, where)](Frame& frame) {
            return frame.machine->call_local(slot_in(frame, slot), list.push(frame));
          }};
}

Expression inherited_call(const Program::Parent& parent, const Slot& slot,
                          const Expressions& arguments, Where where) {
  if (std::min(slot.modifiers.access, parent.modifiers.access) <= Access::own) {
    reject("Called function is private.");
  }
  Slot inherited = slot;
  inherited.slot_offset += parent.slot_offset;
  inherited.variable_offset += parent.variable_offset;
  return {slot.function->returns, [inherited, list = List(arguments, where)](Frame& frame) {
            Slot called = inherited;
            called.slot_offset += frame.slot.slot_offset;
            called.variable_offset += frame.slot.variable_offset;
            return frame.machine->call_local(called, list.push(frame));
          }};
}

Expression simul_efun_call(const Function& function, const Expressions& arguments, Where where) {
  return {function.returns,
          [site = CallSite{function.name}, list = List(arguments, where)](Frame& frame) mutable {
            return frame.machine->call_simul_efun(site, list.push(frame));
          }};
}

Expression efun_call(const Efun& efun, Expressions arguments, Where where) {
  check_efun_call(efun, arguments);
  return {efun.returns, [&efun, list = List(arguments, where)](Frame& frame) {
            return frame.machine->call_efun(efun, list.push(frame));
          }};
}

Expression method_call(const Expression& target, std::string name, const Expressions& arguments,
                       Where where) {
  return {Declared::mixed, [target = target.value, site = CallSite{std::move(name)},
                            list = List(arguments, where)](Frame& frame) mutable {
            Machine& machine = *frame.machine;
            const Value callee = target(frame);
            Value* const mark = list.push(frame);
            Value result = call_other(machine, callee, site, {mark, machine.top()});
            machine.pop_to(mark);
            return result;
          }};
}

Expression scan_call(const Expression& text, const Expression& format, const Expressions& targets,
                     Where where) {
  std::vector<Code<Place>> places;
  for (const Expression& target : targets) places.push_back(place_of(target));
  return {Declared::integer, [places, list = List({text, format}, where)](Frame& frame) {
            const Array texts = list.collect(frame);
            if (!texts[0].is(Type::string) || !texts[1].is(Type::string)) {
              fail("Bad argument {} to sscanf()\nExpected: string", texts[0].is(Type::string) + 1);
            }
            const Scanned scanned = scan(texts[0].string(), texts[1].string(), places.size());
            for (std::size_t i = 0; i < scanned.values.size(); ++i) {
              places[i](frame).set(scanned.values[i]);
            }
            return Value(scanned.matches);
          }};
}

Expression function_value(Recipe recipe, const Expressions& bound, Where where) {
  return {Declared::function,
          [recipe = std::move(recipe), list = List(bound, where)](Frame& frame) {
            Value value(new Closure);
            Closure& closure = value.closure();
            closure.kind = recipe.kind;
            closure.uses_owner = recipe.uses_owner;
            closure.owner = frame.object;
            closure.slot = recipe.kind == Closure::local ? slot_in(frame, recipe.slot) : frame.slot;
            if (recipe.literal) closure.slot.function = recipe.literal;
            closure.builtin = recipe.efun;
            closure.name = recipe.name;
            closure.bound = list.collect(frame);
            return value;
          }};
}

}  // namespace mud::lpc
