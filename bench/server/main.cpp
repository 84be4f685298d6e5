// bench_server [PART...]: the module against the LPC baseline, in real drivers.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <exception>

#include "bench/server/arena.h"

int main(int count, char** words) try {
  using namespace bsx::bench;
  const std::vector<std::pair<std::string_view, void (*)()>> parts{
      {"crowd", bench_crowd}, {"tour", bench_tour},         {"look", bench_look},
      {"guard", bench_guard}, {"store", bench_large_store}, {"idle", bench_idle},
      {"efuns", bench_efuns}, {"week", bench_week}};
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);

  if (drivers().size() == 1)
    fmt::print("FLUFFOS_DRIVER is not set, so the baseline runs on bsxmud and not on FluffOS.\n");
  for (const auto& [name, run] : parts)
    if (count == 1 || std::find(words + 1, words + count, name) != words + count) run();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
