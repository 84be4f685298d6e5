#include "bsx/art/fit/contour.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <span>

namespace bsx::fit {
namespace {

// Where pixels meet, in pixels.
struct Junction {
  int x, y;
  bool operator==(const Junction&) const = default;
};

// The turns of one border, as a range in a list that all share.
struct Border {
  std::size_t first, end;
  int area;
};

constexpr int least_border_area = 3;

class BorderFinder {
 public:
  explicit BorderFinder(const Plane& region) : region_(region) {
    for (int word = 0; word < plane_words; ++word) {
      const Word from_the_left = word % row_words > 0 ? region[word - 1] >> 63 : 0;
      const Word starts = region[word] & ~(region[word] << 1 | from_the_left);
      while (const Word fresh = starts & ~followed_[word])
        follow({word % row_words * 64 + std::countr_zero(fresh), word / row_words});
    }
  }

  std::vector<Junction> turns;
  std::vector<Border> borders;

 private:
  bool has(int x, int y) const {
    return unsigned(x) < canvas_width && unsigned(y) < canvas_height &&
           (region_[word_of(x, y)] & bit_of(x));
  }

  // Sets out down a pixel's left side, and keeps the region to the walker's left. Pixels that touch
  // at a corner belong together, as those of a thin slanting line do.
  void follow(Junction start) {
    Border border{turns.size(), 0, 0};
    Junction at = start, way{0, 1};
    do {
      if (way.y == 1) followed_[word_of(at.x, at.y)] |= bit_of(at.x);
      border.area += at.x * way.y;
      at = {at.x + way.x, at.y + way.y};
      const auto ahead = [&](int side) {
        return has(at.x + ((way.x + side * way.y) >> 1), at.y + ((way.y - side * way.x) >> 1));
      };
      if (ahead(-1))
        way = {-way.y, way.x};
      else if (!ahead(1))
        way = {way.y, -way.x};
      else
        continue;
      turns.push_back(at);
    } while (at != start || way.y != 1);
    border.end = turns.size();
    border.area = std::abs(border.area);
    if (border.area >= least_border_area)
      borders.push_back(border);
    else
      turns.resize(border.first);
  }

  const Plane& region_;
  Plane followed_{};  // pixels whose left sides are on a border found before
};

// A run of turns that one edge stands for, and the turn that lies farthest from that edge.
struct Stretch {
  double error = 0;  // squared
  std::size_t first, last, farthest;
  Junction end;  // the turn at `last`, which for a border's last stretch is the border's first

  Stretch(std::span<const Junction> turns, std::size_t from, std::size_t to, Junction to_turn)
      : first(from), last(to), farthest(from), end(to_turn) {
    const Junction start = turns[from];
    const std::int64_t dx = end.x - start.x, dy = end.y - start.y;
    const std::int64_t length = std::max<std::int64_t>(dx * dx + dy * dy, 1);
    std::int64_t worst = 0;
    for (std::size_t turn = from + 1; turn < to; ++turn) {
      const std::int64_t x = turns[turn].x - start.x, y = turns[turn].y - start.y;
      const std::int64_t along = x * dx + y * dy, across = x * dy - y * dx;
      const std::int64_t beyond = along - std::clamp<std::int64_t>(along, 0, length);
      const std::int64_t off = dx || dy ? across * across + beyond * beyond : x * x + y * y;
      if (off > worst) worst = off, farthest = turn;
    }
    error = double(worst) / double(length);
  }

  bool operator<(const Stretch& other) const {
    return std::pair(error, first) < std::pair(other.error, other.first);
  }
};

// Douglas-Peucker on all borders at once, always splitting the worst stretch.
std::vector<bool> turns_to_keep(std::span<const Junction> turns, std::span<const Border> borders,
                                std::size_t points) {
  std::vector<bool> kept(turns.size());
  std::priority_queue<Stretch> stretches;
  for (const Border& border : borders) {
    kept[border.first] = true;
    stretches.emplace(turns, border.first, border.end, turns[border.first]);
  }
  constexpr double close_enough = 0.9;
  while (stretches.size() < points && !stretches.empty() && stretches.top().error > close_enough) {
    const Stretch worst = stretches.top();
    stretches.pop();
    kept[worst.farthest] = true;
    stretches.emplace(turns, worst.first, worst.farthest, turns[worst.farthest]);
    stretches.emplace(turns, worst.farthest, worst.last, worst.end);
  }
  return kept;
}

}  // namespace

Rings largest_contours(const Plane& region, std::size_t rings, std::size_t points) {
  BorderFinder found(region);
  std::vector<Border>& borders = found.borders;
  const auto larger = [](const Border& a, const Border& b) {
    return std::pair(a.area, a.first) > std::pair(b.area, b.first);
  };
  rings = std::min(rings, borders.size());
  std::partial_sort(borders.begin(), borders.begin() + rings, borders.end(), larger);
  borders.resize(rings);
  const std::vector<bool> kept = turns_to_keep(found.turns, borders, points);
  Rings contours;
  for (const Border& border : borders) {
    Ring ring;
    for (std::size_t turn = border.first; turn < border.end; ++turn) {
      const auto [x, y] = found.turns[turn];
      if (kept[turn]) ring.push_back({std::min(x / 2, 255), std::min(y, 255)});
    }
    if (ring.size() >= 3) contours.push_back(std::move(ring));
  }
  return contours;
}

Plane window_around(const Plane& pixels, int nth, int radius) {
  int word = 0;
  while ((nth -= std::popcount(pixels[word])) >= 0) ++word;
  const int x = word % row_words * 64 + std::countr_zero(pixels[word]), y = word / row_words;
  std::array<Word, row_words> stripe{};
  for (int column = std::max(x - radius, 0); column < std::min(x + radius, canvas_width); ++column)
    stripe[word_of(column, 0)] |= bit_of(column);
  Plane window{};
  for (int row = std::max(y - radius, 0); row < std::min(y + radius, canvas_height); ++row)
    std::ranges::copy(stripe, &window[word_of(0, row)]);
  return window;
}

void spread(Plane& region, const Plane& barrier, int steps) {
  while (steps-- > 0) {
    const Plane before = region;
    for (int word = 0; word < plane_words; ++word) {
      Word grown = before[word] << 1 | before[word] >> 1;
      if (word % row_words > 0) grown |= before[word - 1] >> 63;
      if (word % row_words < row_words - 1) grown |= before[word + 1] << 63;
      if (word >= row_words) grown |= before[word - row_words];
      if (word < plane_words - row_words) grown |= before[word + row_words];
      region[word] |= grown & ~barrier[word];
    }
  }
}

}  // namespace bsx::fit
