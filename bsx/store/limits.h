// The limits of the store. Those on a picture are in bsx/format/limits.h.
#pragma once

#include <cstddef>

namespace bsx {

// The rows that list() and log() give unless asked for another number.
inline constexpr std::size_t store_page_rows = 1000;
// Past this many changes between two polls, the news is "everything".
inline constexpr std::size_t max_news = 1000;
inline constexpr std::size_t max_glob_bytes = 1024;

}  // namespace bsx
