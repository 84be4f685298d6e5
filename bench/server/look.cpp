// Times taken inside the process: a look, and the guard on text.
#include <fmt/core.h>

#include <array>
#include <cstring>

#include "bench/server/arena.h"
#include "bsx/protocol/guard.h"

namespace bsx::bench {
namespace {

constexpr int looks_per_round = 2000;

// In microseconds: the efun as LPC times it, and for the module also the frame that it makes when
// the turn ends. With two rooms the player changes rooms before each look.
double time_looks(const Contender& contender, bool is_sighted, int rooms) {
  Arena arena(contender, is_sighted);
  arena.start();
  test::Client& client = arena.join(test::ClientKind::jta1);
  arena.ask(client, "/world build 2 20 20");
  arena.announce(client);
  const auto frame_ns = [&] {
    return contender.is_baseline ? 0 : arena.ask(client, "/module frame_ns");
  };
  std::vector<double> means;
  for (int round = 0; round < 9; ++round) {
    client.clear_record();
    std::int64_t nanoseconds = -frame_ns();
    for (int look = 0; look < looks_per_round; ++look)
      nanoseconds += arena.ask(client, fmt::format("/world timed_look {}", look % rooms));
    means.push_back(static_cast<double>(nanoseconds + frame_ns()) / 1000 / looks_per_round);
  }
  arena.pump_until([&] { return client.model().painting().objects.size() == 20; });
  return median(means);
}

template <typename Work>
double nanoseconds_for(Work work) {
  constexpr int times = 100'000;
  std::vector<double> means;
  for (int round = 0; round < 9; ++round) {
    const Clock::time_point start = Clock::now();
    for (int time = 0; time < times; ++time) {
      const void* result = work();
      asm volatile("" : : "r"(result) : "memory");
    }
    means.push_back(static_cast<double>((Clock::now() - start).count()) / times);
  }
  return median(means);
}

}  // namespace

void bench_look() {
  for (const int rooms : {1, 2}) {
    fmt::print("A look at a known room of 20 objects, {} (must reach 5x; 2x with bsx_can_see)\n",
               rooms == 1 ? "standing in it" : "on entering");
    const Contender peer = baseline_on(drivers().front());
    const double baseline = time_looks(peer, false, rooms);
    fmt::print("  {:26} {:6.2f} us\n", peer.name, baseline);
    for (const test::Driver& driver : drivers()) {
      const double plain = time_looks(module_on(driver), false, rooms);
      const double sighted = time_looks(module_on(driver), true, rooms);
      fmt::print("  {:26} {:6.2f} us, {:.1f}x; with bsx_can_see {:.2f} us, {:.1f}x\n",
                 module_on(driver).name, plain, baseline / plain, sighted, baseline / sighted);
    }
  }
}

void bench_guard() {
  std::string text(4096, 'a'), copy = text, scratch;
  const double copying =
      nanoseconds_for([&] { return std::memcpy(copy.data(), text.data(), text.size()); });
  const double guarding =
      nanoseconds_for([&] { return guarded(text, Escape::where_needed, scratch).data(); });
  fmt::print("The guard on 4 KB of text (must stay under 3 times a memcpy)\n");
  fmt::print("  {:.0f} ns; memcpy {:.0f} ns; {:.2f} times\n", guarding, copying,
             guarding / copying);
}

}  // namespace bsx::bench
