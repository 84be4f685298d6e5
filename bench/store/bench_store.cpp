// Times an import beside a game that reads and writes, the store's calls, and every bsx command, on
// a small store and on a large one. Usage: bench_store [PICTURES]
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include "bsx/store/store.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

using Clock = std::chrono::steady_clock;
using Words = std::vector<std::string>;

constexpr std::chrono::minutes longest_command{10};

double milliseconds_of(const std::function<void()>& work) {
  const auto start = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double children_cpu_ms() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  const auto ms = [](timeval time) { return 1e3 * time.tv_sec + 1e-3 * time.tv_usec; };
  return ms(used.ru_utime) + ms(used.ru_stime);
}

// From 1 to 24 polygons of 3 to 16 points: about 500 digits on average.
Graphic random_graphic(std::mt19937& random) {
  std::vector<Polygon> polygons(1 + random() % 24);
  for (Polygon& polygon : polygons) {
    polygon.colour = random() % 16;
    polygon.points.resize(3 + random() % 14);
    for (Point& point : polygon.points)
      point = {static_cast<std::uint8_t>(random()), static_cast<std::uint8_t>(random())};
  }
  return Graphic::encode(polygons);
}

// Areas of 500 pictures.
std::string name_numbered(std::size_t number) {
  return fmt::format("/d/area{}/room{}", number / 500, number % 500);
}

void print_row(std::string_view work, double result, std::string_view unit, std::string_view more) {
  fmt::print("{:44}{:10.1f} {:3} {}\n", work, result, unit, more);
  std::fflush(stdout);
}

std::string verdict(double result, double target) {
  return target == 0 ? "" : fmt::format("under {}: {}", target, result < target ? "met" : "MISSED");
}

// The store lies on the disk, but not the picture files: removing 200,000 can take minutes.
Scratch scratch_in_memory() {
  struct InMemory {
    std::string usual = std::getenv("TMPDIR") ? std::getenv("TMPDIR") : "/tmp";
    InMemory() { setenv("TMPDIR", "/dev/shm", 1); }
    ~InMemory() { setenv("TMPDIR", usual.c_str(), 1); }
  } const in_memory;
  return {};
}

class StoreBench {
 public:
  explicit StoreBench(std::size_t count) : count_(count) {
    for (const char* folder : {"art", "out"}) {
      files_.write(fmt::format("{}/.keep", folder), "");
      if (symlink(files_.path(folder).c_str(), scratch_.path(folder).c_str()) != 0)
        throw Error("cannot link {}", folder);
    }
    for (std::size_t i = 0; i < count; ++i)
      files_.write("art" + name_numbered(i) + ".bsx",
                   format_picture_file({{{{"default", {{{random_graphic(random_)}}}}}}}));
  }

  void run_all() {
    fmt::print("\n{} pictures, with the store on disk and the files in memory\n", count_);
    time_import();
    time_calls();
    time_commands();
  }

 private:
  // The best of some tries, with the start of a shell.
  void time_command(const Words& words, int tries = 1, double target = 0) {
    std::string line;
    for (const std::string& word : words) line += " " + word;
    const std::string script = fmt::format("set -f; cd '{}' && exec '{}'{} >/dev/null",
                                           scratch_.path(), build_path("bin/bsx"), line);
    double best = 1e18;
    const double cpu = children_cpu_ms();
    for (int i = 0; i < tries; ++i)
      best = std::min(best, milliseconds_of([&] {
                        if (std::system(script.c_str()) != 0) throw Error("bsx{} failed", line);
                      }));
    print_row(
        "bsx" + line, best, "ms",
        fmt::format("(CPU {:7.1f})  {}", (children_cpu_ms() - cpu) / tries, verdict(best, target)));
  }

  void time_import() {
    double read = 0, write = 0;
    game_.set("/game", "default", {Frame{}}, "game");
    std::jthread game([&](const std::stop_token& stop) {
      for (int turn = 0; !stop.stop_requested(); ++turn) {
        read = std::max(read, milliseconds_of([&] { game_.read("/game"); }));
        if (turn % 50 == 0)
          write = std::max(write, milliseconds_of([&] {
                             game_.set("/game", "default", {{{}, turn + 1}}, "game");
                           }));
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
      }
    });
    time_command({"import", "art"}, 1, 10'000);
    game = {};
    print_row("  longest read by a game meanwhile", read, "ms", verdict(read, 100));
    print_row("  longest write by a game meanwhile", write, "ms", verdict(write, 100));
  }

  void time_call(std::string_view call, int times,
                 const std::function<void(const std::string&)>& work) {
    const double ms = milliseconds_of([&] {
      for (int i = 0; i < times; ++i) work(name_numbered(random_() % count_));
    });
    print_row(call, 1000 * ms / times, "us", "");
  }

  void time_calls() {
    time_call("open", 50, [&](auto&) { const Store opened(game_.path(), Store::Open::existing); });
    time_call("read", 5000, [&](auto& name) { game_.read(name); });
    time_call("info", 5000, [&](auto& name) { game_.info(name); });
    time_call("poll", 5000, [&](auto&) { game_.poll(); });
    time_call("list, one page", 50, [&](auto& name) { game_.list("", name); });
    time_call("log, one page", 50, [&](auto&) { game_.log({}); });
    time_call("set", 50, [&](auto& name) { game_.set(name, "open", {Frame{}}, "game"); });
  }

  void time_commands() {
    const std::string name = name_numbered(count_ / 2), file = "art" + name_numbered(0) + ".bsx";
    time_command({"--version"}, 9);
    for (const Words& words :
         std::vector<Words>{{"list"}, {"list", "/d/area0/*"}, {"list", "*room7"}, {"info", name}})
      time_command(words, 9, 50);
    for (const Words& words : std::vector<Words>{{"list", "--json"},
                                                 {"get", name},
                                                 {"history", name},
                                                 {"stats"},
                                                 {"stats", "/d/*"},
                                                 {"log", "--limit", "20"},
                                                 {"log", "/d/area0/*"},
                                                 {"log", "--author", "nobody"},
                                                 {"show", name},
                                                 {"convert", file, "one.png"},
                                                 {"gallery", "area.html", "/d/area0/*"}})
      time_command(words, 5);
    for (const Words& words : std::vector<Words>{{"log"},
                                                 {"log", "--json"},
                                                 {"import", "art"},
                                                 {"export", "out"},
                                                 {"export", "out"},
                                                 {"check", "--mudlib", "art"},
                                                 {"backup", "copy.db"},
                                                 {"import", file, "--as", "/one"},
                                                 {"delete", name},
                                                 {"revert", name, "1"},
                                                 {"purge", name, "--yes"},
                                                 {"move", "/d/area0", "/d/moved"},
                                                 {"move", "/d", "/e"}})
      time_command(words);
  }

  std::size_t count_;
  std::mt19937 random_{1992};
  Scratch scratch_;
  Scratch files_ = scratch_in_memory();
  Store game_{scratch_.path("lib.bsx.db"), Store::Open::create, longest_command};
};

}  // namespace
}  // namespace bsx::test

int main(int count, char** words) try {
  unsetenv("BSX_STORE");
  bsx::test::StoreBench(200).run_all();
  bsx::test::StoreBench(count > 1 ? std::stoul(words[1]) : 100'000).run_all();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_store: %s\n", error.what());
  return 1;
}
