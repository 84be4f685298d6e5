// The sprites of one map object: found under the data root, never outside it, and read once each.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "bsx/art/image.h"
#include "bsx/art/map_reader.h"

namespace bsx {

// The nearest folder above a model's file that holds "models" and "gfx", or empty.
std::string find_data_root(const std::string& model_path);

// One picture of an animation, masked and mirrored.
struct Cel {
  const Image* image = nullptr;  // lives as long as the SpriteShelf
  int ms = 0;                    // 0 stays for good
};

class SpriteShelf {
 public:
  // With an empty root, every sprite is missing. What is missing is said once, in `notes`.
  SpriteShelf(const std::string& root, std::vector<std::string>& notes);

  // The sprite's animation for a state, or nothing where a file of it is missing. Throws Error,
  // as "line N: cause" of the model's file, where one is broken or lies outside the root.
  std::vector<Cel> animation(const SpritePath& sprite, std::string_view state);

  // Makes opaque each pixel, of the pictures read so far, that is not wholly transparent.
  void make_opaque();

 private:
  std::vector<Cel> cels(const SpritePath& sprite, std::string_view state);
  const Image* image(const SpriteFrame& frame);
  std::optional<std::string> bytes(const std::string& path);
  void note(const std::string& text);

  std::string root_;
  std::vector<std::string>& notes_;
  int line_ = 0;  // of the model's file, for the sprite in hand
  std::set<std::string> noted_;
  std::map<std::string, Animations> sprites_;
  std::map<std::tuple<std::string, bool, bool, bool>, Image> images_;
  std::int64_t pixels_ = 0;
};

}  // namespace bsx
