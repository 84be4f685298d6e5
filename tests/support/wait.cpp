#include "tests/support/wait.h"

#include <algorithm>
#include <thread>

namespace bsx::test {

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + limit;
  for (auto pause = 200us; !condition(); pause = std::min(pause * 3 / 2, 10'000us)) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

}  // namespace bsx::test
