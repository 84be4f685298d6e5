// Newcomers with empty caches walk through rooms that hold clones of a few kinds.
#include <fmt/core.h>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

struct Tour {
  int rooms, things, kinds;
};

struct TourCost {
  double microseconds, bytes, requests;  // for each room that a player enters
};

constexpr int newcomers = 30;

// One after the other, each waiting for the whole picture before walking on.
TourCost run_tour(const Contender& contender, const Tour& tour) {
  Arena arena(contender);
  arena.start();
  std::vector<double> seconds;
  double bytes = 0, requests = 0;
  for (int number = 0; number < newcomers; ++number) {
    test::Client& client = arena.join(kind_number(number));
    if (number == 0)
      arena.ask(client,
                fmt::format("/world build {} {} {}", tour.rooms + 1, tour.things, tour.kinds));
    arena.announce(client);
    client.clear_record();
    const double cpu = arena.cpu_seconds();
    for (int room = 0; room < tour.rooms; ++room) {
      const std::string before = client.model().painting().scene;
      client.type(fmt::format("go {}", room));
      arena.pump_until([&] {
        const test::Painting painting = client.model().painting();
        return painting.scene != before && !painting.incomplete &&
               std::ssize(painting.objects) == tour.things;
      });
    }
    seconds.push_back(arena.cpu_seconds() - cpu);
    bytes += client.model().counts().bytes;
    requests += client.model().counts().requests;
    arena.ask(client, fmt::format("/world timed_look {}", tour.rooms));
  }
  const double visits = newcomers * tour.rooms;
  return {median(seconds) * 1e6 / tour.rooms, bytes / visits, requests / visits};
}

void print_tour_row(const Contender& contender, const TourCost& cost, const TourCost& baseline) {
  fmt::print(
      "  {:26} {:6.1f} us {:6.0f} bytes {:5.1f} requests a room  {:.1f}x CPU, {:.1f}x bytes\n",
      contender.name, cost.microseconds, cost.bytes, cost.requests,
      baseline.microseconds / cost.microseconds, baseline.bytes / cost.bytes);
}

}  // namespace

void bench_tour() {
  for (const Tour& tour : {Tour{24, 6, 3}, Tour{40, 10, 6}, Tour{60, 20, 8}}) {
    fmt::print("Tour of {} rooms with {} clones of {} kinds (must reach 2x CPU, 3x bytes)\n",
               tour.rooms, tour.things, tour.kinds);
    const Contender peer = baseline_on(drivers().front());
    const TourCost baseline = run_tour(peer, tour);
    print_tour_row(peer, baseline, baseline);
    for (const test::Driver& driver : drivers())
      print_tour_row(module_on(driver), run_tour(module_on(driver), tour), baseline);
  }
}

}  // namespace bsx::bench
