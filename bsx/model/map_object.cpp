#include "bsx/model/map_object.h"

#include <set>

namespace bsx {
namespace {

std::optional<Box> box_around_shapes(const MapObject& object, bool only_solid) {
  std::optional<Box> box;
  for (const Entity& entity : object.entities)
    for (const auto& [state, shape] : entity.shapes)
      if (shape.solid || !only_solid) box = box ? box_around(*box, shape.box()) : shape.box();
  return box;
}

}  // namespace

std::vector<std::string> MapObject::states() const {
  std::set<std::string> names;
  for (const Entity& entity : entities)
    for (const auto& [state, shape] : entity.shapes) names.insert(state);
  return {names.begin(), names.end()};
}

std::vector<Cube> MapObject::solids(std::string_view state) const {
  std::vector<Cube> cubes;
  for (const Entity& entity : entities)
    if (const Shape& shape = entity.shape(state); shape.solid)
      cubes.insert(cubes.end(), shape.cubes.begin(), shape.cubes.end());
  return cubes;
}

std::size_t MapObject::cube_count() const {
  std::size_t count = 0;
  for (const Entity& entity : entities)
    for (const auto& [state, shape] : entity.shapes) count += shape.cubes.size();
  return count;
}

Box MapObject::bounds() const { return *box_around_shapes(*this, false); }

Size MapObject::solid_size() const {
  return size_of(box_around_shapes(*this, true).value_or(Box{}));
}

}  // namespace bsx
