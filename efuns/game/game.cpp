#include "efuns/game/game.h"

#include <utility>

#include "efuns/limits.h"

namespace bsx::efuns {
namespace {

constexpr int ticks_per_sweep = 30 * rescans_per_second;

}  // namespace

void Game::start() {
  if (next_tick_ == never) {
    next_tick_ = turn.host.now() + rescan_interval;
    turn.wake_after();
  }
  if (settings.store.empty() && turn.host.master() != nullptr)
    settings = ask_for_settings(turn.host);
}

void Game::wake() {
  const Time now = turn.host.now();
  turn.begin_wake();
  things.end_turn();
  try {
    if (now >= next_tick_) tick(now);
    if (std::exchange(shown_, wardrobe.changed()) != wardrobe.changed()) director.touch_all(now);
    director.send_due(now);
  } catch (const std::exception& error) {
    turn.host.log(std::string("bsx: ") + error.what());
  }
  things.end_turn();
  shelf.end_turn();
  turn.end_wake();
  if (next_tick_ != never) turn.host.wake_at(std::min(next_tick_, director.next_due(now)));
  time_awake += turn.host.now() - now;
}

void Game::tick(Time now) {
  next_tick_ += rescan_interval;
  if (next_tick_ <= now) next_tick_ = now + rescan_interval;
  ++ticks_;
  shelf.poll();
  if (ticks_ % ticks_per_sweep == 0) things.sweep();
  director.patrol(now, ticks_ % rescans_per_second == 0);
}

void Game::note_dressed(Thing& thing) {
  thing.dressed = turn.stamp();
  if (Object* object = things.object_of(thing)) director.touch(thing, object);
}

}  // namespace bsx::efuns
