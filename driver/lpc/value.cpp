#include "driver/lpc/value.h"

#include <array>
#include <limits>

#include "driver/lpc/error.h"
#include "driver/lpc/object.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

template <typename Held>
Counted* boxed(Held&& held) {
  return new Box<Held>(std::forward<Held>(held));
}

String& string_in(Counted* counted) { return static_cast<Box<String>*>(counted)->held; }

}  // namespace

Value::Value(std::string text) {
  check_string_size(text.size());
  *this = Value(Type::string, boxed(String{std::move(text)}));
}

Value::Value(Array items) {
  check_array_size(items.size());
  *this = Value(Type::array, boxed(std::move(items)));
}

Value::Value(Mapping pairs) {
  check_mapping_size(pairs.size());
  *this = Value(Type::mapping, boxed(std::move(pairs)));
}

Value::Value(Object* object) {
  if (object) *this = Value(Type::object, object);
}

Value::Value(Closure* closure) : Value(Type::function, closure) {}

// What a value frees in turn waits in a list, so that a chain of any length needs no stack.
void Value::dispose(Counted* counted) noexcept {
  static Counted* waiting = nullptr;
  static bool busy = false;
  counted->next_waiting = std::exchange(waiting, counted);
  if (std::exchange(busy, true)) return;
  while (waiting) {
    const Counted* first = waiting;
    waiting = first->next_waiting;
    delete first;
  }
  busy = false;
}

Object* Value::object() const {
  return is(Type::object) ? static_cast<Object*>(counted_) : nullptr;
}

Closure& Value::closure() const { return *static_cast<Closure*>(counted_); }

std::size_t Value::characters() const {
  String& held = string_in(counted_);
  if (held.characters == 0) held.characters = count_characters(held.text);
  return held.characters;
}

void Value::append(std::string_view text) {
  check_string_size(string().size() + text.size());
  if (!is_sole()) {
    std::string joined;
    joined.reserve(string().size() + text.size());
    *this = std::move(joined.append(string()).append(text));
    return;
  }
  String& held = string_in(counted_);
  if (held.characters != 0) held.characters += count_characters(text);
  held.text += text;
  held.hash = 0;
}

std::size_t SameKey::operator()(const Value& value) const {
  if (value.tag_ == Type::array && value.array().empty()) return 0;
  if (value.tag_ != Type::string) return value.bits_;
  String& held = string_in(value.counted_);
  if (held.hash == 0) held.hash = std::hash<std::string>()(held.text);
  return held.hash;
}

bool SameKey::operator()(const Value& left, const Value& right) const {
  if (left.tag_ != right.tag_) return false;
  if (left.bits_ == right.bits_) return true;
  if (left.tag_ == Type::string) return left.string() == right.string();
  // FluffOS has only one empty array.
  return left.tag_ == Type::array && left.array().empty() && right.array().empty();
}

void check_string_size(std::size_t bytes) {
  if (std::cmp_greater(bytes, maxima.string_length)) {
    fail("String too long: the maximum string length is {}.", maxima.string_length);
  }
}

void check_array_size(std::size_t items) {
  if (std::cmp_greater(items, maxima.array_size)) {
    fail("Illegal array size: the maximum array size is {}.", maxima.array_size);
  }
}

void check_mapping_size(std::size_t pairs) {
  if (std::cmp_greater(pairs, maxima.mapping_size)) {
    fail("Mapping too large: the maximum mapping size is {}.", maxima.mapping_size);
  }
}

std::string_view name_of(Type type) {
  constexpr std::array names = {"int", "float", "string", "object", "array", "mapping", "function"};
  return names[static_cast<std::size_t>(type)];
}

std::int64_t truncated(double number) {
  const bool fits = number >= -0x1p63 && number < 0x1p63;
  return fits ? static_cast<std::int64_t>(number) : std::numeric_limits<std::int64_t>::min();
}

}  // namespace mud::lpc
