// PNG, JPEG and GIF to pixels. The bytes say which it is, since files are often misnamed. Errors
// give the cause, and the caller adds the file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bsx/art/image.h"

namespace bsx {

struct TimedImage {
  Image image;
  int ms = 0;  // 0 stays for good
};

// Throws Error past the limit.
void check_picture_file_size(std::uintmax_t size);
// The whole of a regular file. Throws Error where it cannot be read or is past the limit.
std::string read_picture_bytes(const std::string& path);

// One frame, or all of an animated GIF's. A JPEG is turned upright.
std::vector<TimedImage> decode_frames(std::string_view bytes);
// The first frame.
Image decode_image(std::string_view bytes);

}  // namespace bsx
