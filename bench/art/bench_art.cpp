// How well and how fast pictures are traced, and how fast they are drawn for a terminal, in CPU
// time.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <numeric>

#include "bsx/art/read_picture.h"
#include "bsx/art/trace.h"
#include "bsx/render/terminal.h"
#include "tests/art/score.h"

namespace bsx::test {
namespace {

double cpu_seconds_each(int times, const auto& work) {
  const std::clock_t start = std::clock();
  for (int done = 0; done < times; ++done) work();
  return double(std::clock() - start) / CLOCKS_PER_SEC / times;
}

std::string_view verdict(bool met) { return met ? "met" : "MISSED"; }

Graphic traced(const std::string& path) {
  return read_picture(path).record.picture.shown().second.frames[0].graphic;
}

void print_scores(const PeerScore& ours, const PeerScore& peer) {
  fmt::print("{:16}{:9.2f}{:9.2f}{:9.3f}{:9.1f}\n", peer.file, ours.wrong_percent,
             peer.wrong_percent, ours.cpu_seconds, peer.cpu_seconds);
}

void trace_scenes() {
  fmt::print("{:16}{:>9}{:>9}{:>9}{:>9}\n", "Tracing", "% wrong", "peer", "seconds", "peer");
  PeerScore our_total, peer_total{"total"};
  const auto add = [](PeerScore& total, const PeerScore& score) {
    total.wrong_percent += score.wrong_percent;
    total.cpu_seconds += score.cpu_seconds;
  };
  for (const PeerScore& peer : peer_scores()) {
    Graphic graphic;
    PeerScore ours{.cpu_seconds = cpu_seconds_each(3, [&] { graphic = traced(peer.path()); })};
    ours.wrong_percent = wrong_percent(draw({&graphic}), decode_image(read_file(peer.path())));
    print_scores(ours, peer);
    add(our_total, ours);
    add(peer_total, peer);
  }
  print_scores(our_total, peer_total);
  const double fewer = peer_total.wrong_percent / our_total.wrong_percent;
  const double faster = peer_total.cpu_seconds / our_total.cpu_seconds;
  fmt::print("{:.1f}x fewer wrong pixels; 4x: {}, 6x: {}\n", fewer, verdict(fewer >= 4),
             verdict(fewer >= 6));
  fmt::print("{:.1f}x less CPU than the peer's table has; 2x: {}\n\n", faster,
             verdict(faster >= 2));
}

// Those that fit the canvas unshrunk, with their mask colour taken out.
void trace_sprites() {
  std::vector<double> overlaps;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(shared_path("map-objects"))) {
    if (file.path().extension() != ".png") continue;
    Image image = decode_image(read_file(file.path()));
    std::ranges::replace(image.pixels, Rgba{255, 0, 255, 255}, Rgba{});
    if (image.width > 500 || image.height > 128 || shown_area(image).empty()) continue;
    const int middle = image.width / 4 * 2;
    const Graphic graphic = trace_object(image, {double(middle), double(image.height)});
    overlaps.push_back(
        overlap_percent(draw_bare(graphic), image, 254 - middle, 128 - image.height));
  }
  const auto poor = std::ranges::count_if(overlaps, [](double overlap) { return overlap < 95; });
  fmt::print(
      "Silhouettes of {} sprites: {:.1f}% on average, {:.1f}% at worst, {} under 95%: {}\n\n",
      overlaps.size(), std::reduce(overlaps.begin(), overlaps.end()) / double(overlaps.size()),
      std::ranges::min(overlaps), poor, verdict(poor == 0));
}

void draw_for_terminals() {
  const Graphic scene = traced(source_path("docs/art/lighthouse.svg"));
  const Graphic thing = traced(source_path("docs/art/lantern.svg"));
  fmt::print("A 64-column view: a scene of {} hex digits, objects of {}\n", scene.hex().size(),
             thing.hex().size());
  for (const int objects : {0, 8, 32}) {
    Tableau view{&scene};
    for (int number = 0; number < objects; ++number)
      view.objects.push_back({&thing, Spot::checked(number * 5 % 16, number / 4)});
    for (const char* mode : {"ansi16", "ansi256", "truecolor"}) {
      const TerminalOptions options{64, terminal_mode_named(mode)};
      std::string text;
      const double micros =
          1e6 * cpu_seconds_each(1000, [&] { text = terminal_view(view, options); });
      fmt::print("{:2} objects, {:10}{:6} bytes{:7.1f} us  under 200 us: {}\n", objects, mode,
                 text.size(), micros, verdict(micros < 200));
    }
  }
  fmt::print("covers() of the scene: {:.1f} us\n",
             1e6 * cpu_seconds_each(10'000, [&] { covers(scene); }));
}

}  // namespace
}  // namespace bsx::test

int main() {
  using namespace bsx::test;
  if (has_shared_data()) {
    trace_scenes();
    trace_sprites();
  } else {
    fmt::print("Tracing is skipped: there is no folder {}\n", shared_path(""));
  }
  draw_for_terminals();
}
