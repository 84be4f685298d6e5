#include "driver/lpc/efuns/format.h"

#include <fmt/printf.h>

#include <algorithm>
#include <cmath>
#include <cwchar>

#include "driver/lpc/error.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

struct Field {
  std::size_t width = 0, precision = 0;
  std::string padding = " ", sign;
  bool left = false, centre = false, each = false;
  char type = 0;
};

// Takes the first character or colour code off `text`, and gives the columns that it fills.
std::size_t take_cell(std::string_view& text) {
  if (text.starts_with("\x1b[")) {
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    if (end != std::string_view::npos && text[end] == 'm') {
      text.remove_prefix(end + 1);
      return 0;
    }
  }
  const auto code = static_cast<wchar_t>(first_character(text));
  text.remove_prefix(offset_of_character(text, 1));
  return std::max(wcwidth(code), 0);
}

// Cuts `text` to at most `most` columns, and gives how many it then fills.
std::size_t clip(std::string_view& text, std::size_t most) {
  std::size_t columns = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t kept = text.size() - rest.size(), cell = take_cell(rest);
    if (columns == most || columns + cell > most) {
      text = text.substr(0, kept);
      break;
    }
    columns += cell;
  }
  return columns;
}

class Formatter {
 public:
  Formatter(std::string_view format, Arguments arguments) : rest_(format), arguments_(arguments) {}

  std::string run() {
    while (true) {
      const std::size_t plain = std::min(rest_.find('%'), rest_.size());
      text_ += rest_.substr(0, plain);
      rest_.remove_prefix(plain);
      if (!accept('%')) return std::move(text_);
      if (accept('%')) {
        text_ += '%';
        continue;
      }
      const Field field = take_field();
      const Value& value = next_argument();
      if (field.each && !value.is(Type::array)) fail("(s)printf(): Array expected.");
      for (const Value& item : field.each ? Arguments(value.array()) : Arguments(&value, 1)) {
        add(field, item);
      }
    }
  }

 private:
  bool accept(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool at_digit() const { return !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9'; }

  const Value& next_argument() {
    if (used_ == arguments_.size()) fail("(s)printf(): More arguments specified than passed.");
    return arguments_[used_++];
  }

  std::size_t take_number() {
    std::size_t number = 0;
    if (accept('*')) {
      const Value& value = next_argument();
      if (!value.is(Type::integer)) fail("(s)printf(): Incorrect argument type to *.");
      number = std::max<std::int64_t>(value.integer(), 0);
    } else if (!at_digit()) {
      fail("(s)printf(): Expected precision not found.");
    }
    for (check_string_size(number); at_digit(); rest_.remove_prefix(1)) {
      check_string_size(number = number * 10 + (rest_[0] - '0'));
    }
    return number;
  }

  std::string take_padding() {
    std::string padding;
    for (; !accept('\''); rest_.remove_prefix(1)) {
      accept('\\');
      if (rest_.empty()) fail("(s)printf(): Unexpected end of format string.");
      padding += rest_[0];
    }
    return padding;
  }

  Field take_field() {
    Field field;
    bool both = false;  // after ":", the next number is the width and the precision
    while (field.type == 0) {
      if (accept('0')) {
        field.padding = "0";
      } else if (at_digit() || rest_.starts_with('*')) {
        field.width = take_number();
        if (std::exchange(both, false)) field.precision = field.width;
      } else if (accept('.')) {
        field.precision = take_number();
      } else if (accept('\'')) {
        field.padding = take_padding();
      } else if (accept(':')) {
        both = true;
      } else {
        take_flag(field);
      }
    }
    if (both) fail("(s)printf(): Expected precision not found.");
    return field;
  }

  void take_flag(Field& field) {
    const char c = rest_.empty() ? '?' : rest_[0];
    if (c == '=' || c == '#') fail("(s)printf(): bsxmud does not support the mode '{}'.", c);
    if (std::string_view("-|@+ sOcdioxXfg").find(c) == std::string_view::npos) {
      fail("(s)printf(): Error in format string.");
    }
    rest_.remove_prefix(1);
    field.left |= c == '-';
    field.centre |= c == '|';
    field.each |= c == '@';
    if (c == '+' || c == ' ') field.sign = c;
    if (c > '@' && c != '|') field.type = c;
  }

  static std::string number_text(const Field& field, const Value& value) {
    const bool real = field.type == 'f' || field.type == 'g';
    const bool decimal = field.type == 'd' || field.type == 'i';
    if (real || decimal ? !value.is_number() : !value.is(Type::integer)) {
      fail("(s)printf(): Incorrect argument type to %{}.", field.type);
    }
    const std::string format = fmt::format(
        "%{}{}{}", real || decimal ? field.sign : "",
        field.precision ? fmt::format(".{}", std::min<std::size_t>(field.precision, 1000)) : "",
        field.type);
    if (real) return fmt::sprintf(format, value.real());
    return fmt::sprintf(
        format, value.is(Type::real) ? truncated(std::floor(value.real())) : value.integer());
  }

  static std::string field_text(const Field& field, const Value& value) {
    if (field.type == 'O') return described(value);
    if (field.type == 'c') {
      std::string character = character_text(value.integer());
      if (character.empty()) fail("(s)printf(): Incorrect argument to type %c.");
      return character;
    }
    if (field.type != 's') return number_text(field, value);
    if (value.is(Type::string)) return value.string();
    if (!value.is_zero()) fail("(s)printf(): Incorrect argument to type %s.");
    return "0";
  }

  void pad(const Field& field, std::size_t columns) {
    while (columns > 0) {
      std::string_view piece = field.padding;
      const std::size_t filled = clip(piece, columns);
      if (filled == 0) fail("(s)printf(): The pad string does not fill the field.");
      check_string_size(text_.append(piece).size());
      columns -= filled;
    }
  }

  void add(const Field& field, const Value& value) {
    const std::string whole = field_text(field, value);
    std::string_view shown = whole;
    const bool cut = field.precision > 0 && (field.type == 's' || field.type == 'O');
    const std::size_t columns =
        cut || field.width > 0 ? clip(shown, cut ? field.precision : -1) : 0;
    const std::size_t spare = field.width - std::min(field.width, columns);
    const std::size_t before = field.centre ? (spare + !field.left) / 2 : field.left ? 0 : spare;
    pad(field, before);
    check_string_size(text_.append(shown).size());
    pad(field, spare - before);
  }

  std::string_view rest_;
  Arguments arguments_;
  std::size_t used_ = 0;
  std::string text_;
};

}  // namespace

std::string formatted(std::string_view format, Arguments arguments) {
  return Formatter(format, arguments).run();
}

}  // namespace mud::lpc
