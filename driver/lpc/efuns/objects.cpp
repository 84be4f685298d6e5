// Efuns that find, make, call and end objects.
#include "driver/lpc/efuns/call_other.h"

namespace mud::lpc {
namespace {

Value efun_previous_object(Machine& machine, Arguments args) {
  const std::int64_t steps = optional(args, 0).integer();
  if (steps == 0 || steps < -1) return machine.frame().previous;
  Array callers;
  const auto frames = machine.frames();
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    if (frame->entered && frame->previous) callers.emplace_back(frame->previous);
  }
  if (steps == -1) return Value(std::move(callers));
  return steps < std::ssize(callers) ? callers[steps] : 0;
}

Value efun_this_player(Machine& machine, Arguments args) {
  return optional(args, 0).is_true() ? machine.context.interactive : machine.context.player;
}

Value efun_new(Machine& machine, Arguments args) {
  return machine.objects.clone(args[0].string(), args.subspan(1));
}

Value find_or_load(Machine& machine, Arguments args, bool load) {
  const std::string& path = args[0].string();
  return optional(args, 1, load).is_true() ? machine.objects.load(path)
                                           : machine.objects.find(path);
}

Value efun_destruct(Machine& machine, Arguments args) {
  machine.objects.destruct(machine.subject(args, 0));
  return 0;
}

Value efun_base_name(Machine& machine, Arguments args) {
  const bool named = !args.empty() && args[0].is(Type::string);
  const std::string& name = named ? args[0].string() : machine.subject(args, 0).name;
  return name.substr(0, name.find('#'));
}

Value efun_clonep(Machine& machine, Arguments args) {
  const Object* object = optional(args, 0, &machine.object()).object();
  return object && object->clone;
}

Value efun_call_other(Machine& machine, Arguments args) {
  Array all = args[1].is(Type::array) ? args[1].array() : Array{args[1]};
  if (all.empty() || !all[0].is(Type::string)) {
    fail("call_other: 1st elem of array for arg 2 must be a string");
  }
  all.insert(all.end(), args.begin() + 2, args.end());
  CallSite site{all[0].string()};
  return call_other(machine, args[0], site, Arguments(all).subspan(1));
}

Value efun_function_exists(Machine& machine, Arguments args) {
  const Slot* slot = machine.subject(args, 1).program->find(args[0].string());
  if (!slot || (slot->modifiers.access != Access::open && !optional(args, 2).is_true())) return 0;
  return object_name(slot->function->program->file());
}

}  // namespace

Value call_other(Machine& machine, const Value& target, CallSite& site, Arguments arguments) {
  const auto call = [&](Object& object) {
    return machine.apply(object, site.find(*object.program), arguments, Machine::Origin::other);
  };
  if (target.is(Type::object) || target.is(Type::string)) {
    if (machine.object().destructed) return {};
    return call(machine.objects.need(target, "call_other")).value_or(Value());
  }
  if (!target.is(Type::array)) {
    fail("Bad argument 1 to EFUN call_other()\nExpected: object, string, array,  Got: {}.",
         target.is(Type::integer) ? fmt::format("int({})", target.integer())
                                  : std::string(name_of(target.type())));
  }
  if (machine.object().destructed) return {};
  Array results = target.array();
  for (Value& item : results) {
    Object* object = item.is(Type::string) ? machine.objects.load(item.string()) : item.object();
    item = object ? call(*object).value_or(0) : 0;
  }
  return Value(std::move(results));
}

void add_object_efuns(Efuns& efuns) {
  efuns.add("object this_object()", [](Machine& machine, Arguments) { return &machine.object(); });
  efuns.add("mixed previous_object(int?)", efun_previous_object);
  efuns.add("object this_player(int?)", efun_this_player);
  efuns.add("object master()",
            [](Machine& machine, Arguments) { return machine.objects.master(); });
  efuns.add("mixed new(string, ...)", efun_new);
  efuns.add("object clone_object(string, ...)", efun_new);
  efuns.add("object load_object(string, int?)",
            [](Machine& machine, Arguments args) { return find_or_load(machine, args, true); });
  efuns.add("object find_object(string, int?)",
            [](Machine& machine, Arguments args) { return find_or_load(machine, args, false); });
  efuns.add("void destruct(object?)", efun_destruct);
  efuns.add("string file_name(object?)",
            [](Machine& machine, Arguments args) { return machine.subject(args, 0).name; });
  efuns.add("string base_name(string|object?)", efun_base_name);
  efuns.add("int clonep(mixed?)", efun_clonep);
  efuns.add("mixed call_other(object|string|object *, string|mixed *, ...)", efun_call_other);
  efuns.add("string function_exists(string, object?, int?)", efun_function_exists);
}

}  // namespace mud::lpc
