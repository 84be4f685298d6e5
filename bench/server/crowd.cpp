// Many players in a room, some with pictures, and those step about.
#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <random>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

using namespace std::chrono_literals;

constexpr int steps_per_second = 300;  // in each room
constexpr int avatar_kinds = 7;
constexpr int rounds = 7;

struct Crowd {
  int players, pictured, rooms = 1;
};

struct CrowdCost {
  Contender contender;
  double cpu_percent, kilobytes_per_second, frames_per_second;  // the last for each viewer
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

class CrowdRun {
 public:
  CrowdRun(const Contender& contender, const Crowd& crowd)
      : contender_(contender), crowd_(crowd), arena_(contender) {
    arena_.start();
    steppers_ = gather(arena_, crowd);
    settle();
  }

  void play_one_second() {
    for (const auto& client : arena_.clients()) client->clear_record();
    const int steps = steps_per_second * crowd_.rooms;
    const double cpu = arena_.cpu_seconds();
    const Clock::time_point start = Clock::now();
    for (int step = 1; step <= steps; ++step) {
      steppers_[random_() % steppers_.size()]->type("step");
      arena_.pump_for(start + Clock::duration(1s) * step / steps - Clock::now());
    }
    settle();
    seconds_.push_back(arena_.cpu_seconds() - cpu);
    double bytes = 0;
    for (const auto& client : arena_.clients()) bytes += client->model().counts().bytes;
    kilobytes_.push_back(bytes / 1000);
    frames_.push_back(arena_.clients().back()->model().counts().frames);
  }

  CrowdCost cost() const {
    return {contender_, 100 * median(seconds_), median(kilobytes_), median(frames_)};
  }

 private:
  void settle() {
    arena_.pump_for(80ms);
    arena_.pump_until([&] { return all_agree(arena_, crowd_); });
  }

  Contender contender_;
  Crowd crowd_;
  Arena arena_;
  std::vector<test::Client*> steppers_;
  std::mt19937 random_{1};
  std::vector<double> seconds_, kilobytes_, frames_;
};

// They take turns, so that a change in the machine's pace meets them all alike.
std::vector<CrowdCost> compare(const std::vector<std::pair<Contender, Crowd>>& entries) {
  std::deque<CrowdRun> runs;
  for (const auto& [contender, crowd] : entries) runs.emplace_back(contender, crowd);
  for (int round = 0; round < rounds; ++round)
    for (CrowdRun& run : runs) run.play_one_second();
  std::vector<CrowdCost> costs(runs.size());
  std::ranges::transform(runs, costs.begin(), &CrowdRun::cost);
  return costs;
}

void print_crowd_row(const CrowdCost& cost, const std::string& note) {
  fmt::print("  {:26} {:6.2f}% of a core {:6.0f} kB/s {:4.0f} frames/s  {}\n", cost.contender.name,
             cost.cpu_percent, cost.kilobytes_per_second, cost.frames_per_second, note);
}

}  // namespace

void bench_crowd() {
  const test::Driver peer = drivers().front();
  for (const Crowd& crowd : {Crowd{100, 12}, Crowd{150, 32}, Crowd{200, 24}}) {
    fmt::print("Crowd of {}, {} with pictures (must reach 10x, and 1.5x the paced)\n",
               crowd.players, crowd.pictured);
    std::vector entries{std::pair(baseline_on(peer), crowd),
                        std::pair(baseline_on(peer, 50), crowd)};
    for (const test::Driver& driver : drivers()) entries.emplace_back(module_on(driver), crowd);
    const std::vector<CrowdCost> costs = compare(entries);
    for (const CrowdCost& cost : costs)
      print_crowd_row(
          cost, fmt::format("{:.1f}x, {:.2f}x the paced", costs[0].cpu_percent / cost.cpu_percent,
                            costs[1].cpu_percent / cost.cpu_percent));
  }
  fmt::print("Ten times the load: one room of 100, then ten\n");
  for (const test::Driver& driver : drivers()) {
    const std::vector<CrowdCost> costs =
        compare({{module_on(driver), {100, 20}}, {module_on(driver), {100, 20, 10}}});
    print_crowd_row(costs[1],
                    fmt::format("{:.1f}x the {:.2f}% of one",
                                costs[1].cpu_percent / costs[0].cpu_percent, costs[0].cpu_percent));
  }
}

}  // namespace bsx::bench
