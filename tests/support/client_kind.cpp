#include "tests/support/client_kind.h"

#include <cstdint>
#include <ostream>

namespace bsx::test {

const ClientTraits& traits_of(ClientKind kind) {
  static constexpr std::array<ClientTraits, client_kinds.size()> table{{
      {.name = "dos",
       .version = "DOS  1.0",
       .longest_ident = 63,
       .cache_size = 16,
       .eviction = Eviction::oldest,
       .draws_twice = true,
       .shares_names = true},
      {.name = "xtush",
       .version = "XWIN 1.5",
       .longest_ident = 63,
       .cache_size = 64,
       .eviction = Eviction::oldest_not_shown,
       .draws_twice = true,
       .shares_names = true,
       .keeps_old_definitions = true,
       .loses_removals = true,
       .runs_commands_late = true},
      {.name = "jta1",
       .version = "Foob 0.5",
       .longest_ident = SIZE_MAX,
       .cache_size = SIZE_MAX,
       .eviction = Eviction::none,
       .scene_keeps_objects = true,
       .asks_once_for_scene = true},
      {.name = "jta2",
       .version = "Java 1.0",
       .longest_ident = 64,
       .cache_size = 40,
       .eviction = Eviction::four_least_recently_drawn,
       .loses_removals = true,
       .asks_once_for_scene = true,
       .repaints_lazily = true},
      {.name = "browser",
       .version = "BSXWEB 1.0",
       .longest_ident = 63,
       .cache_size = 1024,
       .eviction = Eviction::oldest_not_shown},
  }};
  return table.at(static_cast<std::size_t>(kind));
}

std::ostream& operator<<(std::ostream& out, ClientKind kind) { return out << traits_of(kind).name; }

}  // namespace bsx::test
