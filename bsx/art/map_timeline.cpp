#include "bsx/art/map_timeline.h"

#include <algorithm>
#include <numeric>

#include "bsx/format/limits.h"

namespace bsx {
namespace {

bool delays_loop(const Delays& delays) { return delays.size() > 1 && delays.back() > 0; }

int delays_total(const Delays& delays) { return std::reduce(delays.begin(), delays.end()); }

// One animation, being played.
struct Playhead {
  const Delays* delays;
  std::size_t picture;
  int ms_left;  // 0 at rest

  void advance(int ms) {
    if (ms_left == 0) return;
    ms_left -= ms;
    if (ms_left > 0) return;
    picture = (picture + 1) % delays->size();
    ms_left = (*delays)[picture];
  }
  bool operator==(const Playhead&) const = default;
};

Moment moment_of(const std::vector<Playhead>& heads) {
  Moment moment;
  for (const Playhead& head : heads) {
    moment.pictures.push_back(head.picture);
    if (head.ms_left > 0 && (moment.ms == 0 || head.ms_left < moment.ms)) moment.ms = head.ms_left;
  }
  return moment;
}

// Ends the moments with the longest loop, if that fits, so that it at least runs smoothly.
void cut_to_longest_loop(std::vector<Moment>& moments, std::span<const Delays> animations) {
  int left = 0;
  for (const Delays& delays : animations)
    if (delays_loop(delays)) left = std::max(left, delays_total(delays));
  std::size_t count = 0;
  while (count < moments.size() && left > 0) left -= moments[count++].ms;
  moments.resize(count);
}

}  // namespace

Timeline merged_timeline(std::span<const Delays> animations) {
  const bool loops = std::ranges::any_of(animations, delays_loop);
  Timeline timeline;
  std::vector<Playhead> start;
  for (const Delays& delays : animations) {
    const bool rests = delays.size() == 1 || (loops && !delays_loop(delays));
    if (rests && delays.size() > 1) timeline.exact = false;
    start.push_back({&delays, rests ? delays.size() - 1 : 0, rests ? 0 : delays[0]});
  }

  for (std::vector<Playhead> heads = start; timeline.moments.size() < max_frames;) {
    const int ms = timeline.moments.emplace_back(moment_of(heads)).ms;
    for (Playhead& head : heads) head.advance(ms);
    if (ms == 0 || heads == start) return timeline;
  }

  timeline.exact = false;
  if (loops) {
    cut_to_longest_loop(timeline.moments, animations);
  } else {
    Moment& last = timeline.moments.back() = {};
    for (const Delays& delays : animations) last.pictures.push_back(delays.size() - 1);
  }
  return timeline;
}

}  // namespace bsx
