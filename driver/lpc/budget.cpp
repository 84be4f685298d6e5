#include "driver/lpc/budget.h"

#include <ctime>
#include <utility>

#include "driver/lpc/error.h"
#include "driver/lpc/value.h"

namespace mud::lpc {
namespace {

std::int64_t microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

}  // namespace

void Budget::check() {
  const std::int64_t wall = microseconds_on(CLOCK_MONOTONIC_COARSE);
  const std::int64_t before = std::exchange(wall_time_, wall);
  if (before != 0 && before != wall) {
    const std::int64_t now = microseconds_on(CLOCK_THREAD_CPUTIME_ID);
    if (deadline_ == 0) deadline_ = now + maxima.evaluation_microseconds;
    spent_ = now > deadline_;
  }
  steps_ = spent_ ? 0 : steps_between_checks;
  if (spent_) fail("Too long evaluation. Execution aborted.");
}

}  // namespace mud::lpc
