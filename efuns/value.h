// LPC values on their way between a driver and the efuns.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace bsx::efuns {

// The driver's own things, behind pointers that the efuns never look through.
struct Object;  // good until the turn ends, even if destructed meanwhile
struct Link;    // a connection; good until Module::on_close()
struct Raw;     // a value; good until LPC next runs, or for an efun's argument, until it returns

// One level of a Raw. Opening level by level makes an array that holds itself harmless.
struct Opened {
  enum class Type { integer, real, string, object, array, mapping, other };

  Type type = Type::other;
  std::int64_t integer = 0;  // a destructed object is the integer 0
  double real = 0;
  std::string_view string;
  Object* object = nullptr;
  std::vector<const Raw*> items;  // of a mapping: key, value, key, value...
};

// A value made by the efuns, for the driver to copy: a result, or an argument of an apply.
struct Value {
  using Array = std::vector<Value>;
  using Mapping = std::vector<std::pair<std::string, Value>>;

  std::variant<std::int64_t, std::string, Object*, Array, Mapping> held;
};

}  // namespace bsx::efuns
