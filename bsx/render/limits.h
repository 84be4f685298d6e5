// The limits of terminal pictures.
#pragma once

namespace bsx {

inline constexpr int min_terminal_columns = 8;
inline constexpr int max_terminal_columns = 256;

}  // namespace bsx
