#include "bsx/art/map_picture.h"

#include <algorithm>

#include "bsx/art/map_limits.h"
#include "bsx/art/map_sheet.h"
#include "bsx/art/map_sprites.h"
#include "bsx/art/map_timeline.h"
#include "bsx/art/map_xml.h"
#include "bsx/art/trace.h"

namespace bsx {
namespace {

// One entity in one state.
struct EntityLayer {
  const Shape* shape;
  std::vector<Cel> cels;  // none where the cubes are drawn

  Area area(std::map<const Image*, Area>& measured) const {
    if (cels.empty()) return screen_area(shape->box());
    const auto [left, top] = sprite_corner(*shape);
    Area all;
    for (const Cel& cel : cels) {
      if (!measured.contains(cel.image)) measured[cel.image] = shown_area(*cel.image);
      const Area shown = measured[cel.image];
      all =
          united(all, {left + shown.left, top + shown.top, left + shown.right, top + shown.bottom});
    }
    return all;
  }

  Delays delays() const {
    Delays delays(std::max<std::size_t>(cels.size(), 1));
    std::ranges::transform(cels, delays.begin(), &Cel::ms);
    return delays;
  }
};

struct StatePlan {
  std::string name;
  std::vector<EntityLayer> layers;  // from the back
  Timeline timeline;
};

// Without a shelf, the cubes are drawn.
StatePlan plan_state(const MapObject& object, const std::string& state, SpriteShelf* shelf) {
  std::vector<EntityLayer> layers;
  std::vector<Box> boxes;
  for (const Entity& entity : object.entities) {
    const auto& [own_state, shape] = entry_for_state(entity.shapes, state);
    boxes.push_back(shape.box());
    layers.push_back(
        {&shape, shelf ? shelf->animation(entity.sprite, own_state) : std::vector<Cel>{}});
  }
  StatePlan plan{state};
  std::vector<Delays> delays;
  for (const std::size_t i : drawing_order(boxes)) {
    plan.layers.push_back(layers[i]);
    delays.push_back(layers[i].delays());
  }
  plan.timeline = merged_timeline(delays);
  return plan;
}

std::vector<StatePlan> plan_states(const MapObject& object, SpriteShelf* shelf,
                                   std::vector<std::string>& notes) {
  std::vector<StatePlan> plans;
  std::size_t frames = 0;
  for (const std::string& state : object.states()) {
    const Timeline& timeline = plans.emplace_back(plan_state(object, state, shelf)).timeline;
    frames += timeline.moments.size();
    if (!timeline.exact)
      notes.push_back(
          fmt::format("in the state {}, the entities' animations do not fit one list of frames, so "
                      "some are cut",
                      excerpt(state)));
  }
  if (frames > max_traced_frames)
    throw Error("{} frames in all states, but the limit is {}", frames, max_traced_frames);
  return plans;
}

Area area_of_plans(const std::vector<StatePlan>& plans) {
  Area area;
  std::map<const Image*, Area> measured;  // thousands of layers may share one large sprite
  for (const StatePlan& plan : plans)
    for (const EntityLayer& layer : plan.layers) area = united(area, layer.area(measured));
  return area;
}

// What one entity adds to a frame: a sprite's picture, or else its cubes.
struct FramePart {
  const Image* image;
  SpriteCorner corner;
  const Shape* cubes;
  auto operator<=>(const FramePart&) const = default;
};

std::vector<FramePart> parts_of_frame(const StatePlan& plan, const Moment& moment) {
  std::vector<FramePart> parts;
  for (std::size_t i = 0; i < plan.layers.size(); ++i) {
    const auto& [shape, cels] = plan.layers[i];
    parts.push_back(cels.empty()
                        ? FramePart{.cubes = shape}
                        : FramePart{cels[moment.pictures[i]].image, sprite_corner(*shape)});
  }
  return parts;
}

Sheet composed_sheet(const Area& area, const std::vector<FramePart>& parts) {
  Sheet sheet(area);
  for (const auto& [image, corner, cubes] : parts)
    image ? sheet.paint(*image, corner) : sheet.paint(*cubes);
  return sheet;
}

// The foot is the middle of the south edge, at the bottom.
Graphic traced_sheet(const Sheet& sheet, const Box& bounds, PictureKind kind) {
  const Image& image = sheet.image();
  if (kind == PictureKind::scene) return trace_scene(image);
  return trace_object(image, Stance::fitting({0, 0, image.width, image.height},
                                             sheet.column_of((bounds.min.x + bounds.max.x) / 2.0),
                                             sheet.row_of(screen_area(bounds).bottom)));
}

}  // namespace

Reading draw_map_object(const MapObject& object, const std::string& path,
                        const ReadOptions& options) {
  Reading reading;
  SpriteShelf shelf(options.root.empty() ? find_data_root(path) : options.root, reading.notes);
  const auto plans = plan_states(object, options.shapes ? nullptr : &shelf, reading.notes);
  if (area_of_plans(plans).empty()) shelf.make_opaque();  // else an object of glass would vanish
  const Area area = area_of_plans(plans);
  if (area.empty()) reading.notes.emplace_back("nothing of the object can be seen");

  Picture& picture = reading.record.picture;
  const Box bounds = picture.bounds.emplace(object.bounds());
  std::map<std::vector<FramePart>, Graphic> traced;  // a walk and a run often share their pictures
  for (const StatePlan& plan : plans) {
    State& state = picture.states[plan.name];
    state.solids = object.solids(plan.name);
    for (const Moment& moment : plan.timeline.moments) {
      const auto [entry, is_new] = traced.try_emplace(parts_of_frame(plan, moment));
      auto& [parts, graphic] = *entry;
      if (is_new) graphic = traced_sheet(composed_sheet(area, parts), bounds, options.kind);
      state.frames.push_back({graphic, moment.ms});
    }
  }
  return reading;
}

}  // namespace bsx
