// SVG to pixels. librsvg runs in a program of its own (svg/), with limits on time and memory,
// because a few lines of SVG can ask for any amount of either. A bare fork() could inherit a lock
// from another thread, and loading librsvg would be most of the time of every other command.
#pragma once

#include <string_view>

#include "bsx/art/image.h"

namespace bsx {

struct SvgDrawing {
  Image image;
  // How many of the image's pixels lie along one of the SVG's own. It is drawn at whatever size
  // shows its shapes well to the tracer.
  double density = 1;
};

// Throws Error with the cause.
SvgDrawing draw_svg(std::string_view bytes);

}  // namespace bsx
