// How well a drawing matches an image. The tests and the benchmark measure with the same rules.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "bsx/art/decode.h"
#include "bsx/render/raster.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace bsx::test {

inline Rgba rgba_of(Colour colour) {
  if (colour == unpainted) return {};
  return {palette[colour].red, palette[colour].green, palette[colour].blue, 255};
}

// Leaves out the top and bottom rows and the last two columns, which some client never paints.
inline double wrong_percent(const Raster& drawn, const Image& image) {
  int wrong = 0;
  for (int y = 1; y < 255; ++y)
    for (int x = 0; x < 510; ++x) wrong += rgba_of(drawn.at(x, y)) != image.at(x, y);
  return 100.0 * wrong / (254 * 510);
}

// The share of the two silhouettes that both have, with the image's corner at that pixel.
inline double overlap_percent(const Raster& drawn, const Image& image, int left, int top) {
  int both = 0, either = 0;
  for (int y = 0; y < drawn.height; ++y) {
    for (int x = 0; x < drawn.width; ++x) {
      const bool painted = drawn.at(x, y) != unpainted;
      const bool wanted = x >= left && x < left + image.width && y >= top &&
                          y < top + image.height && image.at(x - left, y - top).shows();
      both += painted && wanted;
      either += painted || wanted;
    }
  }
  return 100.0 * both / either;
}

// What geometrizejs made of a picture in the shared data.
struct PeerScore {
  std::string file;
  double wrong_percent = 0, cpu_seconds = 0;

  std::string path() const { return shared_path("tracing/" + file); }
};

inline std::vector<PeerScore> peer_scores() {
  std::istringstream table(read_file(shared_path("tracing/peer.tsv")));
  std::string heading;
  std::getline(table, heading);
  std::vector<PeerScore> scores;
  for (PeerScore row; table >> row.file >> row.wrong_percent >> row.cpu_seconds;)
    scores.push_back(row);
  return scores;
}

}  // namespace bsx::test
