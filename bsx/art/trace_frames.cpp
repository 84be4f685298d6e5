#include "bsx/art/trace_frames.h"

#include <algorithm>
#include <cmath>

#include "bsx/art/trace.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

// A scene may have a hairline of transparency, where its background just misses the page's edge.
// An image too small to be meant as a scene may have none.
bool looks_like_an_object(const Image& image, double density) {
  const auto clear = std::ranges::count_if(image.pixels, [](Rgba pixel) { return !pixel.shows(); });
  const bool small = image.width < 256 * density && image.height <= 128 * density;
  return clear > (small ? 0 : std::ssize(image.pixels) / 100);
}

// Drops frames evenly, giving their time to the one before.
std::vector<TimedImage> thinned(std::vector<TimedImage> frames) {
  std::vector<TimedImage> kept;
  for (std::size_t number = 0; number < frames.size(); ++number) {
    TimedImage& frame = frames[number];
    if (number * max_frames >= kept.size() * frames.size())
      kept.push_back(std::move(frame));
    else if (frame.ms == 0)
      kept.back() = std::move(frame);
    else
      kept.back().ms = std::min(kept.back().ms + frame.ms, max_frame_ms);
  }
  return kept;
}

// Points lie on every second column of the screen. Of the two columns nearest the middle, this is
// the one that puts more of the image's upright edges there.
int best_foot_column(const Image& image, const Area& area) {
  int votes_for_odd = 0;
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x <= area.right; ++x) {
      const Rgba left = x > 0 ? image.at(x - 1, y) : Rgba{};
      const Rgba right = x < image.width ? image.at(x, y) : Rgba{};
      if (left.shows() != right.shows()) votes_for_odd += x % 2 == 1 ? 1 : -1;
    }
  }
  const int middle = (area.left + area.right) / 2;
  return middle + (middle + (votes_for_odd > 0 ? 1 : 0)) % 2;
}

Stance stance_of(const std::vector<TimedImage>& frames, double density) {
  Area area;
  for (const TimedImage& frame : frames) area = united(area, shown_area(frame.image));
  const double middle = (area.left + area.right) / 2.0;
  const auto in_screen_pixels = [&](int length) { return int(std::lround(length / density)); };
  const int width = in_screen_pixels(area.width()), height = in_screen_pixels(area.height());
  const double shrunk = Stance::fitting({0, 0, width, height}, width / 2.0, height).scale;
  const bool pixel_for_pixel = density == 1 && shrunk == 1;
  return {pixel_for_pixel ? best_foot_column(frames[0].image, area) : middle, double(area.bottom),
          shrunk / density};
}

void note_stretching(const Image& image, std::vector<std::string>& notes) {
  const double stretch = 2.0 * image.height / image.width;
  if (stretch > 1.25 || stretch < 0.8)
    notes.emplace_back("stretched to fill the canvas, which is twice as wide as it is high");
}

}  // namespace

Reading trace_frames(std::vector<TimedImage> frames, double density, PictureKind kind) {
  const auto blank = [](const TimedImage& frame) { return shown_area(frame.image).empty(); };
  if (std::ranges::all_of(frames, blank)) throw Error("the picture is wholly transparent");
  Reading reading;
  if (frames.size() > max_frames) {
    reading.notes.push_back(fmt::format("kept {} of {} frames", max_frames, frames.size()));
    frames = thinned(std::move(frames));
  }
  const auto cut_out = [&](const TimedImage& frame) {
    return looks_like_an_object(frame.image, density);
  };
  const bool object = kind == PictureKind::guess ? std::ranges::any_of(frames, cut_out)
                                                 : kind == PictureKind::object;
  const Stance stance = object ? stance_of(frames, density) : Stance{};
  if (!object) note_stretching(frames[0].image, reading.notes);
  State& state = reading.record.picture.states[std::string(default_state)];
  for (const auto& [image, ms] : frames)
    state.frames.push_back({object ? trace_object(image, stance) : trace_scene(image), ms});
  return reading;
}

}  // namespace bsx
