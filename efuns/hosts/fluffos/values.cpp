#include "values.h"

#include <string>
#include <variant>

#include "base/package_api.h"

namespace bsx::fluffos {
namespace {

using efuns::Opened;
using efuns::Value;

bool is_live(const object_t* object) { return object && !(object->flags & O_DESTRUCTED); }

Opened open_array(const array_t& array) {
  Opened opened{.type = Opened::Type::array};
  opened.items.reserve(array.size);
  const svalue_t* items = array.item;
  for (int i = 0; i < array.size; ++i) opened.items.push_back(handle(items + i));
  return opened;
}

Opened open_mapping(const mapping_t& mapping) {
  Opened opened{.type = Opened::Type::mapping};
  // Despite its name, table_size is the index of the last bucket.
  for (unsigned bucket = 0; bucket <= mapping.table_size; ++bucket) {
    for (const mapping_node_t* node = mapping.table[bucket]; node; node = node->next) {
      opened.items.push_back(handle(&node->values[0]));
      opened.items.push_back(handle(&node->values[1]));
    }
  }
  return opened;
}

// Fills a slot that holds a number. A container goes into its slot before it is filled, so when an
// LPC error cuts the work short, unwinding the stack frees all that was made.
struct Filler {
  svalue_t* slot;

  void operator()(std::int64_t number) const { *slot = {T_NUMBER, 0, {.number = number}}; }

  void operator()(const std::string& text) const {
    // string_copy() would cut it short without a word.
    if (text.size() > CONFIG_INT(__MAX_STRING_LENGTH__)) error("Maximum string length exceeded.\n");
    // LPC strings must be UTF-8, and a client's version is whatever bytes it sent.
    const char* copy = u8_validate(text.c_str()) ? string_copy(text.c_str(), "bsx")
                                                 : string_copy(u8_sanitize(text).c_str(), "bsx");
    *slot = {T_STRING, STRING_MALLOC, {.string = copy}};
  }

  void operator()(efuns::Object* held) const {
    object_t* object = native(held);
    if (!is_live(object)) return;
    add_ref(object, "bsx");
    *slot = {T_OBJECT, 0, {.ob = object}};
  }

  void operator()(const Value::Array& values) const {
    *slot = {T_ARRAY, 0, {.arr = allocate_array(values.size())}};
    svalue_t* item = slot->u.arr->item;
    for (const Value& value : values) std::visit(Filler{item++}, value.held);
  }

  void operator()(const Value::Mapping& pairs) const {
    *slot = {T_MAPPING, 0, {.map = allocate_mapping(pairs.size())}};
    for (const auto& [key, value] : pairs) {
      push_number(0);
      Filler{sp}(key);
      svalue_t* entry = find_for_insert(slot->u.map, sp, 1);
      pop_stack();
      std::visit(Filler{entry}, value.held);
    }
  }
};

}  // namespace

Opened open_value(const svalue_t& value) {
  switch (value.type) {
    case T_NUMBER:
      return {.type = Opened::Type::integer, .integer = value.u.number};
    case T_REAL:
      return {.type = Opened::Type::real, .real = value.u.real};
    case T_STRING:
      return {.type = Opened::Type::string, .string = {value.u.string, SVALUE_STRLEN(&value)}};
    case T_OBJECT:
      if (!is_live(value.u.ob)) return {.type = Opened::Type::integer};
      return {.type = Opened::Type::object, .object = handle(value.u.ob)};
    case T_ARRAY:
      return open_array(*value.u.arr);
    case T_MAPPING:
      return open_mapping(*value.u.map);
    default:
      return {};
  }
}

void push_value(const Value& value) {
  push_number(0);
  std::visit(Filler{sp}, value.held);
}

}  // namespace bsx::fluffos
