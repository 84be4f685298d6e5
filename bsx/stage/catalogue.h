// Hands out idents, so that while the game runs one ident means one graphic for every viewer. That
// is what lets a client's cache be trusted: some clients never take a second definition.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "bsx/protocol/commands.h"
#include "bsx/stage/serials.h"

namespace bsx {

// Past this many graphics of one name, the older half are given new idents if they come again.
inline constexpr std::size_t max_idents_remembered = 4096;

class Catalogue {
 public:
  struct Entry {
    std::string ident;
    Serial serial = 0;
  };

  // A client shows an ident once, so each further `copy` of an object in one view needs its own.
  Entry entry_for(std::string_view name, std::uint64_t fingerprint, Role role, std::size_t copy);

  // For a name that will not come again: a dead clone's.
  void forget(std::string_view name);

 private:
  struct Served {
    std::uint64_t key;
    std::uint32_t variant;
    Serial serial;
  };

  // By the name's hash, to stay small. Two names that shared one would only skip some variants.
  std::unordered_map<std::size_t, std::vector<Served>> names_;
  std::uint32_t last_serial_ = 0;
};

}  // namespace bsx
