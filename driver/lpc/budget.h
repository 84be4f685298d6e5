// The CPU time and the memory that one evaluation may take. Both are dear to read, so they are read
// only when the cheap and coarse wall clock has moved.
#pragma once

#include <cstdint>

namespace mud::lpc {

class Budget {
 public:
  // Called for each call and each round of a loop. Once spent, it throws Error every time.
  void spend() {
    if (--steps_ <= 0) check();
  }
  bool is_spent() const { return cause_ != nullptr; }

 private:
  static constexpr int steps_between_checks = 64;

  void check();

  int steps_ = steps_between_checks;
  std::int64_t wall_time_ = 0;
  // Set at the first reading, which short evaluations never reach.
  std::int64_t deadline_ = 0, ceiling_ = 0;
  const char* cause_ = nullptr;
};

}  // namespace mud::lpc
