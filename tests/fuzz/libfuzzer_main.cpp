// libFuzzer's entry. The environment's BSX_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/targets.h"

namespace {

const bsx::fuzz::Target& chosen_target() {
  const char* name = std::getenv("BSX_FUZZ_TARGET");
  for (const auto& target : bsx::fuzz::targets) {
    if (name && target.name == name) return target;
  }
  std::fputs("Set BSX_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus.\n", stderr);
  std::exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const bsx::fuzz::Target& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
