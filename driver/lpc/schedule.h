// Call-outs and heart beats. As on FluffOS, game time moves in ticks (`gametick msec`), and only
// call_out_walltime() is exact. The caller owns the timer: it asks when the next thing is due.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <unordered_map>

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

class Schedule {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Schedule(Machine& machine) : machine_(machine) {}

  // Gives a handle.
  std::int64_t add(Callback callback, double seconds, bool exact);
  // These give the seconds that were left, or -1.
  std::int64_t remove(std::int64_t handle);
  std::int64_t remove(const Object& object, std::string_view function);
  void remove_all(const Object& object);

  // A beat every `interval` rounds; none if it is 0.
  void set_heart_beat(Object& object, std::int64_t interval);
  void forget(Object& object);

  Clock::time_point next_due() const;
  // Runs one thing that was due at `now`. False if there is none.
  bool run_next(Clock::time_point now);

 private:
  struct CallOut {
    Callback callback;
    const Object* owner;
    Value player;
    Clock::time_point due;
    bool exact;
  };
  struct Heart {
    Object* object;
    std::int64_t interval, left;
  };

  Clock::duration ticks(double milliseconds) const;
  void run_call_out(std::int64_t handle);
  void beat_hearts();

  Machine& machine_;
  Clock::time_point tick_ = Clock::now();  // the one that is running, or else the next
  Clock::time_point next_beat_ = tick_;
  std::unordered_map<std::int64_t, CallOut> call_outs_;
  std::set<std::pair<Clock::time_point, std::int64_t>> by_time_;
  std::set<std::pair<const Object*, std::int64_t>> by_owner_;
  std::map<std::int64_t, Heart> hearts_;  // in the order in which they began
  std::unordered_map<const Object*, std::int64_t> heart_of_;
  std::int64_t handles_ = 0;
  int immediate_ = 0;  // call-outs without delay in this tick
};

}  // namespace mud::lpc
