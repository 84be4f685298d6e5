// The choices between an image file and a picture: scene or object, where the foot is, and which
// frames to keep. They are made once for all the frames.
#pragma once

#include "bsx/art/decode.h"
#include "bsx/art/read_picture.h"

namespace bsx {

// The frames are of one size, and `density` of their pixels make a screen pixel.
Reading trace_frames(std::vector<TimedImage> frames, double density, PictureKind kind);

}  // namespace bsx
