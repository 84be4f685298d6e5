// Tests wait for conditions, never for a fixed time: quick on an idle machine, right on a busy one.
#pragma once

#include <chrono>
#include <functional>

namespace bsx::test {

// Only a failing test waits this long.
inline constexpr std::chrono::milliseconds patience{30'000};

// Asks until the condition holds. False if it never did.
bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit = patience);

}  // namespace bsx::test
