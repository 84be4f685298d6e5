#include "efuns/hosts/bundled/bundled_host.h"

namespace bsx::efuns {
namespace {

// clang-16 fails if it meets a Mapping's pair before it has worked out how a Value is destroyed.
[[maybe_unused]] void destroy_value(Value* value) { value->~Value(); }

Facts facts_from(const plugin::Facts& facts) {
  return {.object = to_module(facts.object),
          .name = to_module(facts.name).substr(1),
          .born = facts.serial,
          .living = facts.living,
          .destructed = facts.destructed};
}

}  // namespace

void BundledHost::push(const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value.held)) {
    driver_.push_integer(*number);
  } else if (const auto* text = std::get_if<std::string>(&value.held)) {
    driver_.push_string(to_driver(*text));
  } else if (const auto* object = std::get_if<Object*>(&value.held)) {
    driver_.push_object(to_driver(*object));
  } else if (const auto* items = std::get_if<Value::Array>(&value.held)) {
    for (const Value& item : *items) push(item);
    driver_.push_array(items->size());
  } else if (const auto* pairs = std::get_if<Value::Mapping>(&value.held)) {
    for (const auto& [key, item] : *pairs) {
      driver_.push_string(to_driver(key));
      push(item);
    }
    driver_.push_mapping(pairs->size());
  }
}

Opened BundledHost::open(const Raw* value) {
  static_assert(static_cast<int>(plugin::Type::function) == static_cast<int>(Opened::Type::other));
  const auto* handle = reinterpret_cast<const plugin::Value*>(value);
  const plugin::Contents contents = driver_.open(handle);
  Opened opened{static_cast<Opened::Type>(contents.type), contents.integer, contents.real,
                to_module(contents.string), to_module(contents.object)};
  std::vector<const plugin::Value*> items(contents.items);
  driver_.list_items(handle, items.data());
  for (const plugin::Value* item : items) opened.items.push_back(to_module(item));
  return opened;
}

Facts BundledHost::facts(Object* object) { return facts_from(about(object)); }

void BundledHost::inventory(Object* object, std::vector<Facts>& contents) {
  const auto add = [](void* list, const plugin::Facts& facts) {
    static_cast<std::vector<Facts>*>(list)->push_back(facts_from(facts));
  };
  contents.clear();
  driver_.each_inside(to_driver(object), add, &contents);
}

Answer BundledHost::apply(Object* object, const char* function, std::span<const Value> arguments) {
  static_assert(static_cast<int>(plugin::Outcome::failed) ==
                static_cast<int>(Answer::Outcome::failed));
  for (const Value& argument : arguments) push(argument);
  const plugin::Value* result = nullptr;
  const auto outcome = driver_.apply(to_driver(object), function, arguments.size(), &result);
  return {static_cast<Answer::Outcome>(outcome), to_module(result)};
}

}  // namespace bsx::efuns
