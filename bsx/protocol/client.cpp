#include "bsx/protocol/client.h"

namespace bsx {
namespace {

// What the server remembers of a client whose cache is as good as unbounded.
constexpr std::size_t large_cache = 1024;

constexpr ClientKind dos{.max_objects = 15,
                         .show_again_moves = false,
                         .escape = Escape::always,
                         .oldest_out = 16,
                         .keeps_shown = false};
constexpr ClientKind xtush{.show_again_moves = false, .loses_removals = true, .oldest_out = 64};
constexpr ClientKind jta1{.scene_clears_objects = false, .oldest_out = large_cache};
constexpr ClientKind jta2{.loses_removals = true, .least_drawn_out = 40};
constexpr ClientKind browser{.escape = Escape::doubled, .oldest_out = large_cache};
constexpr ClientKind unknown{.scene_clears_objects = false,
                             .show_again_moves = false,
                             .loses_removals = true,
                             .oldest_out = xtush.oldest_out,
                             .least_drawn_out = jta2.least_drawn_out};

}  // namespace

const ClientKind& client_kind(std::string_view version) {
  if (version.starts_with("DOS ")) return dos;
  if (version.starts_with("BSXWEB ")) return browser;
  // Other versions of these names are other programs, whose source nobody has read.
  if (version == "XWIN 1.5") return xtush;
  if (version == "Foob 0.5") return jta1;
  if (version == "Java 1.0") return jta2;
  return unknown;
}

}  // namespace bsx
