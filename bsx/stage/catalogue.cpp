#include "bsx/stage/catalogue.h"

#include <algorithm>

#include "bsx/format/ident.h"

namespace bsx {

Catalogue::Entry Catalogue::entry_for(std::string_view name, std::uint64_t fingerprint, Role role,
                                      std::size_t copy) {
  const std::uint64_t key = fingerprint + (role == Role::scene ? 0 : 1 + copy);
  std::vector<Served>& served = names_[std::hash<std::string_view>{}(name)];
  auto found = std::ranges::find(served, key, &Served::key);
  if (found == served.end()) {
    const std::uint32_t variant = served.empty() ? 0 : served.back().variant + 1;
    if (served.size() == max_idents_remembered)
      served.erase(served.begin(), served.begin() + max_idents_remembered / 2);
    found = served.insert(served.end(), {key, variant, static_cast<Serial>(++last_serial_)});
  }
  return {ident_of(name, found->variant), found->serial};
}

void Catalogue::forget(std::string_view name) { names_.erase(std::hash<std::string_view>{}(name)); }

}  // namespace bsx
