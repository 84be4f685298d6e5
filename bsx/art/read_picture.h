// The one way in for picture files of every kind, shared by import, convert and show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/picture_file.h"

namespace bsx {

enum class PictureKind : std::uint8_t { guess, scene, object };

struct ReadOptions {
  PictureKind kind = PictureKind::guess;
  std::string root;     // where a map object's sprite paths start; empty to look for it
  bool shapes = false;  // draw a map object's cubes and not its sprites
};

struct Reading {
  Record record;                   // only a .bsx file has assignments
  std::vector<std::string> notes;  // what the user should know, each starting with the path
};

// In lower case and with its dot, or empty.
std::string extension_of(std::string_view path);

// Whether read_picture() knows the path's extension, in either case.
bool is_picture_file(std::string_view path);

// Throws Error as "path: cause". Several threads may call it at once.
Reading read_picture(const std::string& path, const ReadOptions& options = {});
// The same for a file that has been read already.
Reading read_picture(const std::string& path, std::string_view bytes, const ReadOptions& options);

}  // namespace bsx
