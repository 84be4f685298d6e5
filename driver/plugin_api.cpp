// The functions behind plugin::Driver.
#include "driver/log.h"
#include "driver/lpc/text.h"
#include "driver/plugins.h"

namespace mud {
namespace {

struct ApiState {
  Plugins* plugins = nullptr;
  lpc::Array made;                   // the stack of values that plugins push
  std::optional<std::string> error;  // raised, or met while making a value
  lpc::Value answer;                 // of the last apply
} api;

lpc::Machine& game() { return api.plugins->machine(); }

lpc::Object* behind(plugin::Object* object) { return reinterpret_cast<lpc::Object*>(object); }
net::Connection* behind(plugin::Connection* link) {
  return reinterpret_cast<net::Connection*>(link);
}
const lpc::Value& behind(const plugin::Value* value) {
  return *reinterpret_cast<const lpc::Value*>(value);
}
plugin::Object* handle_for(lpc::Object* object) {
  return reinterpret_cast<plugin::Object*>(object);
}
const plugin::Value* handle_for(const lpc::Value& value) {
  return reinterpret_cast<const plugin::Value*>(&value);
}

lpc::Array take_made(std::size_t count) {
  const auto first = api.made.end() - static_cast<std::ptrdiff_t>(count);
  lpc::Array taken(std::make_move_iterator(first), std::make_move_iterator(api.made.end()));
  api.made.erase(first, api.made.end());
  return taken;
}

// A value past the maxima is 0 for now, and an error once the plugin has returned.
void push_made(const std::function<lpc::Value()>& make) {
  try {
    api.made.push_back(make());
  } catch (const lpc::Error& error) {
    api.error = error.what();
    api.made.emplace_back();
  }
}

void raise_pending() {
  if (api.error) throw lpc::Error(*std::exchange(api.error, std::nullopt));
}

void api_add_efun(const char* declaration, std::size_t id) {
  const plugin::Plugin* const& table = api.plugins->opening();
  try {
    game().efuns.add(declaration, [&table, id](lpc::Machine& machine, lpc::Arguments arguments) {
      std::vector<const plugin::Value*> handles;
      for (const lpc::Value& argument : arguments) handles.push_back(handle_for(argument));
      const std::size_t before = api.made.size();
      table->call_efun(table->self, id, handle_for(&machine.object()), handles.data(),
                       handles.size());
      lpc::Value result = api.made.size() > before ? std::move(api.made.back()) : 0;
      api.made.resize(before);
      raise_pending();
      return result;
    });
  } catch (const lpc::Error& error) {
    log(fmt::format("A plugin's efun `{}` is left out: {}", declaration, error.what()));
  }
}

plugin::Contents api_open(const plugin::Value* handle) {
  const lpc::Value& value = behind(handle);
  plugin::Contents contents{static_cast<plugin::Type>(value.type()), value.integer(), value.real()};
  contents.object = handle_for(value.object());
  if (value.is(lpc::Type::string)) contents.string = bytes_of(value.string());
  if (value.is(lpc::Type::array)) contents.items = value.array().size();
  if (value.is(lpc::Type::mapping)) contents.items = 2 * value.mapping().size();
  return contents;
}

void api_list_items(const plugin::Value* handle, const plugin::Value** items) {
  const lpc::Value& value = behind(handle);
  if (value.is(lpc::Type::array)) {
    for (const lpc::Value& item : value.array()) *items++ = handle_for(item);
  } else if (value.is(lpc::Type::mapping)) {
    for (const auto& [key, item] : value.mapping()) {
      *items++ = handle_for(key);
      *items++ = handle_for(item);
    }
  }
}

void api_push_mapping(std::size_t pairs) {
  const lpc::Array items = take_made(2 * pairs);
  lpc::Mapping mapping;
  for (std::size_t i = 0; i < items.size(); i += 2) mapping[items[i]] = items[i + 1];
  push_made([&] { return lpc::Value(std::move(mapping)); });
}

plugin::Facts api_facts(plugin::Object* handle) {
  const lpc::Object& object = *behind(handle);
  return {handle,
          bytes_of(object.name),
          bytes_of(object.program->file()),
          object.serial,
          handle_for(object.environment),
          handle_of(static_cast<net::Connection*>(object.user)),
          object.living,
          object.destructed};
}

plugin::Outcome api_apply(plugin::Object* handle, const char* function, std::size_t count,
                          const plugin::Value** result) {
  const lpc::Array arguments = take_made(count);
  lpc::Object& object = *behind(handle);
  std::optional<lpc::Value> answer;
  const bool succeeded = game().run_for(game().context.player, [&] {
    raise_pending();
    answer = game().apply(object, object.program->find(function), arguments,
                          lpc::Machine::Origin::driver);
  });
  if (!answer)
    return succeeded && !object.destructed ? plugin::Outcome::missing : plugin::Outcome::failed;
  api.answer = std::move(*answer);
  *result = handle_for(api.answer);
  return plugin::Outcome::returned;
}

using plugin::Bytes;

constexpr plugin::Driver api_table{
    .version = plugin::version,
    .add_efun = api_add_efun,
    .define_macro = [](const char* name) { game().predefined[name] = ""; },
    .open = api_open,
    .list_items = api_list_items,
    .push_integer = [](std::int64_t number) { api.made.emplace_back(number); },
    .push_string = [](Bytes text) { push_made([&] { return lpc::mended(view_of(text)); }); },
    .push_object = [](plugin::Object* object) { api.made.emplace_back(behind(object)); },
    .push_array =
        [](std::size_t items) { push_made([&] { return lpc::Value(take_made(items)); }); },
    .push_mapping = api_push_mapping,
    .raise = [](Bytes message) { api.error = view_of(message); },
    .facts = api_facts,
    .each_inside =
        [](plugin::Object* object, void (*visit)(void*, const plugin::Facts&), void* context) {
          for (auto* inside : behind(object)->inventory)
            visit(context, api_facts(handle_for(inside)));
        },
    .find = [](Bytes name) { return handle_for(game().objects.find(view_of(name))); },
    .master = [] { return handle_for(game().objects.master()); },
    .defines =
        [](plugin::Object* object, const char* function) {
          return behind(object)->program->find(function) != nullptr;
        },
    .apply = api_apply,
    .object_of = [](plugin::Connection* link) { return handle_for(behind(link)->object()); },
    .write = [](plugin::Connection* link, Bytes bytes) { behind(link)->write(view_of(bytes)); },
    .unsent = [](plugin::Connection* link) { return behind(link)->unsent(); },
    .add_input = [](plugin::Connection* link,
                    Bytes bytes) { behind(link)->add_input(view_of(bytes)); },
    .wake_after_turn = [](void* self) { api.plugins->wake_after_turn(self); },
    .wake_in =
        [](void* self, std::int64_t delay) {
          api.plugins->wake_in(self, std::chrono::microseconds(delay));
        },
    .mudlib_directory = [] { return game().mudlib.root().c_str(); },
    .log = [](Bytes line) { log(view_of(line)); },
};

}  // namespace

const plugin::Driver& driver_table(Plugins& plugins) {
  api.plugins = &plugins;
  return api_table;
}

}  // namespace mud
