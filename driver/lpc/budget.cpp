#include "driver/lpc/budget.h"

#include <unistd.h>

#include <ctime>
#include <fstream>
#include <utility>

#include "driver/limits.h"
#include "driver/lpc/error.h"
#include "driver/lpc/value.h"

namespace mud::lpc {
namespace {

std::int64_t microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

std::int64_t resident_bytes() {
  std::int64_t mapped = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

void Budget::check() {
  const std::int64_t wall = microseconds_on(CLOCK_MONOTONIC_COARSE);
  const std::int64_t before = std::exchange(wall_time_, wall);
  if (before != 0 && before != wall) {
    const std::int64_t now = microseconds_on(CLOCK_THREAD_CPUTIME_ID);
    const std::int64_t memory = resident_bytes();
    if (deadline_ == 0) {
      deadline_ = now + maxima.evaluation_microseconds;
      ceiling_ = memory + max_growth_bytes;
    }
    if (memory > ceiling_) cause_ = "Too much memory taken. Execution aborted.";
    if (now > deadline_) cause_ = "Too long evaluation. Execution aborted.";
  }
  steps_ = cause_ ? 0 : steps_between_checks;
  if (cause_) throw Error(cause_);
}

}  // namespace mud::lpc
