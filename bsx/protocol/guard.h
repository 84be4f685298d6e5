// BSX has no escape for '@', so a player who says "@TMS" would end other players' sessions. The
// guard rewrites text so that none of it is a command. It keeps no state and holds nothing back:
// an '@' survives only where the same piece of text proves it harmless, so no split matters.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bsx {

enum class Escape : std::uint8_t {
  where_needed,  // "(at)", unless three plain bytes follow that spell no command
  always,        // "(at)", for a client that eats the three bytes after any '@'
  doubled,       // "@@", which the browser client turns back
};

// Returns `text` itself if it has no '@', and otherwise a view of `scratch`.
std::string_view guarded(std::string_view text, Escape escape, std::string& scratch);

}  // namespace bsx
