#include "driver/lpc/efuns/save_format.h"

#include <charconv>

#include "driver/limits.h"
#include "driver/lpc/error.h"
#include "driver/lpc/operators.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

void check_saved_depth(int depth) {
  if (depth > max_value_depth) {
    fail("Mappings and/or arrays nested too deep ({}) for save_object", max_value_depth);
  }
}

void check_saved_size(std::size_t bytes) {
  if (bytes > max_save_bytes) fail("A save file holds at most {} bytes.", max_save_bytes);
}

// A line end is saved as a bare CR.
void save_string(std::string string, std::string& text) {
  for (const std::string_view escape : {"\\\\", "\\\"", "\\\r"}) {
    string = replaced(string, escape.substr(1), escape);
  }
  text.append("\"").append(replaced(string, "\n", "\r")).append("\"");
}

void save_value(const Value& value, int depth, std::string& text) {
  check_saved_size(text.size());
  if (value.is_number()) {
    text += text_of(value);
  } else if (value.is(Type::string)) {
    save_string(value.string(), text);
  } else if (value.is(Type::array)) {
    check_saved_depth(++depth);
    text += "({";
    for (const Value& item : value.array()) {
      save_value(item, depth, text);
      text += ',';
    }
    text += "})";
  } else if (value.is(Type::mapping)) {
    check_saved_depth(++depth);
    text += "([";
    for (const auto& [key, item] : value.mapping()) {
      save_value(key, depth, text);
      save_value(item, depth, text += ':');
      text += ',';
    }
    text += "])";
  }
}

class SavedReader {
 public:
  SavedReader(std::string_view name, std::string_view text) : name_(name), rest_(text) {}

  Value read() {
    Value whole = value(0);
    if (!trimmed(rest_).empty()) refuse("general");
    return whole;
  }

 private:
  [[noreturn]] void refuse(std::string_view part) const {
    fail("restore_object(): Illegal {} format while restoring {}.", part, name_);
  }

  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  Value value(int depth) {
    if (accept("\"")) return string();
    if (accept("({")) return array(depth + 1);
    if (accept("([")) return mapping(depth + 1);
    const std::string_view digits = rest_.substr(0, rest_.find_first_of(",:\r"));
    rest_.remove_prefix(digits.size());
    if (digits.empty()) return 0;
    return digits.find_first_of(".en") == std::string_view::npos ? number<std::int64_t>(digits)
                                                                 : number<double>(digits);
  }

  template <typename Number>
  Value number(std::string_view digits) const {
    Number result{};
    const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), result);
    if (failure != std::errc() || end != digits.end()) refuse("numeric");
    return result;
  }

  Value string() {
    std::string text;
    for (; !accept("\""); rest_.remove_prefix(1)) {
      const bool escaped = accept("\\");
      if (rest_.empty() || rest_[0] == '\0') refuse("string");
      text += rest_[0] == '\r' && !escaped ? '\n' : rest_[0];
    }
    if (!is_utf8(text)) fail("restore_object(): Invalid utf8 string while restoring {}.", name_);
    return text;
  }

  Value array(int depth) {
    check_saved_depth(depth);
    Array items;
    while (!accept("})")) {
      items.push_back(value(depth));
      check_array_size(items.size());
      if (!accept(",")) refuse("array");
    }
    return Value(std::move(items));
  }

  Value mapping(int depth) {
    check_saved_depth(depth);
    Mapping pairs;
    while (!accept("])")) {
      const Value key = value(depth);
      if (!accept(":")) refuse("mapping");
      pairs[key] = value(depth);
      if (!accept(",")) refuse("mapping");
    }
    return Value(std::move(pairs));
  }

  std::string_view name_, rest_;
};

}  // namespace

std::string saved_text(const Object& object, bool with_zeros) {
  std::string text = "#" + object.program->file() + "\n";
  for (std::size_t i = 0; i < object.variables.size(); ++i) {
    const Variable& variable = object.program->variables[i];
    const Value& value = object.variables[i];

    if (variable.modifiers.nosave || (value.is_zero() && !with_zeros)) continue;
    save_value(value, 0, text += variable.name + " ");
    text += '\n';
  }
  check_saved_size(text.size());
  return text;
}

void restore_text(Object& object, std::string_view text, bool keep_others) {
  check_saved_size(text.size());
  std::unordered_map<std::string_view, Value> found;
  for (const std::string_view line : split(without_byte_order_mark(text), "\n")) {
    if (trimmed(line).empty() || line.starts_with('#')) continue;
    const std::size_t gap = line.find(' ');
    if (gap == std::string_view::npos) fail("restore_object(): Illegal file format.");
    const std::string_view name = line.substr(0, gap);
    found[name] = SavedReader(name, line.substr(gap + 1)).read();
  }
  for (std::size_t i = 0; i < object.variables.size(); ++i) {
    const Variable& variable = object.program->variables[i];
    if (variable.modifiers.nosave) continue;
    const auto saved = found.find(variable.name);
    if (saved != found.end()) {
      object.variables[i] = saved->second;
    } else if (!keep_others) {
      object.variables[i] = Value();
    }
  }
}

}  // namespace mud::lpc
