// How long it takes to measure real map objects, and to test a step among solids, in CPU time.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <random>

#include "bsx/art/decode.h"
#include "bsx/art/map_reader.h"
#include "bsx/format/error.h"
#include "bsx/model/solid.h"
#include "tests/support/paths.h"

namespace bsx {
namespace {

template <typename Work>
double cpu_microseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1e6 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void print_row(std::string_view work, double result, std::string_view unit, double target = 0) {
  fmt::print("{:72}{:8.2f} {:2}", work, result, unit);
  if (target > 0) fmt::print("  under {} {}: {}", target, unit, result < target ? "met" : "MISSED");
  fmt::print("\n");
}

// Times the one pass, from the files, and returns each model's solid.
std::vector<Solid> measure_shared_models() {
  std::vector<std::string> paths;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(test::shared_path("map-objects")))
    if (file.is_regular_file() && file.path().string().find("/models/") != std::string::npos)
      paths.push_back(file.path());
  std::ranges::sort(paths);

  std::vector<std::pair<MapObject, Box>> models;
  int refused = 0, solid = 0;
  const double measuring = cpu_microseconds([&] {
    for (const std::string& path : paths) try {
        MapObject object = parse_map_object(read_picture_bytes(path));
        solid += object.solid_size().height > 0;
        const Box bounds = object.bounds();
        models.emplace_back(std::move(object), bounds);
      } catch (const Error&) {
        ++refused;
      }
  });
  print_row(
      fmt::format("Measure {} real models ({} solid, {} refused)", paths.size(), solid, refused),
      measuring / 1000, "ms", 100);

  std::vector<Solid> solids;
  const double preparing = cpu_microseconds([&] {
    for (const auto& [object, bounds] : models)
      solids.emplace_back(object.solids(default_state), bounds);
  });
  print_row("Prepare a real model's solid", preparing / double(solids.size()), "us");
  return solids;
}

// Heaps of hulls with no face upright or level, which boxes settle least often.
std::vector<Solid> random_rocks(int cubes, int size) {
  std::mt19937 random(1992);
  const auto coordinate = [&] { return int(random() % size); };
  std::vector<Solid> rocks;
  while (rocks.size() < 100) {
    std::vector<Cube> heap(cubes);
    for (Cube& cube : heap)
      for (Corner& corner : cube) corner = {coordinate(), coordinate(), coordinate()};
    rocks.emplace_back(heap, *box_around(heap));
  }
  return rocks;
}

// Every step from every spot, in rooms of 32 solids drawn from `kinds`.
void time_steps(std::string_view name, const Solid& mover, const std::vector<Solid>& kinds) {
  std::mt19937 random(1992);
  std::vector<std::pair<Spot, Spot>> steps;
  for (int x = 0; x < floor_columns; ++x)
    for (int y = 0; y < floor_rows; ++y)
      for (int to_x = std::max(x - 1, 0); to_x < std::min(x + 2, floor_columns); ++to_x)
        for (int to_y = std::max(y - 1, 0); to_y < std::min(y + 2, floor_rows); ++to_y)
          if (to_x != x || to_y != y)
            steps.emplace_back(Spot::checked(x, y), Spot::checked(to_x, to_y));

  constexpr int rooms = 200;
  double time = 0, blocked = 0;
  for (int room = 0; room < rooms; ++room) {
    std::array<Obstacle, 32> obstacles{};
    for (Obstacle& obstacle : obstacles)
      obstacle = {&kinds[random() % kinds.size()],
                  {std::uint8_t(random() % floor_columns), std::uint8_t(random() % floor_rows)}};
    time += cpu_microseconds([&] {
      for (const auto& [from, to] : steps) blocked += blocks_step(mover, from, to, obstacles);
    });
  }
  const auto count = double(rooms * steps.size());
  print_row(fmt::format("A step: {} ({:.0f}% blocked)", name, 100 * blocked / count), time / count,
            "us", 5);
}

}  // namespace
}  // namespace bsx

int main() {
  using namespace bsx;
  if (test::has_shared_data())
    time_steps("a figure among 32 real models", Solid::figure(), measure_shared_models());
  else
    fmt::print("Real models: skipped, as there is no folder {}\n", test::shared_path(""));
  time_steps("a figure among 32 small rocks", Solid::figure(), random_rocks(1, 32));
  time_steps("a figure among 32 large rocks of 4 cubes", Solid::figure(), random_rocks(4, 96));
  time_steps("a rock among 32 rocks of 2 cubes", random_rocks(1, 48)[0], random_rocks(2, 64));
}
