// An ident is a name as it travels: no dot, which ends it, no '@', which starts a command, and at
// most 63 bytes. '%' only ever starts an escape ("%2A"), a hash ("%h") or a variant ("%v"), so no
// two names or variants share an ident.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bsx {

// Variant 0 is the name's plain ident. The others carry its further graphics and copies.
std::string ident_of(std::string_view name, std::uint64_t variant = 0);

}  // namespace bsx
