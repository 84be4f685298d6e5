#include "efuns/game/audiences.h"

#include <algorithm>

namespace bsx::efuns {

void Audiences::seat(const ConnectionPtr& connection) {
  const RoomPtr& room = connection->gaze.room();
  const bool is_viewer = connection->shows_graphics() && connection->gaze.has_view();
  if (connection->audience != nullptr) {
    if (is_viewer && connection->audience->room == room) return;
    unseat(connection);
  }
  if (!is_viewer) return;
  Audience& audience = audiences_[room.get()];
  audience.room = room;
  audience.viewers.push_back(connection);
  connection->audience = &audience;
}

void Audiences::unseat(const ConnectionPtr& connection) {
  Audience& audience = *std::exchange(connection->audience, nullptr);
  std::erase(audience.viewers, connection);
  if (!audience.viewers.empty()) return;
  queue_.erase({audience.due, audience.room.get()});
  audiences_.erase(audience.room.get());
}

Audience* Audiences::of(const Room* room) {
  const auto found = audiences_.find(room);
  return found != audiences_.end() ? &found->second : nullptr;
}

std::vector<const Room*> Audiences::rooms() const {
  std::vector<const Room*> rooms;
  rooms.reserve(audiences_.size());
  for (const auto& [room, audience] : audiences_) rooms.push_back(room);
  return rooms;
}

void Audiences::schedule(Audience& audience, Time time) {
  time = std::max(time, audience.rested);
  if (time >= audience.due) return;
  queue_.erase({audience.due, audience.room.get()});
  audience.due = time;
  queue_.emplace(time, audience.room.get());
}

std::vector<const Room*> Audiences::take_due(Time now) {
  std::vector<const Room*> rooms;
  while (next_due() <= now) {
    rooms.push_back(queue_.extract(queue_.begin()).value().second);
    of(rooms.back())->due = never;
  }
  return rooms;
}

}  // namespace bsx::efuns
