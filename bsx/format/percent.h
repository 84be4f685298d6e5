// Bytes as %XX, for idents, the .bsx file and the names of exported files.
#pragma once

#include <string>
#include <string_view>

namespace bsx {

// Encodes '%' and the bytes that `special` picks.
std::string percent_encoded(std::string_view text, bool (*special)(unsigned char));
// A stray '%' reads as itself.
std::string percent_decoded(std::string_view text);

}  // namespace bsx
