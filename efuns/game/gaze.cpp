#include "efuns/game/gaze.h"

#include <algorithm>
#include <utility>

#include "efuns/limits.h"

namespace bsx::efuns {
namespace {

constexpr const char* can_see_apply = "bsx_can_see";

Object* environment_at(Host& host, Object* object, int depth) {
  for (; object != nullptr && depth > 0; --depth) object = host.environment(object);
  return object;
}

Sight::Item item_of(const Member& member) {
  return {member.thing.get(), nullptr,       &member.outfit,
          member.thing->key,  member.spot(), member.copy};
}

Sight::Item item_of(const Sight::Extra& extra) {
  return {nullptr, &extra.subject, &extra.outfit, extra.key, extra.spot.value_or(Spot{})};
}

}  // namespace

// Says what a body may see, asking it only what it has not answered since the last reason to doubt.
class Gaze::Judge {
 public:
  Judge(Gaze& gaze, Object* body, Stamp doubted)
      : gaze_(gaze),
        turn_(gaze.world_.turn),
        body_(body),
        has_apply_(turn_.host.defines(body, can_see_apply)),
        is_nested_(std::exchange(gaze.is_judging_, true)),
        doubted_(std::max({doubted, gaze.doubted_, gaze.world_.doubted})),
        began_(turn_.stamp()) {}
  Judge(const Judge&) = delete;
  ~Judge() { gaze_.is_judging_ = is_nested_; }

  bool may_see(const Member& member) {
    if (member.is_hidden && member.object != body_) return false;
    return !has_apply_ || verdict_on(member);
  }

 private:
  bool verdict_on(const Member& member) {
    std::vector<Verdict>& verdicts = gaze_.verdicts_;
    if (member.slot >= verdicts.size()) verdicts.resize(member.slot + 1);
    if (verdicts[member.slot].asked > std::max({doubted_, member.arrived, member.thing->announced}))
      return verdicts[member.slot].is_visible;
    if (is_nested_ || turn_.host.facts(member.object).destructed) return false;
    const bool is_visible = turn_.asks(body_, can_see_apply, {member.object});
    verdicts[member.slot] = {began_, is_visible};
    return is_visible;
  }

  Gaze& gaze_;
  Turn& turn_;
  Object* body_;
  bool has_apply_;
  bool is_nested_;  // bsx_can_see() itself wants a view
  Stamp doubted_, began_;
};

void Gaze::look(Object* player, Object* body, Object* room) {
  Host& host = world_.turn.host;
  has_view_ = true;
  if (std::exchange(scene_, std::nullopt)) extras_.clear();
  body_ = body == player ? nullptr : world_.things.of(body);
  depth_ = 1;
  Object* around = host.environment(body);
  if (room == nullptr) room = around;
  for (int depth = 1; around != nullptr; around = host.environment(around), ++depth)
    if (around == room) depth_ = depth;
  enter(body, room);
  if (room_) room_->doubt_ids();
}

void Gaze::enter(Object* body, Object* room) {
  Host& host = world_.turn.host;
  is_following_ = true;
  last_body_ = body;
  seat_ = host.environment(body);
  Object* anchor = environment_at(host, body, depth_);
  anchor_ = anchor != nullptr ? world_.things.of(anchor) : nullptr;
  change_room(room != nullptr ? world_.rooms.of(room) : nullptr);
}

void Gaze::change_room(RoomPtr room) {
  if (room != room_) extras_.clear();
  room_ = std::move(room);
  doubted_ = world_.turn.stamp();
}

void Gaze::show_scene(std::optional<Subject> scene) {
  has_view_ = true;
  is_following_ = false;
  change_room(nullptr);
  extras_.clear();
  scene_.reset();
  if (scene) scene_ = Sight::Extra{std::move(*scene), 0, world_.turn.host.now()};
}

void Gaze::show(Subject subject, std::optional<Spot> spot) {
  auto extra = std::ranges::find(extras_, subject.name,
                                 [](const Sight::Extra& other) { return other.subject.name; });
  // Outside a room there is nothing to hide but what was shown.
  if (!spot && !room_) {
    if (extra != extras_.end()) extras_.erase(extra);
    return;
  }
  if (extra == extras_.end()) {
    if (extras_.size() == max_shown_alone)
      throw Error("{} objects are shown or hidden for this player, which is the limit",
                  max_shown_alone);
    extra = extras_.insert(extra, {{}, world_.turn.stamp(), world_.turn.host.now()});
  }
  has_view_ = true;
  extra->subject = std::move(subject);
  extra->spot = spot;
}

Object* Gaze::body_of(Object* player) const {
  return body_ ? world_.things.object_of(*body_) : player;
}

void Gaze::follow(Object* player) {
  if (!is_following_) return;
  Host& host = world_.turn.host;
  Object* body = body_of(player);
  if (body == nullptr) return show_scene(std::nullopt);
  if (std::exchange(last_body_, body) != body) doubted_ = world_.turn.stamp();
  Object* seat = host.environment(body);
  Object* anchor = environment_at(host, seat, depth_ - 1);
  const bool is_anchored =
      anchor == nullptr ? !anchor_ : anchor_ && anchor_->is(host.facts(anchor));
  if (seat == seat_ && is_anchored) return;
  if (!host.defines(body, can_see_apply)) return show_scene(std::nullopt);
  if (seat != seat_) depth_ = 1;
  enter(body, environment_at(host, body, depth_));
}

Sight Gaze::sight(Object* player, std::size_t max_objects) {
  follow(player);
  Sight sight;
  sight.objects.reserve(max_objects);
  if (has_extras()) dress_extras(sight);
  if (const RoomPtr room = room_) {
    Object* body = body_of(player);
    sight.cast = room->scan();
    // id() may have sent this viewer elsewhere.
    if (room != room_ || body == nullptr || sight.cast->room.object == nullptr) return sight;
    const Thing* self = world_.things.known(body);
    Judge judge(*this, body,
                std::max(room->thing().announced, self != nullptr ? self->announced : 0));
    if (!judge.may_see(sight.cast->room)) return sight;
    sight.scene = item_of(sight.cast->room);
    add_members(sight, judge, self, max_objects);
    return sight;
  }
  for (const Sight::Extra& extra : sight.extras) {
    if (extra.key == 0)
      sight.scene = item_of(extra);
    else if (extra.spot && extra.outfit.art && sight.objects.size() < max_objects)
      sight.objects.push_back(item_of(extra));
  }
  return sight;
}

void Gaze::ask_now(Object* player, std::size_t max_objects) {
  Object* body = body_of(player);
  if (body != nullptr && world_.turn.host.defines(body, can_see_apply)) sight(player, max_objects);
}

// The body, the livings, what is shown to this viewer alone, and then the rest.
void Gaze::add_members(Sight& sight, Judge& judge, const Thing* body,
                       std::size_t max_objects) const {
  const auto has_room = [&] { return sight.objects.size() < max_objects; };
  const auto add = [&](const Member& member) {
    const auto stands_in = [&](const Sight::Extra& extra) {
      return extra.subject.name == member.thing->name();
    };
    if (std::ranges::none_of(sight.extras, stands_in) && judge.may_see(member))
      sight.objects.push_back(item_of(member));
  };
  const Member* self = body != nullptr ? sight.cast->find(*body) : nullptr;
  if (self != nullptr && self->outfit.art) add(*self);
  auto next = sight.cast->visible.begin();
  const auto end = sight.cast->visible.end();
  for (; next != end && (*next)->is_living && has_room(); ++next)
    if (*next != self) add(**next);
  for (const Sight::Extra& extra : sight.extras)
    if (extra.spot && extra.outfit.art && has_room()) sight.objects.push_back(item_of(extra));
  for (; next != end && has_room(); ++next)
    if (*next != self) add(**next);
}

void Gaze::dress_extras(Sight& sight) const {
  sight.extras = extras_;
  if (scene_) sight.extras.push_back(*scene_);
  for (Sight::Extra& extra : sight.extras) {
    const ThingPtr& thing = extra.subject.thing;
    if (!thing) {
      extra.outfit = world_.wardrobe.outfit_of(extra.subject.name, Patience::none);
      extra.outfit.since = std::max(extra.outfit.since, extra.since);
    } else if (Object* object = world_.things.object_of(*thing);
               object != nullptr && !world_.turn.host.facts(object).hidden) {
      extra.outfit = world_.rooms.outfit_of(*thing, Patience::none);
    }
  }
}

}  // namespace bsx::efuns
