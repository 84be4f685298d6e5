#include "bsx/format/ident.h"

#include <fmt/core.h>

#include <algorithm>

#include "bsx/format/limits.h"
#include "bsx/format/percent.h"

namespace bsx {
namespace {

std::string escaped(std::string_view name) {
  std::string ident = percent_encoded(name, [](unsigned char byte) {
    return byte <= ' ' || byte > '~' || byte == '*' || byte == '@';
  });
  std::ranges::replace(ident, '.', '*');
  return ident;
}

// FNV-1a at 128 bits: the same on every machine, unlike std::hash.
std::string hash_mark(std::string_view name) {
  using Wide = unsigned __int128;
  Wide hash = Wide{0x6C62272E07BB0142} << 64 | 0x62B821756295C58D;
  for (const unsigned char byte : name) hash = (hash ^ byte) * (Wide{1} << 88 | 0x13B);
  return fmt::format("%h{:032X}", hash);
}

}  // namespace

std::string ident_of(std::string_view name, std::uint64_t variant) {
  std::string ident = escaped(name);
  std::string suffix = variant == 0 ? "" : fmt::format("%v{}", variant);
  if (ident.size() + suffix.size() > max_ident_bytes) {
    suffix.insert(0, hash_mark(name));
    ident.resize(max_ident_bytes - suffix.size());
    const std::size_t escape = ident.rfind('%');
    if (escape != ident.npos && escape + 3 > ident.size()) ident.resize(escape);
  }
  return ident + suffix;
}

}  // namespace bsx
