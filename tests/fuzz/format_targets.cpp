#include <optional>

#include "bsx/art/map_reader.h"
#include "bsx/format/error.h"
#include "bsx/format/picture_file.h"
#include "bsx/model/solid.h"
#include "tests/fuzz/targets.h"

namespace bsx::fuzz {
namespace {

// Nothing if it is refused in the proper way. Any other exception is a finding.
template <typename Result>
std::optional<Result> parsed_by(Result (*parse)(std::string_view), std::string_view bytes) {
  try {
    return parse(bytes);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

bool graphic(std::string_view bytes) {
  const auto read = parsed_by(Graphic::parse, bytes);
  if (!read) return false;
  require(read->hex().find_first_not_of(hex_digits) == std::string::npos, "only hex is sent");
  require(Graphic::parse(read->hex()) == *read, "its own hex reads the same");
  require(Graphic::encode(read->polygons()) == *read, "encode undoes decode");
  return true;
}

bool picture_file(std::string_view bytes) {
  const auto record = parsed_by(parse_picture_file, bytes);
  if (!record) return false;
  check_record(*record);
  require(parse_picture_file(format_picture_file(*record)) == *record,
          "what is written reads back");
  return true;
}

bool map_object(std::string_view bytes) {
  const auto sprite = parsed_by(parse_sprite, bytes);
  for (const auto& [name, frames] : sprite.value_or(Animations())) {
    require(!frames.empty(), "an animation has a frame");
  }
  const auto object = parsed_by(parse_map_object, bytes);
  if (!object) return sprite.has_value();
  for (const std::string& state : object->states()) {
    const Solid solid(object->solids(state), object->bounds());
    require(overlap(solid, {1, 1}, Solid::figure(), {2, 1}) ==
                overlap(Solid::figure(), {2, 1}, solid, {1, 1}),
            "overlap is mutual");
  }
  return true;
}

}  // namespace bsx::fuzz
