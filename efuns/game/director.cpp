#include "efuns/game/director.h"

#include <algorithm>
#include <utility>

#include "efuns/limits.h"

namespace bsx::efuns {

ConnectionPtr Director::connection_of(Object* player) {
  Link* link = turn_.host.link_of(player);
  if (link == nullptr) return nullptr;
  ConnectionPtr& connection = connections_[link];
  if (!connection) connection = std::make_shared<Connection>(link, world_, stage_);
  return connection;
}

const ConnectionPtr* Director::find(Link* link) const {
  const auto found = connections_.find(link);
  return found != connections_.end() ? &found->second : nullptr;
}

void Director::close(Link* link) {
  const auto entry = connections_.extract(link);
  if (entry.empty()) return;
  entry.mapped()->close();
  audiences_.seat(entry.mapped());
}

void Director::hurry(const ConnectionPtr& connection) {
  if (connection->kind() == nullptr || std::exchange(connection->is_urgent, true)) return;
  urgent_.push_back(connection);
  turn_.wake_after();
}

void Director::touch(const Room* room, Stamp doubted) {
  Audience* audience = audiences_.of(room);
  if (audience == nullptr) return;
  audience->doubted = std::max(audience->doubted, doubted);
  // A room that is resting with a frame to come needs nothing more, not even the clock.
  if (audience->due <= audience->rested) return;
  audiences_.schedule(*audience, turn_.host.now());
  turn_.wake_after();
}

void Director::touch(const Thing& thing, Object* object) {
  if (thing.is_shown_alone) {
    for (const auto& [link, connection] : connections_)
      if (connection->audience != nullptr && connection->gaze.has_extras())
        touch(connection->audience->room.get());
  }
  Object* environment = turn_.host.environment(object);
  const Thing* around = environment != nullptr ? world_.things.known(environment) : nullptr;
  for (const auto* room : {&thing.as_room, &thing.seen_in, around ? &around->as_room : nullptr})
    if (room != nullptr && !room->expired()) touch(room->lock().get(), thing.announced);
}

void Director::touch_others(const Connection& connection) {
  const RoomPtr& room = connection.gaze.room();
  const Audience* own = connection.audience;
  const bool is_alone = own != nullptr && own->room == room && own->viewers.size() == 1;
  if (room && !is_alone) touch(room.get());
}

void Director::touch_all(Time now) {
  for (const Room* room : audiences_.rooms()) audiences_.schedule(*audiences_.of(room), now);
  turn_.wake_after();
}

void Director::patrol(Time now, bool is_thorough) {
  if (is_thorough) world_.doubted = turn_.stamp();
  std::vector<ConnectionPtr> typing;
  for (const auto& [link, connection] : connections_) {
    if (connection->holds_keys_since(now - held_key_timeout)) typing.push_back(connection);
    Object* player = connection->player();
    if (player == nullptr) continue;
    connection->gaze.follow(player);
    if (connection->audience == nullptr) continue;
    const bool has_moved = connection->audience->room != connection->gaze.room();
    if (has_moved || connection->is_stalled || connection->gaze.has_extras())
      audiences_.schedule(*connection->audience, now);
  }
  for (const ConnectionPtr& connection : typing) connection->release_keys();

  for (const Room* watched : audiences_.rooms()) {
    Audience* audience = audiences_.of(watched);
    if (watched == nullptr || audience == nullptr) continue;
    const RoomPtr room = audience->room;
    const Stamp served = audience->served;
    if (is_thorough) room->doubt_ids();
    room->scan();
    audience = audiences_.of(watched);
    if (audience != nullptr && (is_thorough || room->changed() > served))
      audiences_.schedule(*audience, now);
  }
}

void Director::send_due(Time now) {
  // By a copy: bsx_enabled() may well call bsx_look().
  for (const ConnectionPtr& connection : std::vector(urgent_)) announce(*connection);
  const std::vector<const Room*> due = audiences_.take_due(now);
  sending_since_ = turn_.stamp();
  for (const ConnectionPtr& connection : std::exchange(urgent_, {})) {
    connection->is_urgent = false;
    send(connection, now, nullptr);
  }
  for (const Room* room : due) serve(room, now);
}

// What LPC asked for from within a wake waits for the next frame, or it could ask without end.
Time Director::next_due(Time now) const {
  const Time due = urgent_.empty() ? audiences_.next_due() : now;
  return due > now ? due : now + std::max(settings_.frame_interval, std::chrono::milliseconds(1));
}

void Director::announce(Connection& connection) {
  Object* player = connection.player();
  if (!connection.take_announcement() || player == nullptr) return;
  turn_.asks(player, "bsx_enabled",
             connection.shows_graphics() ? Value{connection.version()} : Value{0});
}

// The audience is looked up again after LPC has run, which may have sent all its viewers away.
void Director::serve(const Room* room, Time now) {
  Audience* audience = audiences_.of(room);
  if (audience == nullptr) return;
  const RoomPtr kept = audience->room;
  if (kept) kept->scan();
  const Stamp served = turn_.stamp();
  audience = audiences_.of(room);
  if (audience == nullptr) return;
  const Stamp changed = kept ? std::max(kept->changed(), audience->doubted) : served;
  Chorus chorus;
  bool has_sent = false;
  Time again = never;
  for (const ConnectionPtr& viewer : std::vector(audience->viewers)) {
    if (viewer->served > sending_since_) {
      again = std::min(again, viewer->next_change);
    } else if (viewer->rested > now) {
      again = std::min(again, viewer->rested);
    } else if (const std::string* frame = shared_frame(*viewer, chorus, changed, now)) {
      has_sent |= write(*viewer, *frame, now);
      again = std::min(again, viewer->next_change);
    } else {
      has_sent |= send(viewer, now, &chorus);
    }
  }
  audience = audiences_.of(room);
  if (audience == nullptr) return;
  audience->served = served;
  if (has_sent) audience->rested = now + settings_.frame_interval;
  audiences_.schedule(*audience, again);
}

// Null unless no more than the spots can have changed for this viewer, and another has the frame.
const std::string* Director::shared_frame(Connection& viewer, const Chorus& chorus, Stamp changed,
                                          Time now) const {
  if (viewer.served < changed || viewer.next_change <= now || viewer.is_stalled ||
      !viewer.shows_graphics() || !viewer.gaze.is_steady_since(viewer.served) || is_stalled(viewer))
    return nullptr;
  return chorus.join(viewer.screen());
}

// Says whether there was anything to send.
bool Director::send(const ConnectionPtr& connection, Time now, Chorus* chorus) {
  Object* player = connection->player();
  connection->next_change = never;
  if (player == nullptr || !connection->shows_graphics() || !connection->gaze.has_view() ||
      is_stalled(*connection)) {
    connection->served = 0;
    audiences_.seat(connection);
    return false;
  }
  const Stamp began = turn_.stamp();
  const Sight sight = connection->gaze.sight(player, connection->max_objects());
  audiences_.seat(connection);
  if (!connection->shows_graphics()) return false;
  connection->served = began;
  if (connection->audience->viewers.size() == 1) connection->audience->served = turn_.stamp();

  Screen& screen = connection->screen();
  connection->next_change = sight.to_view(stage_, now, view_);
  frame_.clear();
  screen.answer(frame_, settings_.max_pending);
  if (chorus != nullptr && sight.extras.empty())
    chorus->show(screen, view_, frame_);
  else
    screen.show(view_, frame_);
  connection->is_stalled = screen.has_requests();
  if (connection->next_change != never)
    audiences_.schedule(*connection->audience, connection->next_change);
  return write(*connection, frame_, now);
}

bool Director::is_stalled(Connection& connection) const {
  return connection.is_stalled = turn_.host.unsent(connection.link()) > settings_.max_pending;
}

bool Director::write(Connection& connection, const std::string& frame, Time now) {
  if (frame.empty()) return false;
  connection.rested = now + settings_.frame_interval;
  ++counts_.frames;
  counts_.bytes += static_cast<std::int64_t>(frame.size());
  turn_.host.write(connection.link(), frame);
  return true;
}

std::int64_t Director::clients() const {
  return std::ranges::count_if(connections_,
                               [](const auto& entry) { return entry.second->shows_graphics(); });
}

}  // namespace bsx::efuns
