#include "bsx/stage/client_cache.h"

#include <algorithm>

namespace bsx {

bool ClientCache::has(const Definition& definition) const {
  if (kind_->oldest_out != 0 && !holds(oldest_first_, definition.serial)) return false;
  const Shelf& shelf = definition.role == Role::scene ? scenes_ : objects_;
  return kind_->least_drawn_out == 0 || holds(shelf.serials, definition.serial);
}

// A client that we cannot tell may be one that lacks it, or xtush, which would keep both entries
// for as long as it is shown.
bool ClientCache::would_clog(const Definition& definition, const Serials& view) const {
  if (!holds(oldest_first_, definition.serial)) return false;
  const auto is_held = [&](Serial serial) { return holds(oldest_first_, serial); };
  const auto is_in_view = [&](Serial serial) { return holds(view, serial); };
  const auto repeats =
      std::ranges::count_if(oldest_first_, is_in_view) - std::ranges::count_if(view, is_held);
  return repeats + view.size() + 1 >= kind_->oldest_out;
}

void ClientCache::define(const Definition& definition, const Serials& shown) {
  if (kind_->oldest_out != 0) {
    if (oldest_first_.size() >= kind_->oldest_out) {
      const std::size_t oldest = kind_->keeps_shown ? oldest_first_.find_first_not_of(shown) : 0;
      if (oldest != Serials::npos) oldest_first_.erase(oldest, 1);
    }
    oldest_first_ += definition.serial;
  }
  if (kind_->least_drawn_out != 0) {
    Shelf& shelf = definition.role == Role::scene ? scenes_ : objects_;
    shelf.add(definition.serial, ++moment_, kind_->least_drawn_out);
  }
}

// What was left to the client to ask for may be there all the same. So it takes room, under a
// number that no definition has.
void ClientCache::draw(const Serials& shown) {
  ++moment_;
  for (const Serial serial : shown) {
    Shelf& shelf = serial == shown.front() ? scenes_ : objects_;
    if (!shelf.use(serial, moment_))
      shelf.add(static_cast<Serial>(~serial), moment_, kind_->least_drawn_out);
  }
}

void ClientCache::drop(const Definition& definition) {
  std::erase(oldest_first_, definition.serial);
}

bool ClientCache::Shelf::use(Serial serial, std::uint64_t moment) {
  const std::size_t index = serials.find(serial);
  if (index != Serials::npos) used[index] = moment;
  return index != Serials::npos;
}

// Nothing says which of one frame's objects goes first, so they all count as gone. From then on
// the client's count is unknown, and only what it keeps at its lowest is certain.
void ClientCache::Shelf::add(Serial serial, std::uint64_t moment, std::size_t capacity) {
  if (use(serial, moment)) return;
  serials += serial;
  used.push_back(moment);
  has_overflowed = has_overflowed || serials.size() > capacity;
  while (has_overflowed && serials.size() > capacity - 3) {
    const std::uint64_t least = std::ranges::min(used);
    for (std::size_t index = used.size(); index-- > 0;)
      if (used[index] == least) erase(index);
  }
}

void ClientCache::Shelf::erase(std::size_t index) {
  serials.erase(index, 1);
  used.erase(used.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace bsx
