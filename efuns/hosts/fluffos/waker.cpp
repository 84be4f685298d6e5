#include "waker.h"

#include <event2/event.h>

#include <algorithm>
#include <utility>

#include "backend.h"

void unhooked_remove_destructed_objects();

namespace bsx::fluffos {
namespace {

template <void (Waker::*method)()>
event* new_event(Waker* waker) {
  const auto callback = [](evutil_socket_t, short, void* self) {
    (static_cast<Waker*>(self)->*method)();
  };
  return evtimer_new(g_event_base, callback, waker);
}

void start(event* timer, Waker::Clock::duration delay) {
  const auto micros = std::chrono::ceil<std::chrono::microseconds>(std::max(delay, {})).count();
  const timeval wait{micros / 1'000'000, static_cast<suseconds_t>(micros % 1'000'000)};
  evtimer_add(timer, &wait);
}

}  // namespace

Waker::Waker(efuns::Module& module)
    : module_(module),
      turn_end_(new_event<&Waker::on_turn_end>(this)),
      timer_(new_event<&Waker::on_timer>(this)) {}

void Waker::wake_after_turn() {
  if (turn_end_pending_) return;
  turn_end_pending_ = true;
  // An active event runs before the sockets are polled, so its frame shares the turn's write. For
  // the same reason, wakes that kept activating one another would starve the game.
  if (waking_) {
    start(turn_end_, {});
  } else {
    event_active(turn_end_, EV_TIMEOUT, 0);
  }
}

void Waker::wake_at(Clock::time_point time) {
  if (std::exchange(due_, time) != time) start(timer_, time - Clock::now());
}

void Waker::sweep() {
  sweep_pending_ = turn_end_pending_;
  if (!sweep_pending_) unhooked_remove_destructed_objects();
}

void Waker::on_turn_end() {
  turn_end_pending_ = false;
  wake();
  if (sweep_pending_) sweep();
}

// libevent's clock is coarse, and is read only once for many callbacks, so it can fire early.
void Waker::on_timer() {
  if (const auto left = due_ - Clock::now(); left.count() > 0) return start(timer_, left);
  due_ = {};
  wake();
}

void Waker::wake() {
  waking_ = true;
  module_.on_wake();
  waking_ = false;
}

}  // namespace bsx::fluffos
