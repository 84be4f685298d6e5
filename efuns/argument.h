// A value from LPC, checked as it is read, so that every wrong argument is refused in one voice.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "bsx/format/error.h"
#include "efuns/host.h"

namespace bsx::efuns {

class Argument {
 public:
  using Type = Opened::Type;

  // A null value is one left out, which is 0. The label is what errors call it.
  Argument(Host& host, const Raw* value, std::string_view label);

  bool is(Type type) const { return opened_.type == type; }
  bool is_zero() const { return is(Type::integer) && opened_.integer == 0; }

  // Each throws Error for any other type.
  std::int64_t integer() const { return as(Type::integer, "an int").integer; }
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number() const;
  std::string_view string() const { return as(Type::string, "a string").string; }
  Object* object() const { return as(Type::object, "an object").object; }
  std::vector<Argument> array(std::string_view item_label) const;
  std::vector<std::pair<Argument, Argument>> mapping(std::string_view key_label,
                                                     std::string_view value_label) const;
  // A mapping of settings, or 0 for none. A key not among `keys` is an error.
  std::vector<std::pair<std::string_view, Argument>> options(
      std::initializer_list<std::string_view> keys) const;

  // Empty for 0.
  std::string_view string_or_zero() const { return is_zero() ? std::string_view() : string(); }
  // ({ x, y })
  std::pair<Argument, Argument> pair() const;

  Argument called(std::string_view label) const;
  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  const Opened& as(Type type, std::string_view expected) const;

  Host* host_;
  Opened opened_;
  std::string_view label_;
};

// Reads an array item by item. An error says which: "polygon 3: ...".
template <typename Read>
auto read_each(const Argument& array, std::string_view noun, Read read) {
  std::vector<decltype(read(array))> results;
  for (const Argument& item : array.array("it")) {
    try {
      results.push_back(read(item));
    } catch (const Error& error) {
      throw Error("{} {}: {}", noun, results.size() + 1, error.what());
    }
  }
  return results;
}

}  // namespace bsx::efuns
