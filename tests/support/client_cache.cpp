#include "tests/support/client_cache.h"

namespace bsx::test {

// Of several definitions of one ident, this is the oldest.
ClientCache::Entry* ClientCache::entry(Use use, std::string_view ident) {
  const auto found = shelf(use).lower_bound(ident);
  return found != shelf(use).end() && found->first == ident ? &found->second : nullptr;
}

SharedDefinition ClientCache::find(Use use, std::string_view ident) {
  const Entry* found = entry(use, ident);
  return found ? found->definition : nullptr;
}

SharedDefinition ClientCache::draw(Use use, std::string_view ident) {
  Entry* found = entry(use, ident);
  if (!found) return nullptr;
  if (traits_->eviction == Eviction::four_least_recently_drawn) found->age = ++clock_;
  return found->definition;
}

void ClientCache::define(Use use, const SharedDefinition& definition, const IsShown& is_shown) {
  Entry* old = entry(use, definition->ident);
  if (old && !traits_->keeps_old_definitions) {
    old->definition = definition;
    // JTA 2 takes the entry out and puts it in again.
    if (traits_->eviction == Eviction::four_least_recently_drawn) old->age = ++clock_;
    return;
  }
  make_room(use, is_shown);
  shelf(use).emplace(definition->ident, Entry{definition, ++clock_});
}

void ClientCache::make_room(Use use, const IsShown& is_shown) {
  const bool by_four = traits_->eviction == Eviction::four_least_recently_drawn;
  const std::size_t held = by_four ? shelf(use).size() : shelves_[0].size() + shelves_[1].size();
  if (held < traits_->cache_size) return;
  for (int count = by_four ? 4 : 1; count > 0; --count) evict_one(use, is_shown);
}

void ClientCache::evict_one(Use use, const IsShown& is_shown) {
  Shelf* from = nullptr;
  Shelf::iterator oldest;
  for (Shelf& each : shelves_) {
    if (traits_->eviction == Eviction::four_least_recently_drawn && &each != &shelf(use)) continue;
    for (auto at = each.begin(); at != each.end(); ++at) {
      if (from && oldest->second.age < at->second.age) continue;
      if (traits_->eviction == Eviction::oldest_not_shown && is_shown(at->first)) continue;
      from = &each;
      oldest = at;
    }
  }
  if (from) from->erase(oldest);
}

bool ClientCache::forget(std::string_view ident) {
  const std::string key(ident);
  return shelves_[0].erase(key) + shelves_[1].erase(key) > 0;
}

std::vector<std::string> ClientCache::idents() const {
  std::vector<std::string> idents;
  for (const Shelf& each : shelves_) {
    for (const auto& [ident, held] : each) idents.push_back(ident);
  }
  return idents;
}

}  // namespace bsx::test
