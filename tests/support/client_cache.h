// The definitions that a client holds, and the order in which it lets them go.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/client_kind.h"

namespace bsx::test {

enum class Use { scene, object };

struct Definition {
  std::string ident, graphic;
  std::optional<bool> covers;  // worked out when first painted as a scene
};

using SharedDefinition = std::shared_ptr<Definition>;

class ClientCache {
 public:
  using IsShown = std::function<bool(std::string_view ident)>;

  explicit ClientCache(const ClientTraits& traits) : traits_(&traits) {}

  // Null if it is not held.
  SharedDefinition find(Use use, std::string_view ident);
  // The same, for a repaint.
  SharedDefinition draw(Use use, std::string_view ident);

  void define(Use use, const SharedDefinition& definition, const IsShown& is_shown);
  bool forget(std::string_view ident);
  std::vector<std::string> idents() const;

 private:
  struct Entry {
    SharedDefinition definition;
    std::uint64_t age;
  };
  using Shelf = std::multimap<std::string, Entry, std::less<>>;

  Shelf& shelf(Use use) { return shelves_[use == Use::object && !traits_->shares_names]; }
  Entry* entry(Use use, std::string_view ident);
  void make_room(Use use, const IsShown& is_shown);
  void evict_one(Use use, const IsShown& is_shown);

  const ClientTraits* traits_;
  std::array<Shelf, 2> shelves_;
  std::uint64_t clock_ = 0;
};

}  // namespace bsx::test
