// A room and all that is in it, dressed and placed: the part of a view that every viewer shares. A
// change of members makes a new Cast, so one can be walked while LPC does what it likes.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "efuns/game/wardrobe.h"

namespace bsx::efuns {

// Where something with no picture and no place is said to be.
inline constexpr Spot front_centre{floor_columns / 2, 0};

struct Member {
  ThingPtr thing;
  Object* object = nullptr;  // good in a turn that scanned the room
  bool is_living = false, is_hidden = false;
  Stamp arrived = 0, dressed = 0, asked_for_ids = 0;
  Outfit outfit;
  std::shared_ptr<const Assignment> assigned;
  std::optional<Spot> given;  // by the room, or by a step
  bool has_stepped = false;
  std::uint32_t slot = 0;  // small and steady, for viewers to file what they may see

  static constexpr std::uint8_t unnumbered = 0xFF;
  std::uint8_t copy = unnumbered;  // among those with the same art

  bool is_placed() const { return thing->place || given; }
  Spot spot() const { return thing->place ? *thing->place : given.value_or(front_centre); }
};

struct Cast {
  Member room;                   // its object is null once it is dead
  std::vector<Member> members;   // as the driver lists them
  std::vector<Member*> visible;  // those with a picture: livings first, then by arrival

  // Null if it is not here.
  Member* find(const Thing& thing) {
    const std::size_t index = thing.index_in_room;
    if (index < members.size() && members[index].thing.get() == &thing) return &members[index];
    return nullptr;
  }
};

using CastPtr = std::shared_ptr<Cast>;

// Fills in `visible`, and gives slots and copy numbers to those that lack them.
void arrange(Cast& cast);
void give_free_spots(Cast& cast);

// Notes where the member stands without being placed.
void stand(Member& member, const Cast& cast, Spot spot);

}  // namespace bsx::efuns
