// Efuns about where objects are, and what livings can do there.
#include "driver/lpc/places.h"

#include <cstdlib>

#include "driver/limits.h"
#include "driver/lpc/commands.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/user.h"

namespace mud::lpc {
namespace {

Value efun_move_object(Machine& machine, Arguments args) {
  move_object(machine, machine.object(), machine.objects.need(args[0], "move_object"));
  return 0;
}

Value efun_all_inventory(Machine& machine, Arguments args) {
  const auto& inventory = machine.subject(args, 0).inventory;
  return Value(Array(inventory.begin(), inventory.end()));
}

Value efun_deep_inventory(Machine& machine, Arguments args) {
  Array found;
  const auto& outermost = machine.subject(args, 0).inventory;
  std::vector<Object*> waiting(outermost.rbegin(), outermost.rend());
  while (!waiting.empty()) {
    Object* next = waiting.back();
    waiting.pop_back();
    found.emplace_back(next);
    waiting.insert(waiting.end(), next->inventory.rbegin(), next->inventory.rend());
  }
  return Value(std::move(found));
}

bool answers_to(Machine& machine, Object& object, const Value& name) {
  return machine.apply(object, "id", {name}).value_or(0).is_true();
}

// "coin 2" is the second coin.
Object* find_within(Machine& machine, const Object& container, const std::string& wanted) {
  if (wanted.empty()) return nullptr;
  const std::size_t gap = wanted.find_last_not_of("0123456789");
  const bool counted = gap != std::string::npos && wanted[gap] == ' ' && gap + 1 < wanted.size();
  std::int64_t count = counted ? std::strtoll(wanted.c_str() + gap, nullptr, 10) : 0;
  const Value name = counted ? wanted.substr(0, gap) : wanted;
  for (Object* object : contents_of(container)) {
    if (answers_to(machine, *object, name) && --count <= 0) return object;
  }
  return nullptr;
}

Value efun_present(Machine& machine, Arguments args) {
  Object& container = machine.subject(args, 1);
  const bool only_inside = args.size() > 1;
  if (const Object* object = args[0].object()) {
    const bool inside = object->environment == &container;
    if (only_inside) return inside ? args[0] : 0;
    return inside || object->environment == container.environment ? object->environment : nullptr;
  }
  if (Object* found = find_within(machine, container, args[0].string())) return found;
  Object* room = container.environment;
  if (only_inside || !room) return 0;
  return answers_to(machine, *room, args[0]) ? room : find_within(machine, *room, args[0].string());
}

Value efun_enable_commands(Machine& machine, Arguments) {
  Object& object = machine.object();
  if (object.destructed) return 0;
  object.living = true;
  machine.context.player = &object;
  if (object.environment) introduce(machine, object, *object.environment);
  for (Object* content : contents_of(object)) introduce(machine, *content, object);
  return 0;
}

Value efun_add_action(Machine& machine, Arguments args) {
  Object& giver = machine.object();
  Object* taker = machine.context.player;
  if (!taker || taker->destructed || giver.destructed) return 0;
  const bool near = &giver == taker || giver.environment == taker ||
                    giver.environment == taker->environment || &giver == taker->environment;
  if (!near) return 0;
  const auto match = static_cast<int>(optional(args, 2).integer() & 3);
  for (const Value& verb : args[1].is(Type::array) ? args[1].array() : Array{args[1]}) {
    if (!verb.is(Type::string)) continue;
    taker->actions.push_back(
        std::make_shared<Action>(Action{verb.string(), match, {&giver, args[0]}}));
  }
  return 0;
}

Value efun_notify_fail(Machine& machine, Arguments args) {
  const Object* player = machine.context.player;
  if (player && player->user) player->user->failure = args[0];
  return 0;
}

Value efun_command(Machine& machine, Arguments args) {
  if (args[0].string().size() > max_command_bytes) fail("Too long command.");
  return !machine.object().destructed && run_command(machine, machine.object(), args[0].string());
}

}  // namespace

void add_place_efuns(Efuns& efuns) {
  efuns.add("void move_object(object|string)", efun_move_object);
  efuns.add("object environment(object?)",
            [](Machine& machine, Arguments args) { return machine.subject(args, 0).environment; });
  efuns.add("object *all_inventory(object?)", efun_all_inventory);
  efuns.add("object *deep_inventory(object?)", efun_deep_inventory);
  efuns.add("object present(object|string, object?)", efun_present);
  efuns.add("int living(object?)",
            [](Machine& machine, Arguments args) { return machine.subject(args, 0).living; });
  efuns.add("void enable_commands(int?)", efun_enable_commands);
  efuns.add("void add_action(string|function, string|string *, int?)", efun_add_action);
  efuns.add("string query_verb()",
            [](Machine& machine, Arguments) { return machine.context.verb; });
  efuns.add("void notify_fail(string|function)", efun_notify_fail);
  efuns.add("int command(string)", efun_command);
}

}  // namespace mud::lpc
