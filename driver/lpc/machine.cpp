#include "driver/lpc/machine.h"

#include <algorithm>

#include "driver/limits.h"

namespace mud::lpc {

Machine::Machine(Config settings)
    : config(std::move(settings)),
      mudlib(config.mudlib_directory),
      // FluffOS lets the config lower its call depth, but not raise it.
      frames_(std::min(config.maxima.call_depth, Maxima().call_depth), Frame{.machine = this}),
      stack_(max_stack_values),
      top_(stack_.data()),
      stack_end_(top_ + stack_.size()) {
  maxima = config.maxima;
  predefined = {{"__BSXMUD__", ""},
                {"FLUFFOS", ""},
                {"MUDOS", ""},
                {"MUD_NAME", fmt::format("\"{}\"", config.name)},
                {"MAX_INT", "9223372036854775807"},
                {"MIN_INT", "-9223372036854775807"}};
}

void Machine::push_all(Arguments values) {
  for (const Value& value : values) push(value);
}

Frame& Machine::open_frame(Object& object, const Slot& slot, bool entered) {
  budget.spend();
  const auto* here = static_cast<const char*>(__builtin_frame_address(0));
  if (depth_ == 0) native_stack_ = here;
  if (depth_ == frames_.size() || std::cmp_greater(native_stack_ - here, max_native_stack_bytes)) {
    too_deep_ = true;
    fail("Too deep recursion.");
  }
  Frame& opened = frames_[depth_];
  opened.previous = depth_ == 0 ? nullptr : entered ? frame().object : frame().previous;
  opened.object = &object;
  opened.entered = entered;
  opened.slot = slot;
  opened.globals = object.variables.data() + slot.variable_offset;
  opened.where = slot.function->where;
  ++depth_;
  return opened;
}

Value Machine::run(Frame& frame, Value* arguments) {
  const Function& function = *frame.slot.function;
  if (!function.body) fail("Undefined function called: {}", function.name);
  Value* const named_end = arguments + function.parameters.size() - function.gathers;
  while (top_ < named_end) push({});
  if (function.gathers) {
    Value rest(Array(named_end, top_));
    pop_to(named_end);
    push(std::move(rest));
  } else {
    pop_to(named_end);
  }
  while (top_ < arguments + function.locals) push({});
  frame.locals = arguments;
  const Flow flow = function.body(frame);
  pop_to(arguments);
  --depth_;
  return flow == Flow::returned ? std::move(frame.result) : Value(0);
}

Value Machine::call_local(const Slot& slot, Value* arguments) {
  return run(open_frame(object(), slot, false), arguments);
}

Value Machine::call_in(Object& object, const Slot& slot, Value* arguments) {
  return run(open_frame(object, slot, true), arguments);
}

Value Machine::call_simul_efun(CallSite& site, Value* arguments) {
  Object* library = objects.simul_efuns();
  const Slot* slot = library ? site.find(*library->program) : nullptr;
  if (!slot) fail("Function is no longer a simul_efun: {}", site.name);
  return call_in(*library, *slot, arguments);
}

Value Machine::call_efun(const Efun& efun, Value* arguments) {
  budget.spend();
  Value result = efun.call(*this, {arguments, top_});
  pop_to(arguments);
  return result;
}

std::optional<Value> Machine::apply(Object& target, const Slot* slot, Arguments arguments,
                                    Origin origin) {
  if (!slot || target.destructed) return std::nullopt;
  const bool inside = origin == Origin::callback || (depth_ > 0 && &object() == &target);
  const Access needed = inside ? Access::own : Access::open;
  if (origin != Origin::driver && slot->modifiers.access < needed) return std::nullopt;
  Value* const mark = top_;
  push_all(arguments);
  return call_in(target, *slot, mark);
}

std::optional<Value> Machine::apply(Object& object, std::string_view function,
                                    std::initializer_list<Value> arguments) {
  if (object.destructed) return std::nullopt;
  return apply(object, object.program->find(function), arguments, Origin::driver);
}

std::optional<Value> Machine::call(const Callback& callback, Arguments first, Origin origin) {
  Value* const mark = top_;
  push_all(first);
  push_all(callback.arguments);
  std::optional<Value> result;
  if (callback.function.is(Type::function)) {
    result = evaluate(callback.function, {mark, top_});
  } else if (Object* target = callback.object.object()) {
    result =
        apply(*target, target->program->find(callback.function.string()), {mark, top_}, origin);
  }
  pop_to(mark);
  return result;
}

Value Machine::evaluate(const Value& function, Arguments arguments) {
  const Closure& closure = function.closure();
  Object* owner = closure.owner.object();
  if (!owner) fail("Owner of function pointer is destructed.");
  Value* const mark = top_;
  push(function);  // the call may drop every other reference
  if (closure.kind != Closure::literal) push_all(closure.bound);
  push_all(arguments);
  Frame& opened = open_frame(*owner, closure.slot, true);
  Value result;
  if (closure.kind == Closure::efun) {
    result = call_efun(*closure.builtin, mark + 1);
    --depth_;
  } else if (closure.kind == Closure::simul_efun) {
    CallSite site{closure.name};
    result = call_simul_efun(site, mark + 1);
    --depth_;
  } else {
    opened.captured = closure.bound.data();
    result = run(opened, mark + 1);
  }
  pop_to(mark);
  return result;
}

}  // namespace mud::lpc
