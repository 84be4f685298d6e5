#include "driver/lpc/schedule.h"

#include <algorithm>
#include <cmath>

#include "driver/limits.h"
#include "driver/lpc/machine.h"

namespace mud::lpc {

// Rounded up to whole ticks.
Schedule::Clock::duration Schedule::ticks(double milliseconds) const {
  const std::int64_t tick = machine_.config.tick_milliseconds;
  return std::chrono::milliseconds(truncated(std::ceil(milliseconds / tick)) * tick);
}

std::int64_t Schedule::add(Callback callback, double seconds, bool exact) {
  constexpr double century = 3.2e9;  // longer would overflow the clock
  const double milliseconds = seconds > 0 ? std::floor(std::min(seconds, century) * 1000) : 0;
  if (milliseconds == 0 && ++immediate_ > max_immediate_call_outs) {
    fail("Nesting call_out(0) level limit exceeded: {}.", max_immediate_call_outs);
  }
  if (call_outs_.size() == max_call_outs) fail("Too many call_outs: at most {}.", max_call_outs);
  const auto due = exact ? Clock::now() + std::chrono::milliseconds(truncated(milliseconds))
                         : tick_ + ticks(milliseconds);
  const Object* owner = callback.object.object();
  call_outs_.emplace(++handles_,
                     CallOut{std::move(callback), owner, machine_.context.player, due, exact});
  by_time_.emplace(due, handles_);
  by_owner_.emplace(owner, handles_);
  return handles_;
}

std::int64_t Schedule::remove(std::int64_t handle) {
  const auto node = call_outs_.extract(handle);
  if (!node) return -1;
  const CallOut& call_out = node.mapped();
  by_time_.erase({call_out.due, handle});
  by_owner_.erase({call_out.owner, handle});
  const auto left = call_out.due - (call_out.exact ? Clock::now() : tick_);
  return std::chrono::duration_cast<std::chrono::seconds>(left).count();
}

std::int64_t Schedule::remove(const Object& object, std::string_view function) {
  for (auto each = by_owner_.lower_bound({&object, 0});
       each != by_owner_.end() && each->first == &object; ++each) {
    const Value& called = call_outs_.at(each->second).callback.function;
    if (called.is(Type::string) && called.string() == function) return remove(each->second);
  }
  return -1;
}

void Schedule::remove_all(const Object& object) {
  auto each = by_owner_.lower_bound({&object, 0});
  while (each != by_owner_.end() && each->first == &object) remove((each++)->second);
}

void Schedule::set_heart_beat(Object& object, std::int64_t interval) {
  if (interval == 0) {
    if (const auto node = heart_of_.extract(&object)) hearts_.erase(node.mapped());
  } else if (!object.destructed) {
    interval = std::max<std::int64_t>(interval, 1);
    hearts_[heart_of_.try_emplace(&object, ++handles_).first->second] = {&object, interval,
                                                                         interval};
  }
}

void Schedule::forget(Object& object) {
  remove_all(object);
  set_heart_beat(object, 0);
}

Schedule::Clock::time_point Schedule::next_due() const {
  return by_time_.empty() ? tick_ : std::min(tick_, by_time_.begin()->first);
}

bool Schedule::run_next(Clock::time_point now) {
  if (!by_time_.empty() && by_time_.begin()->first <= std::min(now, tick_)) {
    run_call_out(by_time_.begin()->second);
  } else if (tick_ > now) {
    return false;
  } else if (next_beat_ <= tick_) {
    next_beat_ = tick_ + ticks(static_cast<double>(machine_.config.heart_beat_milliseconds));
    beat_hearts();
  } else {
    // Ticks that a long evaluation has missed are not made up for.
    const std::chrono::duration<double, std::milli> behind = now - tick_;
    tick_ += std::max(ticks(1), ticks(behind.count()));
    immediate_ = 0;
  }
  return true;
}

void Schedule::run_call_out(std::int64_t handle) {
  const CallOut call_out = std::move(call_outs_.at(handle));
  remove(handle);
  Object* player = call_out.player.object();
  Object* owner = call_out.callback.object.object();
  if (!player && owner->living) player = owner;
  machine_.run_for(player,
                   [&] { machine_.call(call_out.callback, {}, Machine::Origin::callback); });
}

void Schedule::beat_hearts() {
  const std::int64_t last = handles_;
  std::int64_t key = 0;
  // By key, because each beat may start and stop others.
  for (auto each = hearts_.begin(); each != hearts_.end() && each->first <= last;
       each = hearts_.upper_bound(key)) {
    key = each->first;
    Heart& heart = each->second;
    if (--heart.left > 0) continue;
    heart.left = heart.interval;
    Object& object = *heart.object;
    machine_.run_for(object.living ? &object : nullptr, [&] {
      if (object.user) machine_.context.interactive = &object;
      machine_.apply(object, "heart_beat");
    });
  }
}

}  // namespace mud::lpc
