// Graphics as PNG and SVG, on the clients' 512 x 256 canvas. What a graphic leaves unpainted is
// transparent, or lightgrey where it is to be seen as a scene.
#pragma once

#include <string>

#include "bsx/format/graphic.h"

namespace bsx {

std::string encode_png(const Graphic& graphic, bool as_scene);
std::string encode_svg(const Graphic& graphic, bool as_scene);

}  // namespace bsx
