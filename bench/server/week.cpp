// A builder's commands on a whole area of the demo, from the typed line to the end of the answer.
#include <fmt/core.h>

#include "bench/server/arena.h"

namespace bsx::bench {
namespace {

constexpr int area_rooms = 200, command_rounds = 9;

// Every other room has a second monster.
void write_area(test::Server& server) {
  for (int number = 0; number < area_rooms; ++number)
    server.write(fmt::format("/home/old/room{}.c", number), fmt::format(R"(inherit "/std/workshop";
                     private object make_rat() {{
                       object rat = new(CREATURE);
                       rat->set_name("rat");
                       return rat;
                     }}
                     void create() {{ ::create(); if ({}) stock((: make_rat :)); }})",
                                                                        number % 2));
}

void draw_rooms(test::Server& server) {
  for (int number = 0; number < area_rooms; ++number)
    server.scratch().write(fmt::format("art/room{}.bsx", number), "0104030000FF00FFFF00FF");
  server.bsx({"import", server.scratch().path("art"), "--as", "/home/old"});
}

// Takes the lines in turn. Each answer must have that text.
void time_gfx(test::Client& builder, const std::vector<std::string>& lines, std::string_view text) {
  std::vector<double> times;
  for (std::size_t round = 0; round < command_rounds * lines.size(); ++round) {
    const Clock::time_point start = Clock::now();
    builder.ask(lines[round % lines.size()], text);
    builder.expect("> ");
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  fmt::print("  {:50} {:5.1f} ms\n", lines[0], median(times));
}

}  // namespace

void bench_week() {
  for (const test::Driver& driver : drivers()) {
    fmt::print("An area of 200 rooms and 300 monsters, on {} (under 100 ms each)\n", driver.name);
    test::Server server(driver, test::Mudlib::demo);
    write_area(server);
    server.start();
    test::Client builder(server.port());
    builder.expect("Name: ");
    builder.ask("ada", "password: ");
    builder.ask("a secret", "Again: ");
    builder.ask("a secret", "> ");
    builder.ask("gfx missing /home/old --load", "500 undrawn");
    time_gfx(builder, {"gfx missing /home/old"}, "500 undrawn");
    draw_rooms(server);
    time_gfx(builder,
             {"gfx use goblin /world/things/barrel --in /home/old",
              "gfx use goblin /world/pictures/goblin --in /home/old"},
             "200 rooms");
    time_gfx(builder, {"gfx log /home/old --limit 500"}, "the newest 500");
    time_gfx(builder, {"gfx move /home/old /home/new", "gfx move /home/new /home/old"},
             "Moved 200 names");
  }
}

}  // namespace bsx::bench
