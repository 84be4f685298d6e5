#include "efuns/game/room.h"

#include <algorithm>
#include <utility>

#include "bsx/format/name.h"
#include "efuns/limits.h"

namespace bsx::efuns {

CastPtr Room::scan() {
  if (std::exchange(scanned_, rooms_.turn_.began()) == rooms_.turn_.began()) return cast_;
  const Stamp before = changed_;
  take_stock();
  if (ask_for_ids()) take_stock();
  // Last, when it is known who has a place.
  if (changed_ != before) give_free_spots(*cast_);
  return cast_;
}

void Room::doubt_ids() {
  if (!assignments_) return;
  ids_doubted_ = rooms_.turn_.stamp();
  scanned_ = 0;
}

void Room::take_stock() {
  std::vector<Facts>& contents = rooms_.contents_;
  Object* object = rooms_.things_.object_of(*thing_);
  if (object != nullptr)
    rooms_.turn_.host.inventory(object, contents);
  else
    contents.clear();
  if (is_as_cast(object)) {
    for (std::size_t index = 0; index < contents.size(); ++index)
      claim(cast_->members[index], index);
    return;
  }

  const std::string name = thing_->name();
  const CastPtr cast = std::make_shared<Cast>();
  cast->room = cast_ ? cast_->room : Member{.thing = thing_};
  cast->room.object = object;
  if (object != nullptr) {
    cast->room.is_hidden = rooms_.turn_.host.facts(object).hidden;
    read_assignments(name);
    dress(cast->room, {});
  }
  cast->members.resize(contents.size());
  for (std::size_t index = contents.size(); index-- > 0;) {
    Member& member = cast->members[index] = member_for(contents[index], cast_.get());
    claim(member, index);
    dress(member, {name, member.assigned ? member.assigned->use : std::string_view()});
  }
  arrange(*cast);
  cast_ = cast;
  changed_ = rooms_.turn_.stamp();
}

bool Room::is_as_cast(Object* object) const {
  if (!cast_ || cast_->room.object != object) return false;
  if (object == nullptr) return true;
  if (changed_ < rooms_.wardrobe_.changed() || cast_->room.dressed < thing_->dressed ||
      cast_->room.is_hidden != rooms_.turn_.host.facts(object).hidden)
    return false;
  return std::ranges::equal(
      cast_->members, rooms_.contents_, [&](const Member& member, const Facts& facts) {
        return member.thing->is(facts) && member.is_living == facts.living &&
               member.is_hidden == facts.hidden && member.dressed > member.thing->dressed;
      });
}

// Also for an old member, which may have been in another room between two scans of this one.
void Room::claim(const Member& member, std::size_t index) {
  Thing& thing = *member.thing;
  thing.index_in_room = index;
  if (thing.seen_in.owner_before(thing_->as_room) || thing_->as_room.owner_before(thing.seen_in))
    thing.seen_in = thing_->as_room;
}

Member Room::member_for(const Facts& facts, Cast* before) {
  const ThingPtr& thing = rooms_.things_.of(facts);
  const Member* earlier = before != nullptr ? before->find(*thing) : nullptr;
  Member member = earlier != nullptr ? *earlier : Member{.thing = thing};
  member.object = facts.object;
  member.is_living = facts.living;
  member.is_hidden = facts.hidden;
  if (earlier != nullptr) return member;
  member.arrived = rooms_.turn_.stamp();
  if (before == nullptr && thing->footing && thing->footing->room == thing_->key) {
    member.given = thing->footing->spot;
    member.has_stepped = thing->footing->has_stepped;
  }
  return member;
}

void Room::dress(Member& member, const Surroundings& around) {
  if (member.dressed > std::max(member.thing->dressed, rooms_.wardrobe_.changed())) return;
  Outfit outfit = rooms_.wardrobe_.outfit_of(*member.thing, member.object, around, Patience::none);
  member.dressed = rooms_.turn_.stamp();
  // While the store is out of reach, what was showing goes on showing.
  if (outfit.is_unknown) return;
  if (outfit.art != member.outfit.art) member.copy = Member::unnumbered;
  if (!outfit.art) {
    member.slot = 0;
    if (!member.has_stepped && !member.assigned) member.given.reset();
  } else if (!member.outfit.art) {
    member.arrived = member.dressed;
  }
  member.outfit = std::move(outfit);
}

void Room::read_assignments(const std::string& name) {
  if (changed_ > rooms_.shelf_.changed() && cast_->room.dressed > thing_->dressed) return;
  const Holding holding = rooms_.shelf_.find(blueprint_of(name), Patience::none);
  if (holding.is_unknown || holding.assignments == assignments_) return;
  assignments_ = holding.assignments;
  ids_doubted_ = rooms_.turn_.stamp();
}

// Says whether anything got another assignment.
bool Room::ask_for_ids() {
  if (ids_doubted_ == 0 || is_asking_) return false;
  is_asking_ = true;
  // Copies, since id() may lead to another scan.
  const CastPtr cast = cast_;
  const std::shared_ptr<const Assignments> assignments = assignments_;
  bool has_changed = false;
  for (Member& member : cast->members) {
    if (member.asked_for_ids > std::max(ids_doubted_, member.thing->announced)) continue;
    Assignment now = assignments ? assignment_for(member.object, *assignments) : Assignment{};
    const bool is_newcomer = member.asked_for_ids == 0 && member.arrived > ids_doubted_;
    member.asked_for_ids = rooms_.turn_.stamp();
    const Assignment before = member.assigned ? *member.assigned : Assignment{};
    if (now == before) continue;
    // A room that was forgotten leaves a thing where it had walked to. A new place moves it.
    if (now.place != before.place && !(is_newcomer && member.has_stepped)) {
      member.given = now.place;
      member.has_stepped = false;
    }
    member.assigned = std::make_shared<const Assignment>(std::move(now));
    member.dressed = 0;
    has_changed = true;
  }
  is_asking_ = false;
  return has_changed;
}

// Where several ids fit, the longest is the most particular: "goblin chief" before "goblin".
Assignment Room::assignment_for(Object* object, const Assignments& assignments) const {
  Assignment found;
  std::size_t use_length = 0, place_length = 0;
  for (const auto& [id, assignment] : assignments) {
    if (!rooms_.turn_.asks(object, "id", {id})) continue;
    if (!assignment.use.empty() && id.size() > use_length) {
      found.use = assignment.use;
      use_length = id.size();
    }
    if (assignment.place && id.size() > place_length) {
      found.place = assignment.place;
      place_length = id.size();
    }
  }
  return found;
}

RoomPtr Rooms::of(Object* object) {
  const ThingPtr thing = things_.of(object);
  if (RoomPtr room = thing->as_room.lock()) return room;
  if (newest_.size() == idle_rooms_kept) newest_.pop_front();
  thing->as_room = newest_.emplace_back(std::make_shared<Room>(*this, thing));
  return newest_.back();
}

RoomPtr Rooms::around(Object* object) {
  Object* environment = turn_.host.environment(object);
  return environment != nullptr ? of(environment) : nullptr;
}

Outfit Rooms::outfit_of(Thing& thing, Patience patience) {
  Object* object = things_.object_of(thing);
  if (object == nullptr) return {};
  const RoomPtr room = around(object);
  if (!room) return wardrobe_.outfit_of(thing, object, {}, patience);
  const CastPtr cast = room->scan();
  const Member* member = cast->find(thing);
  const bool is_assigned = member != nullptr && member->assigned;
  return wardrobe_.outfit_of(
      thing, object,
      {room->thing().name(), is_assigned ? member->assigned->use : std::string_view()}, patience);
}

}  // namespace bsx::efuns
