// A room that someone follows or lately asked about. No driver says when things move, so a scan
// compares the inventory with the last one, and only a difference costs more than that.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "efuns/game/cast.h"

namespace bsx::efuns {

class Rooms;

class Room {
 public:
  Room(Rooms& rooms, ThingPtr thing) : rooms_(rooms), thing_(std::move(thing)) {}

  const Thing& thing() const { return *thing_; }

  // Who is here now. Where the room has assignments, this calls id() in newcomers.
  CastPtr scan();
  // When the cast last changed.
  Stamp changed() const { return changed_; }
  // A room may name its monsters after they arrive, so the next scan asks them again.
  void doubt_ids();

 private:
  void take_stock();
  bool is_as_cast(Object* object) const;
  void claim(const Member& member, std::size_t index);
  Member member_for(const Facts& facts, Cast* before);
  void dress(Member& member, const Surroundings& around);
  void read_assignments(const std::string& name);
  bool ask_for_ids();
  Assignment assignment_for(Object* object, const Assignments& assignments) const;

  Rooms& rooms_;
  ThingPtr thing_;
  CastPtr cast_;
  std::shared_ptr<const Assignments> assignments_;
  Stamp scanned_ = 0, changed_ = 0, ids_doubted_ = 0;
  bool is_asking_ = false;
};

using RoomPtr = std::shared_ptr<Room>;

class Rooms {
 public:
  Rooms(Turn& turn, Things& things, Shelf& shelf, Wardrobe& wardrobe)
      : turn_(turn), things_(things), shelf_(shelf), wardrobe_(wardrobe) {}

  RoomPtr of(Object* object);
  // Null where the object is in no room.
  RoomPtr around(Object* object);
  // What the object shows where it is. Nothing if it is dead. May call id().
  Outfit outfit_of(Thing& thing, Patience patience);

 private:
  friend class Room;

  Turn& turn_;
  Things& things_;
  Shelf& shelf_;
  Wardrobe& wardrobe_;
  std::deque<RoomPtr> newest_;  // kept while nobody is there, for whoever comes back
  std::vector<Facts> contents_;
};

}  // namespace bsx::efuns
