#include "bsx/format/palette.h"

namespace bsx {

std::optional<Colour> colour_named(std::string_view name) {
  for (std::size_t colour = 0; colour < palette.size(); ++colour)
    if (palette[colour].name == name) return static_cast<Colour>(colour);
  return std::nullopt;
}

}  // namespace bsx
