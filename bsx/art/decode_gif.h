// A GIF's frames are patches over one another. They are read one at a time, so that the limits
// hold before memory is spent, and each is given whole, as a browser would show it.
#pragma once

#include "bsx/art/decode.h"

namespace bsx {

std::vector<TimedImage> decode_gif(std::string_view bytes);

}  // namespace bsx
