// Times taken inside the process: a look, and the guard on text.
#include <fmt/core.h>

#include <array>
#include <cstring>

#include "bench/server/arena.h"
#include "bsx/protocol/guard.h"

namespace bsx::bench {
namespace {

constexpr int looks_per_round = 2000;

struct Look {
  std::string_view name;
  int rooms;  // with two, the player changes rooms before each look
  test::ClientKind kind;
};

// JTA 1 is the dearest to lead into another room: each object must first be removed.
constexpr std::array looks{Look{"standing in it", 1, test::ClientKind::jta1},
                           Look{"on entering, in the browser", 2, test::ClientKind::browser},
                           Look{"on entering, in JTA 1", 2, test::ClientKind::jta1}};

// In microseconds: the efun as LPC times it, and for the module also the frame that it makes when
// the turn ends.
double time_looks(const Contender& contender, bool is_sighted, const Look& look) {
  Arena arena(contender, is_sighted);
  arena.start();
  test::Client& client = arena.join(look.kind);
  arena.ask(client, "/world build 2 20 20");
  arena.announce(client);
  const auto frame_ns = [&] {
    return contender.is_baseline ? 0 : arena.ask(client, "/module frame_ns");
  };
  std::vector<double> means;
  for (int round = 0; round < 9; ++round) {
    client.clear_record();
    std::int64_t nanoseconds = -frame_ns();
    for (int turn = 0; turn < looks_per_round; ++turn)
      nanoseconds += arena.ask(client, fmt::format("/world timed_look {}", turn % look.rooms));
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
  for (const Look& look : looks) {
    fmt::print("A look at a known room of 20 objects, {} (must reach 5x; 2x with bsx_can_see)\n",
               look.name);
    const Contender peer = baseline_on(drivers().front());
    const double baseline = time_looks(peer, false, look);
    fmt::print("  {:26} {:6.2f} us\n", peer.name, baseline);
    for (const test::Driver& driver : drivers()) {
      const double plain = time_looks(module_on(driver), false, look);
      const double sighted = time_looks(module_on(driver), true, look);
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
