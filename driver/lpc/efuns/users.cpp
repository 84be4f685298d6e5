// Efuns about connections and messages.
#include <algorithm>

#include "driver/lpc/efuns/format.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/operators.h"
#include "driver/lpc/places.h"
#include "driver/lpc/user.h"

namespace mud::lpc {
namespace {

Value efun_users(Machine& machine, Arguments) {
  Array objects;
  for (const User* user : machine.users) objects.emplace_back(user->object());
  return Value(std::move(objects));
}

Value efun_exec(Machine& machine, Arguments args) {
  Object &to = *args[0].object(), &from = *args[1].object();
  if (to.user || !from.user) fail("Bad argument {} to exec()", to.user ? 1 : 2);
  from.user->move_to(to);
  if (machine.context.player == &from) machine.context.player = &to;
  return 1;
}

Value efun_input_to(Machine& machine, Arguments args) {
  const Object* player = machine.context.player;
  if (!player || !player->user) return 0;
  const bool has_flags = args.size() > 1 && args[1].is(Type::integer);
  Callback callback{&machine.object(), args[0], Array(args.begin() + 1 + has_flags, args.end())};
  return player->user->await_line(std::move(callback), has_flags ? args[1].integer() & 3 : 0);
}

Value efun_receive(Machine& machine, Arguments args) {
  if (User* user = machine.object().user) user->send(args[0].string());
  return 0;
}

Value written_form(const Value& value) {
  if (value.is(Type::array)) return "<ARRAY>";
  if (value.is(Type::mapping)) return "<MAPPING>";
  if (value.is(Type::function)) return "<FUNCTION>";
  if (value.is(Type::object)) return "OBJ(" + text_of(value) + ")";
  return value.is(Type::string) ? value : text_of(value);
}

Value efun_write(Machine& machine, Arguments args) {
  if (Object* player = machine.context.player) tell(machine, *player, written_form(args[0]));
  return 0;
}

Value efun_printf(Machine& machine, Arguments args) {
  Object* player = machine.context.player;
  if (player) tell(machine, *player, formatted(args[0].string(), args.subspan(1)));
  return 0;
}

Value efun_tell_object(Machine& machine, Arguments args) {
  tell(machine, *args[0].object(), args[1]);
  return 0;
}

// `deaf` is an object or an array of them.
void tell_each(Machine& machine, const std::vector<Object*>& objects, const Value& text,
               const Value& deaf) {
  const Arguments left_out = deaf.is(Type::array) ? Arguments(deaf.array()) : Arguments(&deaf, 1);
  for (Object* object : objects) {
    if (!object->living && !object->user) continue;
    const auto is_it = [&](const Value& value) { return value.object() == object; };
    if (std::none_of(left_out.begin(), left_out.end(), is_it)) tell(machine, *object, text);
  }
}

Value efun_say(Machine& machine, Arguments args) {
  Object* const before = machine.context.player;
  Object& self = machine.object();
  if (self.living || self.user) machine.context.player = &self;
  Object& speaker = machine.context.player ? *machine.context.player : self;
  if (Object* room = speaker.environment) {
    std::vector<Object*> around = contents_of(*room);
    std::erase(around, &speaker);
    around.insert(around.begin(), room);
    tell_each(machine, around, args[0], optional(args, 1));
  }
  tell_each(machine, contents_of(speaker), args[0], optional(args, 1));
  machine.context.player = before;
  return 0;
}

Value efun_tell_room(Machine& machine, Arguments args) {
  const Object& room = machine.objects.need(args[0], "tell_room");
  const Value text = text_of(args[1]).substr(args[1].is(Type::object));
  tell_each(machine, contents_of(room), text, optional(args, 2));
  return 0;
}

Value efun_query_idle(Machine&, Arguments args) {
  const User* user = args[0].object()->user;
  if (!user) fail("query_idle() of non-interactive object.");
  return user->idle_seconds();
}

}  // namespace

void add_user_efuns(Efuns& efuns) {
  efuns.add("object *users()", efun_users);
  efuns.add("int interactive(object?)", [](Machine& machine, Arguments args) {
    return machine.subject(args, 0).user != nullptr;
  });
  efuns.add("int exec(object, object)", efun_exec);
  efuns.add("int input_to(string|function, ...)", efun_input_to);
  efuns.add("void receive(string)", efun_receive);
  efuns.add("void write(mixed)", efun_write);
  efuns.add("void printf(string, ...)", efun_printf);
  efuns.add("void say(string, object|object *?)", efun_say);
  efuns.add("void tell_object(object, string)", efun_tell_object);
  efuns.add("void tell_room(object|string, string|object|int|float, object|object *?)",
            efun_tell_room);
  efuns.add("int query_idle(object)", efun_query_idle);
}

}  // namespace mud::lpc
