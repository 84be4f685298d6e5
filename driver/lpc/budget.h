// The CPU time that one evaluation may take. That clock is dear to read, so it is read only when
// the cheap and coarse wall clock has moved.
#pragma once

#include <cstdint>

namespace mud::lpc {

class Budget {
 public:
  // Called for each call and each round of a loop. Once the time is up, it throws Error every time.
  void spend() {
    if (--steps_ <= 0) check();
  }
  bool is_spent() const { return spent_; }

 private:
  static constexpr int steps_between_checks = 64;

  void check();

  int steps_ = steps_between_checks;
  std::int64_t wall_time_ = 0;
  std::int64_t deadline_ = 0;  // set at the first check, which short evaluations never reach
  bool spent_ = false;
};

}  // namespace mud::lpc
