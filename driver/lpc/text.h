// Helpers for UTF-8 text. Every LPC string is valid UTF-8: text from outside is mended on its way
// in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mud::lpc {

constexpr std::string_view white_space = " \t\n\v\f\r";

std::string_view trimmed(std::string_view text, std::string_view unwanted = white_space);
std::string_view without_byte_order_mark(std::string_view text);
// Every piece, the empty ones too. `separator` is not empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
// Like text.find(), but in linear time whatever the texts are.
std::size_t search(std::string_view text, std::string_view wanted);

bool is_utf8(std::string_view bytes);
// Puts U+FFFD in place of what is not UTF-8.
std::string mended(std::string_view bytes);
std::size_t count_characters(std::string_view text);
// Where character `index` starts; the size of the text if it has fewer.
std::size_t offset_of_character(std::string_view text, std::size_t index);
// `text` is not empty.
std::int64_t first_character(std::string_view text);
// Empty if `code` is 0 or no character.
std::string character_text(std::int64_t code);

}  // namespace mud::lpc
