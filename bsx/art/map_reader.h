// The text of a model or of a sprite to what it describes. No other file is opened. The layouts
// differ only in where a model and its sprite's name sit, so one reader takes them all.
// Errors are "line N: cause".
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/model/map_object.h"

namespace bsx {

struct SpriteFrame {
  SpritePath picture;
  bool mask = true;  // FF00FF is transparent
  bool mirrored_x = false, mirrored_y = false;
  int ms = 0;  // 0 stays for good
};

// By name. There is at least one, and each has at least one frame.
using Animations = std::map<std::string, std::vector<SpriteFrame>, std::less<>>;

MapObject parse_map_object(std::string_view text);
Animations parse_sprite(std::string_view text);

}  // namespace bsx
