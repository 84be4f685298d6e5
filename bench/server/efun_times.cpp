// Every efun, called from LPC, in a small game and in a large one.
#include <fmt/core.h>

#include <sstream>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

std::istringstream efun_times(int size, int pictures) {
  Arena arena(module_on(drivers().front()));
  stock_store(arena.server().store_path(), pictures);
  arena.start();
  test::Client& client = arena.join(test::ClientKind::browser);
  arena.ask(client, fmt::format("/world build 1 {} 8", size));
  arena.announce(client);
  arena.ask(client, "/world put 0");
  return std::istringstream(arena.ask_text(client, fmt::format("/efuns run {}", size)));
}

}  // namespace

void bench_efuns() {
  fmt::print("Each efun on {}, in us. Small: 2 polygons, 2 things, 10 pictures. ",
             drivers().front().name);
  fmt::print("Large: 32, 32, 100,000\n");
  std::istringstream small = efun_times(2, 10), large = efun_times(32, 100'000);
  std::string name;
  for (double few = 0, many = 0; small >> name >> few && large >> name >> many;)
    fmt::print("  {:18} {:9.2f} {:9.2f}\n", name, few / 1000, many / 1000);
}

}  // namespace bsx::bench
