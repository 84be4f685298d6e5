// Who watches which room, and when each room is next due. Frames are paced by the room, not by the
// viewer: a change then costs the same however many watch, and a crowd is served by one timer.
#pragma once

#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "efuns/game/connection.h"

namespace bsx::efuns {

struct Audience {
  RoomPtr room;  // null for all who follow no room
  std::vector<ConnectionPtr> viewers;
  Stamp served = 0;   // the cast of before then has been shown
  Stamp doubted = 0;  // when bsx_update() last named something here
  Time due = never;
  Time rested{};  // no frame goes before then
};

class Audiences {
 public:
  // Puts the connection with those who follow the same room, or with none if it shows no graphics.
  void seat(const ConnectionPtr& connection);

  // Null if nobody watches it.
  Audience* of(const Room* room);
  std::vector<const Room*> rooms() const;

  // It will be served at that time, or as soon after as it has rested.
  void schedule(Audience& audience, Time time);
  Time next_due() const { return queue_.empty() ? never : queue_.begin()->first; }
  // Takes them off the schedule.
  std::vector<const Room*> take_due(Time now);

 private:
  void unseat(const ConnectionPtr& connection);

  std::unordered_map<const Room*, Audience> audiences_;
  std::set<std::pair<Time, const Room*>> queue_;
};

}  // namespace bsx::efuns
