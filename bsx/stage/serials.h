// A definition is known to a connection by a small number, so that thousands of connections can
// each remember what their client holds.
#pragma once

#include <string>

namespace bsx {

// Wide characters, because the C library searches a string of them many at a time.
using Serial = wchar_t;
using Serials = std::wstring;

inline bool holds(const Serials& serials, Serial serial) {
  return serials.find(serial) != Serials::npos;
}

}  // namespace bsx
