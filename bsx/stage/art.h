// A picture made ready for showing. All that is costly (idents, commands, solids, extents) is
// worked out when first needed and then shared by every viewer. An Art never changes: new art for a
// name is a new Art.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/picture.h"
#include "bsx/model/solid.h"
#include "bsx/render/raster.h"
#include "bsx/stage/catalogue.h"

namespace bsx {

using Time = std::chrono::steady_clock::time_point;
inline constexpr Time never = Time::max();

// A graphic under one ident. It outlives its Art for as long as a client may ask for it.
struct Definition {
  std::string ident;
  Serial serial = 0;
  Role role = Role::object;
  bool see_through = false;  // a scene that does not cover and has no room for a backdrop
  std::string command;       // its @DFS or @DFO
};

using DefinitionPtr = std::shared_ptr<const Definition>;

// One graphic of one name.
class Drawing {
 public:
  // Borrows both.
  Drawing(std::string_view name, const Graphic& graphic);

  const Graphic& graphic() const { return *graphic_; }
  // Equal for the same graphic of the same name, in whichever Art.
  std::uint64_t fingerprint() const { return fingerprint_; }

  const DefinitionPtr& as_scene(Catalogue& catalogue) const;
  const DefinitionPtr& as_object(Catalogue& catalogue, std::size_t copy) const;

 private:
  std::string_view name_;
  const Graphic* graphic_;
  std::uint64_t fingerprint_;
  mutable DefinitionPtr scene_;
  mutable std::vector<DefinitionPtr> copies_;
};

// One state of a picture.
class Pose {
 public:
  Pose(std::string_view name, const Picture::States::value_type& state, const Picture& picture);

  const std::string& state() const { return state_->first; }
  bool is_animated() const { return drawings_.size() > 1; }
  const Drawing& first() const { return drawings_.front(); }
  // The frame that shows at `now` if the first began at `since`. Lowers `next` to when it ends.
  const Drawing& at(Time since, Time now, Time& next) const {
    return is_animated() ? frame_at(since, now, next) : first();
  }

  // Null where the picture is no map object.
  const Solid* solid() const;

 private:
  const Drawing& frame_at(Time since, Time now, Time& next) const;

  const Picture::States::value_type* state_;
  const Picture* picture_;
  std::vector<Drawing> drawings_;
  mutable std::optional<Solid> solid_;
};

class Art {
 public:
  // The picture has a state. `changed` is when it took another's place, for its frames to start.
  Art(std::string name, Picture picture, Time changed = {});
  Art(const Art&) = delete;
  Art& operator=(const Art&) = delete;

  const std::string& name() const { return name_; }
  const Picture& picture() const { return picture_; }
  Time changed() const { return changed_; }

  // Chosen as by Picture::shown().
  const Pose& pose(std::string_view state) const;
  // Around all states and frames.
  const Extent& extent() const;
  // Of hex, in all states and frames.
  std::size_t bytes() const;

 private:
  std::string name_;
  Picture picture_;
  Time changed_;
  std::vector<Pose> poses_;
  mutable std::optional<Extent> extent_;
};

using ArtPtr = std::shared_ptr<const Art>;

}  // namespace bsx
