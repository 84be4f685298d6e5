#include "driver/net/event.h"

#include <event2/event.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mud::net {

Loop::Loop(std::function<void()> end_turn) : end_turn_(std::move(end_turn)) {
  // With libevent's coarse or cached clock, a timer could fire before its time.
  event_config* config = event_config_new();
  event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME);
  base_ = event_base_new_with_config(config);
  event_config_free(config);
  if (!base_) throw std::runtime_error("cannot start the event loop");
}

Loop::~Loop() { event_base_free(base_); }

void Loop::run_once() {
  event_base_loop(base_, EVLOOP_ONCE | (std::exchange(hurried_, false) ? EVLOOP_NONBLOCK : 0));
}

Event::Event(Loop& loop, int descriptor, short what, std::function<void()> action)
    : loop_(loop), action_(std::move(action)) {
  const auto fire = [](evutil_socket_t, short, void* self) {
    auto& fired = *static_cast<Event*>(self);
    fired.action_();
    fired.loop_.end_turn();
  };
  event_ = event_new(loop.base(), descriptor, what, fire, this);
}

Event::~Event() { event_free(event_); }

void Event::add() { event_add(event_, nullptr); }

void Event::add(std::chrono::microseconds delay) {
  const auto count = std::max<std::int64_t>(delay.count(), 0);
  const timeval time{count / 1'000'000, count % 1'000'000};
  event_add(event_, &time);
}

void Event::remove() { event_del(event_); }

}  // namespace mud::net
