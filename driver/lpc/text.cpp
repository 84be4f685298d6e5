#include "driver/lpc/text.h"

#include <utf8.h>

#include <algorithm>
#include <cstring>

namespace mud::lpc {
namespace {

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
  text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::size_t search(std::string_view text, std::string_view wanted) {
  if (wanted.size() <= 1 || text.empty()) return text.find(wanted);
  const void* found = memmem(text.data(), text.size(), wanted.data(), wanted.size());
  return found ? static_cast<const char*>(found) - text.data() : std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = search(text, separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(text);
  return pieces;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t end = 0; (end = search(text, from)) != std::string_view::npos;) {
    result.append(text.substr(0, end)).append(to);
    text.remove_prefix(end + from.size());
  }
  return result.append(text);
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes); }

std::string mended(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : utf8::replace_invalid(bytes);
}

std::size_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), starts_character);
}

std::size_t offset_of_character(std::string_view text, std::size_t index) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (starts_character(text[offset]) && index-- == 0) return offset;
  }
  return text.size();
}

std::int64_t first_character(std::string_view text) {
  return utf8::unchecked::peek_next(text.begin());
}

std::string character_text(std::int64_t code) {
  std::string text;
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code > 0 && code <= 0x10FFFF && !surrogate) utf8::append(static_cast<char32_t>(code), text);
  return text;
}

}  // namespace mud::lpc
