// Decides when frames go out. Efuns only note what changed. The work is done when the turn ends, so
// a turn's changes make one frame that shares a write with its text, and a view that was overtaken
// before it was due is never encoded.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "bsx/stage/chorus.h"
#include "efuns/game/audiences.h"
#include "efuns/game/settings.h"

namespace bsx::efuns {

class Director {
 public:
  struct Counts {
    std::int64_t frames = 0, bytes = 0;
  };

  Director(World& world, Stage& stage, const Settings& settings)
      : world_(world), turn_(world.turn), stage_(stage), settings_(settings) {}

  // Null if the object is not interactive.
  ConnectionPtr connection_of(Object* player);
  // Null if no efun has named it.
  const ConnectionPtr* find(Link* link) const;
  void close(Link* link);

  // Its next frame does not wait for frame_ms.
  void hurry(const ConnectionPtr& connection);
  // These tell whoever may be watching.
  void touch(const Room* room, Stamp doubted = 0);
  void touch(const Thing& thing, Object* object);
  // Those who follow the same room.
  void touch_others(const Connection& connection);
  void touch_all(Time now);

  // These run LPC, and belong in a wake.
  // Looks for what nobody announced. If `is_thorough`, also asks again what everyone may see.
  void patrol(Time now, bool is_thorough);
  void send_due(Time now);
  // When send_due() has something to do again.
  Time next_due(Time now) const;

  std::int64_t clients() const;
  const Counts& counts() const { return counts_; }

 private:
  void announce(Connection& connection);
  void serve(const Room* room, Time now);
  const std::string* shared_frame(Connection& viewer, const Chorus& chorus, Stamp changed,
                                  Time now) const;
  bool send(const ConnectionPtr& connection, Time now, Chorus* chorus);
  bool is_stalled(Connection& connection) const;
  bool write(Connection& connection, const std::string& frame, Time now);

  World& world_;
  Turn& turn_;
  Stage& stage_;
  const Settings& settings_;
  std::unordered_map<Link*, ConnectionPtr> connections_;
  Audiences audiences_;
  std::vector<ConnectionPtr> urgent_;
  Stamp sending_since_ = 0;
  Counts counts_;
  View view_;
  std::string frame_;
};

}  // namespace bsx::efuns
