#include "bsx/art/map_reader.h"

#include <filesystem>
#include <limits>

#include "bsx/art/map_limits.h"
#include "bsx/art/map_xml.h"
#include "bsx/model/limits.h"

namespace bsx {
namespace {

SpritePath sprite_path_at(const MapXml& xml, XmlNode node, std::string_view text) {
  const std::filesystem::path path = std::filesystem::path(text).lexically_normal();
  if (path.is_absolute())
    throw xml.error(node, "the sprite path {} is absolute, but must start at the data root",
                    excerpt(text));
  if (!path.empty() && *path.begin() == "..")
    throw xml.error(node, "the sprite path {} leaves the data root", excerpt(text));
  return {path.string(), xml.line_of(node)};
}

Cube read_cube(const MapXml& xml, XmlNode list) {
  Cube cube;
  std::size_t count = 0;
  for (const XmlNode child : list) {
    if (id_of(child) != "p3d") continue;
    if (count < cube.size()) cube[count] = xml.corner(child);
    ++count;
  }
  if (count != cube.size()) throw xml.error(list, "the cube has {} corners, but needs 8", count);
  return cube;
}

XmlNode shape_list_of(const MapXml& xml, XmlNode state) {
  const std::vector<XmlNode> shapes = lists_in(state, "shape");
  if (shapes.size() == 1) return shapes[0];
  if (shapes.empty() && xml.value_in(state, "length"))
    throw xml.error(state, "this is the v1 layout of 2007, a walkability grid with no cubes");
  throw xml.error(state, "the state {} has {} shapes, but needs one", excerpt(id_of(state)),
                  shapes.size());
}

Shape read_shape(const MapXml& xml, XmlNode list) {
  Shape shape;
  shape.solid = !xml.flag_in(list, "non_solid");
  if (const XmlNode offset = xml.value_in(list, "offset")) shape.offset = xml.corner(offset);
  for (const XmlNode cube : lists_in(list, "cube")) shape.cubes.push_back(read_cube(xml, cube));

  const XmlNode num = xml.value_in(list, "num");
  if (!num) throw xml.error(list, "the shape lacks num, the count of its cubes");
  const std::int64_t count = xml.number(num, 0, std::numeric_limits<std::uint16_t>::max());
  if (count != std::ssize(shape.cubes))
    throw xml.error(num, "num is {}, but the count of cubes is {}", count, shape.cubes.size());
  if (count == 0) throw xml.error(list, "the shape has no cubes");
  return shape;
}

Entity read_entity(const MapXml& xml, XmlNode model) {
  Entity entity;
  for (const XmlNode state : lists_in(model)) {
    const std::string_view name = id_of(state);
    xml.check_at(state, [&] { check_state_name(name); });
    if (!entity.shapes.emplace(name, read_shape(xml, shape_list_of(xml, state))).second)
      throw xml.error(state, "the state {} is given twice", excerpt(name));
  }
  if (entity.shapes.empty()) throw xml.error(model, "the model has no states, and so no cubes");

  XmlNode sprite = xml.value_in(model, "sprite");
  if (!sprite) sprite = xml.value_in(model.parent(), "sprite");  // documented and v2
  entity.sprite = sprite_path_at(xml, sprite ? sprite : model, sprite.child_value());
  return entity;
}

std::vector<XmlNode> model_lists(const MapXml& xml) {
  std::vector<XmlNode> models;
  for (const XmlNode list : lists_in(xml.top())) {
    if (id_of(list) == "model") models.push_back(list);
    if (id_of(list) != "entity") continue;
    const std::vector<XmlNode> inner = lists_in(list, "model");  // documented and v4
    if (inner.empty()) throw xml.error(list, "the entity has no model");
    models.insert(models.end(), inner.begin(), inner.end());
  }
  if (models.empty())
    throw xml.error(xml.top(), "this is no map object: it has no list with the id \"model\"");
  if (models.size() > max_entities)
    throw xml.error(models[max_entities], "{} entities, but the limit is {}", models.size(),
                    max_entities);
  return models;
}

void check_whole_object(const MapObject& object) {
  const std::vector<std::string> states = object.states();
  if (states.size() > max_states)
    throw Error("{} states, but the limit is {}", states.size(), max_states);
  for (const std::string& state : states) {
    std::size_t cubes = 0;
    for (const Entity& entity : object.entities) cubes += entity.shape(state).cubes.size();
    if (cubes > max_cubes)
      throw Error("the state {} has {} cubes, but the limit is {}", excerpt(state), cubes,
                  max_cubes);
  }
  if (const Size size = size_of(object.bounds()); size.height == 0)
    throw Error("the object is {} x {} x 0, but zero height is not allowed: it breaks collision",
                size.length, size.width);
}

std::vector<SpriteFrame> read_animation(const MapXml& xml, XmlNode animation) {
  std::vector<SpriteFrame> frames;
  for (const XmlNode list : lists_in(animation)) {
    if (!frames.empty() && frames.back().ms == 0) break;  // the rest would never show
    if (frames.size() == max_frames)
      throw xml.error(list, "the animation has more frames than the limit of {}", max_frames);
    const XmlNode delay = xml.value_in(list, "delay");
    frames.push_back({sprite_path_at(xml, list, id_of(list)), xml.flag_in(list, "mask"),
                      xml.flag_in(list, "mirrored_x"), xml.flag_in(list, "mirrored_y"),
                      delay ? int(xml.number(delay, 0, max_frame_ms)) : 0});
  }
  if (frames.empty())
    throw xml.error(animation, "the animation {} has no frames", excerpt(id_of(animation)));
  return frames;
}

}  // namespace

MapObject parse_map_object(std::string_view text) {
  const MapXml xml(text);
  const std::vector<XmlNode> models = model_lists(xml);
  MapObject object;
  for (const XmlNode model : models) object.entities.push_back(read_entity(xml, model));
  xml.check_at(models[0], [&] { check_whole_object(object); });
  return object;
}

Animations parse_sprite(std::string_view text) {
  const MapXml xml(text);
  Animations animations;
  for (const XmlNode list : lists_in(xml.top()))
    if (!animations.emplace(id_of(list), read_animation(xml, list)).second)
      throw xml.error(list, "the animation {} is given twice", excerpt(id_of(list)));
  if (animations.empty()) throw xml.error(xml.top(), "the sprite has no animations");
  return animations;
}

}  // namespace bsx
