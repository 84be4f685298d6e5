#include "driver/lpc/indexing.h"

#include <algorithm>

#include "driver/lpc/error.h"
#include "driver/lpc/operators.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

std::int64_t indexed_size(const Value& whole) {
  if (whole.is(Type::array)) return std::ssize(whole.array());
  if (whole.is(Type::string)) return static_cast<std::int64_t>(whole.characters());
  if (whole.is_zero()) fail("Value being indexed is zero.");
  fail("Cannot index value of type '{}'.", name_of(whole.type()));
}

std::int64_t position_of(const Index& index, std::int64_t size) {
  if (!index.value.is(Type::integer))
    fail("Illegal type of index: {}.", name_of(index.value.type()));
  const std::int64_t number = index.value.integer();
  return index.from_end ? operate(Operator::subtract, size, number) : number;
}

// A string may be read at its length, which gives 0.
std::int64_t checked_position(const Value& whole, const Index& index, bool reading) {
  const std::int64_t size = indexed_size(whole), position = position_of(index, size);
  if (whole.is(Type::array)) {
    if (position < 0 && !index.from_end) fail("Array index must be positive or zero.");
    if (position < 0 || position >= size) fail("Array index out of bounds.");
  } else if (position < 0 || position >= size + reading) {
    fail("String index out of bounds.");
  }
  return position;
}

std::size_t byte_offset(const Value& string, std::int64_t position) {
  const bool ascii = string.characters() == string.string().size();
  return ascii ? position : offset_of_character(string.string(), position);
}

Value character_at(const Value& string, std::int64_t position) {
  const auto rest = std::string_view(string.string()).substr(byte_offset(string, position));
  return rest.empty() ? 0 : first_character(rest);
}

// Positions from `begin` up to `end`, both within the value.
Value slice(const Value& whole, std::int64_t begin, std::int64_t end) {
  if (whole.is(Type::array)) {
    return Value(Array(whole.array().begin() + begin, whole.array().begin() + end));
  }
  const std::size_t offset = byte_offset(whole, begin);
  return whole.string().substr(offset, byte_offset(whole, end) - offset);
}

Value spliced(const Value& whole, std::int64_t begin, std::int64_t end, const Value& part) {
  return operate(Operator::add, operate(Operator::add, slice(whole, 0, begin), part),
                 slice(whole, end, indexed_size(whole)));
}

}  // namespace

Value Place::get() const { return is_character() ? character_at(*slot, character) : *slot; }

void Place::set_character(const Value& code) const {
  std::string text = character_text(code.integer());
  if (text.empty()) fail("Only a character other than 0 can be put in a string.");
  *slot = spliced(*slot, character, character + 1, std::move(text));
}

Value item_of(const Value& whole, const Index& index) {
  if (whole.is(Type::mapping) && !index.from_end) {
    const auto found = whole.mapping().find(index.value.is_undefined() ? 0 : index.value);
    return found == whole.mapping().end() ? Value() : found->second;
  }
  const std::int64_t position = checked_position(whole, index, true);
  return whole.is(Type::array) ? whole.array()[position] : character_at(whole, position);
}

Place place_in(const Place& whole, const Index& index) {
  if (whole.is_character()) fail("Cannot index a character.");
  const Value& value = *whole.slot;
  if (value.is(Type::mapping) && !index.from_end) {
    Mapping& pairs = value.mapping();
    const Value key = index.value.is_undefined() ? 0 : index.value;
    if (const auto found = pairs.find(key); found != pairs.end()) return {&found->second};
    check_mapping_size(pairs.size() + 1);
    return {&pairs[key]};
  }
  const std::int64_t position = checked_position(value, index, false);
  return value.is(Type::array) ? Place{&value.array()[position]} : Place{whole.slot, position};
}

Value range_of(const Value& whole, const Index& first, const Index& last) {
  const std::int64_t size = indexed_size(whole);
  const std::int64_t begin = std::clamp<std::int64_t>(position_of(first, size), 0, size);
  return slice(whole, begin, std::clamp(position_of(last, size), begin - 1, size - 1) + 1);
}

void assign_range(const Place& whole, const Index& first, const Index& last, const Value& part) {
  const Value value = whole.get();
  const std::int64_t size = indexed_size(value);
  const std::int64_t begin = position_of(first, size), back = position_of(last, size);
  if (back < 0 || back >= size) {
    fail("The 2nd index to range lvalue must be >= 0 and < sizeof(indexed value)");
  }
  if (begin < 0 || begin > size - (first.from_end && value.is(Type::string))) {
    fail("The 1st index to range lvalue must be >= 0 and <= sizeof(indexed value)");
  }
  if (part.type() != value.type()) fail("Illegal rhs to {} range lvalue.", name_of(value.type()));
  if (value.is(Type::array) && std::ssize(part.array()) == back + 1 - begin) {
    // An array that keeps its size changes for all who hold it.
    std::copy(part.array().begin(), part.array().end(), value.array().begin() + begin);
  } else {
    whole.set(spliced(value, begin, back + 1, part));
  }
}

}  // namespace mud::lpc
