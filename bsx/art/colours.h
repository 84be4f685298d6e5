// Any colour to the one of the palette that has its character. The palette has no dark colours and
// few dull ones, so the nearest in RGB turns bark grey and leaves black. Here each palette colour
// stands for several familiar ones, and hue counts for more than brightness in finding the nearest.
#pragma once

#include <vector>

#include "bsx/art/image.h"
#include "bsx/format/palette.h"

namespace bsx {

bool is_exactly(Rgba colour, Colour of_the_palette);
bool is_in_palette(Rgba colour);

// What draws a shadow or a highlight on a colour. It is the colour itself where none would suit.
Colour darker(Colour colour);
Colour lighter(Colour colour);

// Remembers its answers, so keep one for a whole image.
class ColourMatcher {
 public:
  ColourMatcher();

  // Takes no notice of alpha.
  Colour operator()(Rgba colour);

 private:
  std::vector<Colour> answers_;
};

}  // namespace bsx
