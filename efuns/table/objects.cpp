// The efuns that choose how an object looks and where it stands. None of it is stored.
#include <algorithm>
#include <array>

#include "bsx/format/name.h"
#include "efuns/table/efuns.h"

namespace bsx::efuns {
namespace {

struct Direction {
  std::string_view name;
  int x, y;
};

constexpr std::array<Direction, 8> directions{{{"n", 0, 1},
                                               {"ne", 1, 1},
                                               {"e", 1, 0},
                                               {"se", 1, -1},
                                               {"s", 0, -1},
                                               {"sw", -1, -1},
                                               {"w", -1, 0},
                                               {"nw", -1, 1}}};

Object* object_argument(const Call& call) { return call.argument(0, "the object").object(); }

ThingPtr changeable_thing(const Call& call) {
  Object* object = object_argument(call);
  call.require_leave({object});
  return call.game.things.of(object);
}

// A thing as its room has it. `member` is null where it is in no room.
struct Whereabouts {
  CastPtr cast;
  Member* member = nullptr;
  Spot spot;

  Whereabouts(const Call& call, const Thing& thing) {
    if (const RoomPtr room = call.game.rooms.around(thing.address)) {
      cast = room->scan();
      member = cast->find(thing);
    }
    spot = member != nullptr ? member->spot() : thing.place.value_or(front_centre);
  }
};

const Solid* solid_of(const Member& member) {
  return member.outfit.art ? member.outfit.pose->solid() : nullptr;
}

bool is_step_blocked(const Whereabouts& from, Spot to) {
  if (from.member == nullptr) return false;
  std::vector<Obstacle> obstacles;
  for (const Member* other : from.cast->visible)
    if (const Solid* solid = solid_of(*other); solid != nullptr && other != from.member)
      obstacles.push_back({solid, other->spot()});
  const Solid* own = solid_of(*from.member);
  return blocks_step(own != nullptr ? *own : Solid::figure(), from.spot, to, obstacles);
}

}  // namespace

Value bsx_use(const Call& call) {
  const Argument given = call.argument(1, "the name");
  std::string name = given.is_zero() ? "" : name_of(given.string());
  const ThingPtr thing = changeable_thing(call);
  if (thing->use == name) return {};
  thing->use = std::move(name);
  call.game.note_dressed(*thing);
  return {};
}

Value bsx_state(const Call& call) {
  const std::string_view state = call.state(1);
  const ThingPtr thing = changeable_thing(call);
  if (thing->state == state) return {};
  thing->state = state;
  thing->state_since = call.host.now();
  call.game.note_dressed(*thing);
  return {};
}

Value bsx_ambient(const Call& call) {
  const std::string_view state = call.state(0), glob = call.glob(1);
  call.require_leave(text(glob.empty() ? "*" : glob));
  call.game.wardrobe.set_ambient(state, glob);
  return {};
}

Value bsx_update(const Call& call) {
  Object* object = object_argument(call);
  const ThingPtr thing = call.game.things.of(object);
  thing->announced = call.game.turn.stamp();
  call.game.director.touch(*thing, object);
  return {};
}

Value bsx_place(const Call& call) {
  const Spot spot = call.spot(1);
  const ThingPtr thing = changeable_thing(call);
  if (thing->place == spot) return {};
  thing->place = spot;
  call.game.director.touch(*thing, thing->address);
  return {};
}

Value bsx_position(const Call& call) {
  return pair_of(Whereabouts(call, *call.game.things.of(object_argument(call))).spot);
}

// What was placed stays placed, in the next room too. What was not gets a free spot there.
Value bsx_step(const Call& call) {
  const Argument way = call.argument(1, "the direction");
  const auto* direction = std::ranges::find(directions, way.string(), &Direction::name);
  if (direction == directions.end()) way.refuse("one of n, ne, e, se, s, sw, w and nw");
  const ThingPtr thing = changeable_thing(call);
  const Whereabouts from(call, *thing);
  const int x = from.spot.x + direction->x, y = from.spot.y + direction->y;
  if (x < 0 || x >= floor_columns || y < 0 || y >= floor_rows) return {};
  const Spot to = Spot::checked(x, y);
  if (is_step_blocked(from, to)) return {};
  if (thing->place || from.member == nullptr) {
    thing->place = to;
  } else {
    from.member->has_stepped = true;
    stand(*from.member, *from.cast, to);
  }
  call.game.director.touch(*thing, thing->address);
  return number(1);
}

}  // namespace bsx::efuns
