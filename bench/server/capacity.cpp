// What many viewers and many pictures cost. Memory is the growth of the process's resident size.
#include <fmt/core.h>

#include <algorithm>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

using namespace std::chrono_literals;

void run_idle(const test::Driver& driver, int viewers) {
  Arena arena(module_on(driver), true);
  arena.start();
  for (int number = 0; number < viewers; ++number) {
    test::Client& client = arena.join(kind_number(number));
    if (number == 0) arena.ask(client, fmt::format("/world build {} 8 12", viewers / 2));
    arena.ask(client, fmt::format("/world dress {} 12", number));
    arena.ask(client, fmt::format("/world put {}", number / 2));
  }
  const double megabytes = arena.resident_megabytes();
  for (int number = 0; number < viewers; ++number) {
    arena.announce(*arena.clients()[number]);
    arena.ask(*arena.clients()[number], fmt::format("/world timed_look {}", number / 2));
  }
  arena.pump_until([&] { return arena.clients().back()->model().painting().objects.size() == 10; });
  const double cpu = arena.cpu_seconds();
  arena.pump_for(5s);
  fmt::print("  {:26} {:5} viewers: {:.2f}% of a core, {:.1f} KB a viewer\n",
             module_on(driver).name, viewers, (arena.cpu_seconds() - cpu) * 100 / 5,
             (arena.resident_megabytes() - megabytes) * 1024 / viewers);
}

// In microseconds, with the frame.
double time_look_at(Arena& arena, test::Client& client, int picture) {
  const std::int64_t before = arena.ask(client, "/module frame_ns");
  const std::int64_t look = arena.ask(client, fmt::format("/module timed_look_at {}", picture));
  return static_cast<double>(look + arena.ask(client, "/module frame_ns") - before) / 1000;
}

void run_store(const test::Driver& driver, int pictures) {
  constexpr int players = 20, samples = 500;
  Arena arena(module_on(driver));
  stock_store(arena.server().store_path(), pictures);
  arena.start();
  test::Client& first = arena.join(test::ClientKind::jta2);
  const Clock::time_point start = Clock::now();
  arena.ask(first, "/module cache_misses");
  const std::chrono::duration<double, std::milli> opening = Clock::now() - start;

  arena.ask(first, fmt::format("/world build {} 0 1", players));
  for (int number = 0; number < players; ++number) {
    test::Client& client = number == 0 ? first : arena.join(test::ClientKind::jta2);
    arena.announce(client);
    arena.ask(client, fmt::format("/world put {}", number));
  }
  const double megabytes = arena.resident_megabytes();
  std::vector<double> uncached, cached;
  for (int sample = 0; sample < samples; ++sample)
    uncached.push_back(time_look_at(arena, first, sample * (pictures / samples)));
  const std::int64_t misses = arena.ask(first, "/module cache_misses");
  for (int sample = 0; sample < samples; ++sample)
    cached.push_back(time_look_at(arena, first, sample * (pictures / samples)));
  const std::int64_t reads = arena.ask(first, "/module cache_misses") - misses;
  for (int picture = 0; picture < pictures; picture += players) {
    arena.ask(first, fmt::format("/module all_look_from {}", picture));
    for (const auto& client : arena.clients()) client->clear_record();
  }
  std::ranges::sort(uncached);
  fmt::print(
      "  {:26} {:6} pictures: opens in {:.1f} ms; uncached look {:.0f} us (99th percentile "
      "{:.0f}); "
      "cached {:.1f} us with {} reads; {:.1f} MB\n",
      module_on(driver).name, pictures, opening.count(), median(uncached),
      uncached[samples * 99 / 100], median(cached), reads, arena.resident_megabytes() - megabytes);
}

}  // namespace

void bench_idle() {
  fmt::print("Idle viewers with bsx_can_see(), two to a room (2,000: under 2%, under 16 KB)\n");
  for (const test::Driver& driver : drivers())
    for (const int viewers : {200, 2000}) run_idle(driver, viewers);
}

void bench_large_store() {
  fmt::print("Stored pictures, all looked at (100,000: under 64 MB, uncached under 1,000 us)\n");
  for (const test::Driver& driver : drivers())
    for (const int pictures : {1000, 100'000}) run_store(driver, pictures);
}

}  // namespace bsx::bench
