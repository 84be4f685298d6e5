#include "bsx/stage/art.h"

#include <algorithm>
#include <array>

namespace bsx {
namespace {

DefinitionPtr make_definition(Catalogue::Entry entry, Role role, const Graphic& graphic,
                              bool see_through = false) {
  Definition definition{std::move(entry.ident), entry.serial, role, see_through};
  definition.command.reserve(definition.ident.size() + graphic.hex().size() + 5);
  command::define(definition.command, role, definition.ident, graphic);
  return std::make_shared<const Definition>(std::move(definition));
}

}  // namespace

Drawing::Drawing(std::string_view name, const Graphic& graphic)
    : name_(name),
      graphic_(&graphic),
      fingerprint_(std::hash<std::string_view>{}(name)*31 +
                   std::hash<std::string>{}(graphic.hex())) {}

// No client clears its canvas, so a scene has to paint all of it.
const DefinitionPtr& Drawing::as_scene(Catalogue& catalogue) const {
  if (scene_) return scene_;
  Catalogue::Entry entry = catalogue.entry_for(name_, fingerprint_, Role::scene, 0);
  const bool has_gaps = !covers(*graphic_);
  if (has_gaps && graphic_->polygon_count() < max_polygons) {
    const std::array layers{Graphic::filled(lightgrey), *graphic_};
    return scene_ = make_definition(std::move(entry), Role::scene, Graphic::compose(layers));
  }
  return scene_ = make_definition(std::move(entry), Role::scene, *graphic_, has_gaps);
}

const DefinitionPtr& Drawing::as_object(Catalogue& catalogue, std::size_t copy) const {
  if (copy >= copies_.size()) copies_.resize(copy + 1);
  if (!copies_[copy])
    copies_[copy] = make_definition(catalogue.entry_for(name_, fingerprint_, Role::object, copy),
                                    Role::object, *graphic_);
  return copies_[copy];
}

Pose::Pose(std::string_view name, const Picture::States::value_type& state, const Picture& picture)
    : state_(&state), picture_(&picture) {
  drawings_.reserve(state.second.frames.size());
  for (const Frame& frame : state.second.frames) drawings_.emplace_back(name, frame.graphic);
}

const Drawing& Pose::frame_at(Time since, Time now, Time& next) const {
  using std::chrono::milliseconds;
  const std::vector<Frame>& frames = state_->second.frames;
  Time::duration into = now - since;
  if (frames.back().ms != 0) {
    milliseconds loop{0};
    for (const Frame& frame : frames) loop += milliseconds(frame.ms);
    into %= loop;
  }
  for (std::size_t index = 0; index < frames.size() && frames[index].ms != 0; ++index) {
    into -= milliseconds(frames[index].ms);
    if (into.count() >= 0) continue;
    next = std::min(next, now - into);
    return drawings_[index];
  }
  return drawings_.back();
}

const Solid* Pose::solid() const {
  if (!picture_->bounds) return nullptr;
  if (!solid_) solid_.emplace(state_->second.solids, *picture_->bounds);
  return &*solid_;
}

Art::Art(std::string name, Picture picture, Time changed)
    : name_(std::move(name)), picture_(std::move(picture)), changed_(changed) {
  poses_.reserve(picture_.states.size());
  for (const auto& state : picture_.states) poses_.emplace_back(name_, state, picture_);
}

const Pose& Art::pose(std::string_view state) const {
  const std::string* shown = &picture_.shown(state).first;
  return *std::ranges::find(poses_, shown, [](const Pose& pose) { return &pose.state(); });
}

const Extent& Art::extent() const {
  if (extent_) return *extent_;
  for (const auto& [name, state] : picture_.states) {
    for (const Frame& frame : state.frames) {
      const std::optional<Extent> part = extent_of(frame.graphic);
      if (!part) continue;
      const Extent so_far = extent_.value_or(*part);
      extent_ = {{std::min(so_far.min.x, part->min.x), std::min(so_far.min.y, part->min.y)},
                 {std::max(so_far.max.x, part->max.x), std::max(so_far.max.y, part->max.y)}};
    }
  }
  if (!extent_) extent_ = {foot, foot};
  return *extent_;
}

std::size_t Art::bytes() const {
  std::size_t bytes = 0;
  for (const auto& [name, state] : picture_.states)
    for (const Frame& frame : state.frames) bytes += frame.graphic.hex().size();
  return bytes;
}

}  // namespace bsx
