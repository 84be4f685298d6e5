// The clients that the tests can act as, and where they differ. The table is written from the
// clients' behaviour and shares nothing with bsx/protocol, so that one can catch the other out.
#pragma once

#include <array>
#include <cstddef>
#include <iosfwd>
#include <string_view>

namespace bsx::test {

enum class ClientKind { dos, xtush, jta1, jta2, browser };

inline constexpr std::array client_kinds{ClientKind::dos, ClientKind::xtush, ClientKind::jta1,
                                         ClientKind::jta2, ClientKind::browser};

enum class Eviction {
  none,
  oldest,
  oldest_not_shown,
  four_least_recently_drawn,  // and scenes and objects are counted apart
};

struct ClientTraits {
  std::string_view name;
  std::string_view version;
  std::size_t longest_ident;
  std::size_t cache_size;
  Eviction eviction;
  bool scene_keeps_objects = false;
  bool draws_twice = false;  // on a second @VIO of an ident
  bool shares_names = false;
  bool keeps_old_definitions = false;
  bool loses_removals = false;  // while the scene or the object is undefined
  bool asks_once_for_scene = false;
  bool repaints_lazily = false;
  bool runs_commands_late = false;  // at the next '@' or line end
};

const ClientTraits& traits_of(ClientKind kind);

// Prints the name, which is fit for the name of a test.
std::ostream& operator<<(std::ostream& out, ClientKind kind);

}  // namespace bsx::test
