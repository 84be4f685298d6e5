// Many players in a room, some with pictures, and those step about.
#include <fmt/core.h>

#include <random>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

using namespace std::chrono_literals;

constexpr int steps_per_second = 300;  // in each room
constexpr int avatar_kinds = 7;
constexpr int rounds = 5;

struct Crowd {
  int players, pictured, rooms = 1;
};

struct CrowdCost {
  double cpu_percent, kilobytes_per_second;
};

std::vector<test::Client*> gather(Arena& arena, const Crowd& crowd) {
  std::vector<test::Client*> steppers;
  for (int number = 0; number < crowd.players * crowd.rooms; ++number) {
    test::Client& client = arena.join(kind_number(number));
    if (number == 0)
      arena.ask(client, fmt::format("/world build {} 0 {}", crowd.rooms, avatar_kinds));
    arena.announce(client);
    if (number % crowd.players < crowd.pictured) {
      arena.ask(client, fmt::format("/world dress {} {}", number, avatar_kinds));
      steppers.push_back(&client);
    }
    client.type(fmt::format("go {}", number / crowd.players));
  }
  return steppers;
}

// All in a room have the same whole picture.
bool all_agree(const Arena& arena, const Crowd& crowd) {
  for (int number = 0; number < std::ssize(arena.clients()); ++number) {
    const test::Painting painting = arena.clients()[number]->model().painting();
    if (painting.incomplete || std::ssize(painting.objects) != crowd.pictured ||
        painting != arena.clients()[number - number % crowd.players]->model().painting())
      return false;
  }
  return true;
}

CrowdCost run_crowd(const Contender& contender, const Crowd& crowd) {
  Arena arena(contender);
  arena.start();
  const std::vector<test::Client*> steppers = gather(arena, crowd);
  arena.pump_until([&] { return all_agree(arena, crowd); });
  std::mt19937 random(1);
  std::vector<double> seconds, kilobytes;
  const int steps = steps_per_second * crowd.rooms;
  for (int round = 0; round < rounds; ++round) {
    for (const auto& client : arena.clients()) client->clear_record();
    const double cpu = arena.cpu_seconds();
    const Clock::time_point start = Clock::now();
    for (int step = 1; step <= steps; ++step) {
      steppers[random() % steppers.size()]->type("step");
      arena.pump_for(start + Clock::duration(1s) * step / steps - Clock::now());
    }
    seconds.push_back(arena.cpu_seconds() - cpu);
    double bytes = 0;
    for (const auto& client : arena.clients()) bytes += client->model().counts().bytes;
    kilobytes.push_back(bytes / 1000);
  }
  arena.pump_for(200ms);
  arena.pump_until([&] { return all_agree(arena, crowd); });
  return {100 * median(seconds), median(kilobytes)};
}

void print_crowd_row(const Contender& contender, const CrowdCost& cost, const std::string& note) {
  fmt::print("  {:26} {:6.2f}% of a core {:7.0f} kB/s  {}\n", contender.name, cost.cpu_percent,
             cost.kilobytes_per_second, note);
}

}  // namespace

void bench_crowd() {
  const test::Driver peer = drivers().front();
  for (const Crowd& crowd : {Crowd{100, 12}, Crowd{150, 32}, Crowd{200, 24}}) {
    fmt::print("Crowd of {}, {} with pictures (must reach 10x, and 1.5x the paced)\n",
               crowd.players, crowd.pictured);
    const CrowdCost plain = run_crowd(baseline_on(peer), crowd);
    print_crowd_row(baseline_on(peer), plain, "");
    const CrowdCost paced = run_crowd(baseline_on(peer, 50), crowd);
    print_crowd_row(baseline_on(peer, 50), paced, "");
    for (const test::Driver& driver : drivers()) {
      const CrowdCost cost = run_crowd(module_on(driver), crowd);
      print_crowd_row(
          module_on(driver), cost,
          fmt::format("{:.1f}x, {:.2f}x the paced", plain.cpu_percent / cost.cpu_percent,
                      paced.cpu_percent / cost.cpu_percent));
    }
  }
  fmt::print("Ten times the load: one room of 100, then ten\n");
  for (const test::Driver& driver : drivers()) {
    const CrowdCost one = run_crowd(module_on(driver), {100, 20});
    const CrowdCost ten = run_crowd(module_on(driver), {100, 20, 10});
    print_crowd_row(module_on(driver), ten,
                    fmt::format("{:.1f}x the {:.2f}% of one", ten.cpu_percent / one.cpu_percent,
                                one.cpu_percent));
  }
}

}  // namespace bsx::bench
