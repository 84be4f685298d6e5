// The definitions that a connection has lately been shown: all that its client may ask for.
// Anything else that it names stays a secret.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "bsx/stage/art.h"

namespace bsx {

// The last this many different ones are always there.
inline constexpr std::size_t recent_definitions = 96;

class Recent {
 public:
  void add(DefinitionPtr definition);
  // Null if it is not there.
  const DefinitionPtr* find(std::string_view ident) const;

 private:
  // When the newer is full it becomes the older, so nothing has to be kept in order.
  std::vector<DefinitionPtr> newer_, older_;
  Serials newer_serials_;
};

}  // namespace bsx
