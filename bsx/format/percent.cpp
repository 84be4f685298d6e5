#include "bsx/format/percent.h"

#include <fmt/core.h>

#include <charconv>

namespace bsx {

std::string percent_encoded(std::string_view text, bool (*special)(unsigned char)) {
  std::string encoded;
  for (const unsigned char byte : text) {
    if (byte == '%' || special(byte))
      encoded += fmt::format("%{:02X}", byte);
    else
      encoded += static_cast<char>(byte);
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (const char *at = text.data(), *const end = at + text.size(); at != end;) {
    unsigned char byte = 0;
    const bool escape =
        *at == '%' && end - at >= 3 && std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3;
    decoded += escape ? static_cast<char>(byte) : *at;
    at += escape ? 3 : 1;
  }
  return decoded;
}

}  // namespace bsx
