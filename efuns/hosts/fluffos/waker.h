// Calls the module back from FluffOS's event loop. It also holds off the driver's sweep, which
// frees destructed objects: the module may keep an object's address from an efun until the wake
// that follows the turn, and a sweep can fall between the two.
#pragma once

#include <chrono>

#include "efuns/module.h"

struct event;

namespace bsx::fluffos {

class Waker {
 public:
  using Clock = efuns::Host::Clock;

  explicit Waker(efuns::Module& module);

  void wake_after_turn();
  void wake_at(Clock::time_point time);
  // Frees the destructed objects, now or as soon as the module holds no address.
  void sweep();

 private:
  void on_turn_end();
  void on_timer();
  void wake();

  efuns::Module& module_;
  event* turn_end_;
  event* timer_;
  Clock::time_point due_;  // of the timer, while it runs
  bool turn_end_pending_ = false;
  bool sweep_pending_ = false;
  bool waking_ = false;
};

}  // namespace bsx::fluffos
