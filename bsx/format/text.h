// What every reader of a file that people save has to look past.
#pragma once

#include <algorithm>
#include <string_view>

namespace bsx {

inline constexpr std::string_view blanks = " \t\r\n";

// At both ends.
inline std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

}  // namespace bsx
