// What the module knows of LPC objects. FluffOS gives no notice of a destruct, so a Thing keeps its
// object's address only to compare it: the object is looked up by name when it is needed, and the
// dead are swept out.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "bsx/stage/art.h"
#include "efuns/game/turn.h"

namespace bsx::efuns {

class Room;

struct Thing {
  Object* address = nullptr;
  std::int64_t born = 0;
  std::string driver_name;  // Facts::name
  Stamp key = 0;
  bool is_new = false;  // an efun first met it in this turn
  bool is_settled = false;

  // What LPC chose.
  ArtPtr own;  // set on this very clone
  std::string use, state;
  Time state_since{};
  std::optional<Spot> place;
  // By state, a hash of what it set on itself. For a clone, only what its blueprint had set too.
  std::map<std::string, std::size_t, std::less<>> declared;
  std::string own_name;  // under which `own` has had idents

  Stamp dressed = 0;    // when its picture or state last changed
  Stamp announced = 0;  // when bsx_update() last named it
  bool is_shown_alone = false;

  std::weak_ptr<Room> as_room, seen_in;
  std::size_t index_in_room = 0;
  // Where it last stood unplaced, which outlasts a room that nobody watches.
  struct Footing {
    Stamp room;
    Spot spot;
    bool has_stepped;
  };
  std::optional<Footing> footing;

  std::string name() const { return "/" + driver_name; }
  bool is(const Facts& facts) const {
    return facts.object == address && facts.born == born && facts.name == driver_name;
  }
};

using ThingPtr = std::shared_ptr<Thing>;

class Things {
 public:
  Things(Turn& turn, Catalogue& catalogue) : turn_(turn), catalogue_(catalogue) {}

  const ThingPtr& of(const Facts& facts);
  // For an efun's argument, which may be a virtual object that is renamed before the turn ends.
  ThingPtr of(Object* object);
  // Null if the module has never met it.
  Thing* known(Object* object) const;
  // Null if it is dead.
  Object* object_of(const Thing& thing) const;

  // Learns the final names of this turn's new objects, while their addresses are still good.
  void end_turn();
  void sweep();

 private:
  void identify(Thing& thing, const Facts& facts);
  void bury(const Thing& thing);

  Turn& turn_;
  Catalogue& catalogue_;
  std::unordered_map<Object*, ThingPtr> things_;
  std::vector<ThingPtr> new_;
  std::size_t sweep_at_size_ = 0;
};

}  // namespace bsx::efuns
