// Any value as text, in FluffOS's layout.
#include "driver/limits.h"
#include "driver/lpc/efun.h"
#include "driver/lpc/efuns/format.h"
#include "driver/lpc/error.h"
#include "driver/lpc/object.h"
#include "driver/lpc/operators.h"

namespace mud::lpc {
namespace {

void describe(const Value& value, int indent, int depth, std::string& text);

void describe_line(const Value& value, int indent, int depth, std::string& text) {
  if (indent <= max_print_indent) text.append(indent, ' ');
  describe(value, indent, depth, text);
}

void describe_array(const Array& items, int indent, int depth, std::string& text) {
  text += fmt::format("({{ /* sizeof() == {} */\n", items.size());
  for (const Value& item : items) {
    describe_line(item, indent + 2, depth, text);
    text += &item == &items.back() ? "\n" : ",\n";
  }
  text.append(indent, ' ').append("})");
}

void describe_mapping(const Mapping& pairs, int indent, int depth, std::string& text) {
  text += fmt::format("([ /* sizeof() == {} */\n", pairs.size());
  for (const auto& [key, item] : pairs) {
    describe_line(key, indent + 2, depth, text);
    describe(item, indent + 4, depth, text += " : ");
    if (indent + 4 <= max_print_indent) text += ",\n";
  }
  text.append(indent, ' ').append("])");
}

std::string closure_name(const Closure& closure) {
  if (closure.kind == Closure::efun) return closure.builtin->name;
  if (closure.kind == Closure::simul_efun) return closure.name;
  if (!closure.owner.object()) return "0";  // its program may be gone
  const Function& function = *closure.slot.function;
  if (closure.kind == Closure::local) return function.name;
  std::string name = "<code>(";
  for (std::size_t i = 1; i <= function.parameters.size() + closure.bound.size(); ++i) {
    name += fmt::format("{}${}", i > 1 ? ", " : "", i);
  }
  return name + ")";
}

void describe(const Value& value, int indent, int depth, std::string& text) {
  check_string_size(text.size());
  if (indent > max_print_indent || ++depth > max_value_depth) {
    text += "...";
  } else if (value.is(Type::string)) {
    text += '"' + value.string() + '"';
  } else if (value.is(Type::array)) {
    value.array().empty() ? void(text += "({ })")
                          : describe_array(value.array(), indent, depth, text);
  } else if (value.is(Type::mapping)) {
    value.mapping().empty() ? void(text += "([ ])")
                            : describe_mapping(value.mapping(), indent, depth, text);
  } else if (value.is(Type::function)) {
    text += "(: " + closure_name(value.closure());
    for (const Value& bound : value.closure().bound)
      describe_line(bound, indent, depth, text += ", ");
    text += " :)";
  } else {
    text += text_of(value);
  }
}

}  // namespace

std::string described(const Value& value) {
  std::string text;
  describe(value, 0, 0, text);
  return text;
}

}  // namespace mud::lpc
