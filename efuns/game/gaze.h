// What one connection is meant to see: the room that it follows or the scene that it was given, and
// what is shown to it alone. It is kept for every player, whatever their client.
#pragma once

#include <optional>
#include <vector>

#include "efuns/game/room.h"
#include "efuns/game/sight.h"

namespace bsx::efuns {

// What all gazes work with.
struct World {
  Turn& turn;
  Things& things;
  Rooms& rooms;
  Wardrobe& wardrobe;
  Stamp doubted = 0;  // every answer of bsx_can_see() from before then is asked again
};

class Gaze {
 public:
  explicit Gaze(World& world) : world_(world) {}

  // `room` may be null, for the body's environment.
  void look(Object* player, Object* body, Object* room);
  void show_scene(std::optional<Subject> scene);
  // Without a spot, hides it.
  void show(Subject subject, std::optional<Spot> spot);

  // Notices that the body has moved. Runs no LPC.
  void follow(Object* player);
  // Calls bsx_can_see() where an answer is due.
  Sight sight(Object* player, std::size_t max_objects);

  // Has the body answer now what the next sight() would ask it.
  void ask_now(Object* player, std::size_t max_objects);

  bool has_view() const { return has_view_; }
  bool has_extras() const { return scene_ || !extras_.empty(); }
  // Whether nothing of its own has changed since then, so that only the room can have.
  bool is_steady_since(Stamp stamp) const {
    return stamp > std::max(doubted_, world_.doubted) && !has_extras();
  }
  const RoomPtr& room() const { return room_; }

 private:
  struct Verdict {
    Stamp asked : 63 = 0;
    bool is_visible : 1 = false;
  };
  class Judge;

  Object* body_of(Object* player) const;
  void enter(Object* body, Object* room);
  void change_room(RoomPtr room);
  void add_members(Sight& sight, Judge& judge, const Thing* body, std::size_t max_objects) const;
  void dress_extras(Sight& sight) const;

  World& world_;
  RoomPtr room_;
  std::optional<Sight::Extra> scene_;
  std::vector<Sight::Extra> extras_;
  bool has_view_ = false;

  bool is_following_ = false;
  ThingPtr body_;                // null where it is whoever has the connection
  Object* last_body_ = nullptr;  // these two only to compare
  Object* seat_ = nullptr;       // the body's environment
  ThingPtr anchor_;              // what was `depth_` environments out: a rider's is the second
  int depth_ = 1;

  std::vector<Verdict> verdicts_;  // by Member::slot
  Stamp doubted_ = 0;
  bool is_judging_ = false;
};

}  // namespace bsx::efuns
