#include "bsx/art/fit/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace bsx::fit {
namespace {

// Each ring after the first repeats two points: to get there, and to get back.
constexpr int points_to_string = 2;

constexpr double slide_pixels = 4;
constexpr int long_edge_pixels = 20;  // a longer edge is tried in three places, not one
constexpr int join_pixels = 60;       // rings farther apart are not tried

// A whole ring is given up sooner than its points' worth says, since a later polygon can take it
// over, while a blunted outline leaves slivers that are dear to mend.
constexpr int blunting_penalty = 3;

// A step of about `pixels` along `way`.
Vertex step_along(Vertex way, double pixels) {
  const double share = pixels / std::sqrt(std::max(squared_distance(way, {}), 1));
  return {static_cast<int>(std::lround(way.x * share)),
          static_cast<int>(std::lround(way.y * share))};
}

}  // namespace

Ring Outline::Chain::ring() const {
  Ring ring;
  ring.reserve(knots.size());
  for (const Knot& knot : knots) ring.push_back(knot.at);
  return ring;
}

void Outline::Chain::disturb(int first, int last) {
  for (int index = first; index <= last; ++index) (*this)[index] = {(*this)[index].at};
}

Rings Outline::rings() const {
  Rings rings;
  for (const Chain& chain : chains_) rings.push_back(chain.ring());
  return rings;
}

int Outline::points() const {
  int points = -points_to_string;
  for (const Chain& chain : chains_) points += chain.size() + points_to_string;
  return points;
}

void Outline::flip(std::span<const Vertex> loop, int gain) {
  field_.flip(loop);
  worth_ += gain;
}

void Outline::restore(const std::vector<Chain>& chains, int worth) {
  for (const Chain& chain : chains_) field_.flip(chain.ring());
  chains_ = chains;
  for (const Chain& chain : chains_) field_.flip(chain.ring());
  worth_ = worth;
}

void Outline::add(const Rings& rings) {
  for (const Ring& ring : rings) {
    flip(ring, field_.gain(ring));
    Chain& chain = chains_.emplace_back();
    for (const Vertex vertex : ring) chain.knots.push_back({vertex});
  }
}

bool Outline::move_knot(Chain& chain, int index, Vertex step) {
  const Vertex from = chain[index].at, to = from + step;
  if (to == from || !to.on_canvas()) return false;
  const std::array swept{chain[index - 1].at, from, chain[index + 1].at, to};
  const int gain = field_.gain(swept);
  if (gain <= 0) return false;
  flip(swept, gain);
  chain[index].at = to;
  chain.disturb(index - 1, index + 1);
  return true;
}

void Outline::settle_knot(Chain& chain, int index) {
  chain[index].settled = true;
  const auto push = [&](Vertex step) {
    if (!move_knot(chain, index, step)) return false;
    while (move_knot(chain, index, step)) step = step + step;
    return true;
  };
  const auto push_either_way = [&](Vertex step) { return push(step) || push(Vertex{} - step); };
  push_either_way({0, 1});
  push_either_way({1, 0});
  if (!chain[index].settled) return;
  if (push_either_way({1, 1}) || push_either_way({1, -1})) return;
  // Sliding along one edge changes only the other, so it gets out of where both hold the point.
  for (const int side : {-1, 1})
    if (push_either_way(step_along(chain[index + side].at - chain[index].at, slide_pixels))) return;
}

void Outline::settle() {
  for (bool moving = true; moving;) {
    moving = false;
    for (Chain& chain : chains_) {
      for (int index = 0; index < chain.size(); ++index) {
        if (chain[index].settled) continue;
        settle_knot(chain, index);
        moving = true;
      }
    }
  }
}

int Outline::knot_worth(Chain& chain, int index) {
  Knot& knot = chain[index];
  if (knot.worth == unknown)
    knot.worth = -field_.gain(std::array{chain[index - 1].at, knot.at, chain[index + 1].at});
  return knot.worth;
}

int Outline::chain_worth(Chain& chain) {
  if (chain.worth == unknown) chain.worth = -field_.gain(chain.ring());
  return chain.worth;
}

Outline::Weakest Outline::weakest_knot() {
  Weakest weakest;
  for (Chain& chain : chains_)
    for (int index = 0; index < chain.size() && chain.size() > 3; ++index)
      if (const int worth = knot_worth(chain, index); !weakest.chain || worth < weakest.worth)
        weakest = {&chain, index, worth};
  return weakest;
}

void Outline::drop_knot(Chain& chain, int index) {
  const std::array corner{chain[index - 1].at, chain[index].at, chain[index + 1].at};
  const int gain = field_.gain(corner);
  flip(corner, gain);
  if (chain.worth != unknown) chain.worth += gain;
  chain.disturb(index - 1, index + 1);
  chain.knots.erase(chain.knots.begin() + index);
}

void Outline::drop_chain(Chain& chain) {
  const Ring ring = chain.ring();
  flip(ring, field_.gain(ring));
  chains_.erase(chains_.begin() + (&chain - chains_.data()));
  for (Chain& other : chains_) other.worth = unknown;
}

void Outline::prune() {
  for (Chain& chain : chains_) chain.worth = unknown;
  const auto worth_a_point = [&](Chain& chain) {
    return double(chain_worth(chain)) / (chain.size() + points_to_string);
  };
  while (!chains_.empty()) {
    Chain& ring = *std::ranges::min_element(chains_, {}, worth_a_point);
    const Weakest knot = weakest_knot();
    const bool over = points() > static_cast<int>(max_points);
    const bool idle_knot = knot.chain && knot.worth <= 0;
    const bool idle_ring = chain_worth(ring) <= 0;
    if (!over && !idle_knot && !idle_ring) return;
    const bool ring_is_cheaper =
        !knot.chain || (chains_.size() > 1 && worth_a_point(ring) < blunting_penalty * knot.worth);
    if (!idle_knot && (idle_ring || ring_is_cheaper))
      drop_chain(ring);
    else
      drop_knot(*knot.chain, knot.index);
  }
}

void Outline::split_edge(Chain& chain, int index, int price) {
  const Vertex from = chain[index].at, to = chain[index + 1].at, way = to - from;
  const Vertex across{way.y, -4 * way.x};  // at a right angle on the screen
  const int parts = squared_distance(from, to) > long_edge_pixels * long_edge_pixels ? 4 : 2;
  int best = price;
  Vertex chosen;
  for (int part = 1; part < parts; ++part) {
    const Vertex on_edge = from + Vertex{way.x * part / parts, way.y * part / parts};
    for (const double pixels : {-1.5, 1.5, -4.0, 4.0}) {
      const Vertex at = on_edge + step_along(across, pixels);
      if (!at.on_canvas()) continue;
      if (const int gain = field_.gain(std::array{from, at, to}); gain > best)
        best = gain, chosen = at;
    }
  }
  if (best == price) return;
  flip(std::array{from, chosen, to}, best);
  chain.knots.insert(chain.knots.begin() + index + 1, {chosen});
  chain.disturb(index, index + 2);
}

void Outline::split_edges() {
  // Half, because a new point gains more once it has settled.
  const int price = points() < static_cast<int>(max_points) ? 0 : weakest_knot().worth / 2;
  for (Chain& chain : chains_)
    for (int index = chain.size() - 1; index >= 0; --index) split_edge(chain, index, price);
  settle();
}

// Cuts an edge of each, near where they are closest, and ties the loose ends across.
bool Outline::join(Chain& one, Chain& other) {
  int near = 0, other_near = 0, least = std::numeric_limits<int>::max();
  for (int i = 0; i < one.size(); ++i)
    for (int j = 0; j < other.size(); ++j)
      if (const int distance = squared_distance(one[i].at, other[j].at); distance < least)
        least = distance, near = i, other_near = j;
  if (least > join_pixels * join_pixels) return false;
  int best = -points_to_string * weakest_knot().worth - 1;
  std::optional<std::array<int, 3>> chosen;
  const auto gap = [&](int i, int j, int way) {
    return std::array{one[i].at, other[j].at, other[j - way].at, one[i + 1].at};
  };
  for (const int i : {near - 1, near})
    for (const int way : {-1, 1})
      for (const int j : {other_near, other_near + way})
        if (const int gain = field_.gain(gap(i, j, way)); gain > best)
          best = gain, chosen = {i, j, way};
  if (!chosen) return false;
  const auto [i, j, way] = *chosen;
  flip(gap(i, j, way), best);
  std::vector<Knot> detour;
  detour.reserve(other.size());
  for (int step = 0; step < other.size(); ++step)
    detour.push_back(other[(j + way * step) % other.size()]);
  one.knots.insert(one.knots.begin() + (i + 1), detour.begin(), detour.end());
  one.disturb(i, i + 1);
  one.disturb(i + other.size(), i + other.size() + 1);
  return true;
}

void Outline::join_rings() {
  for (std::size_t one = 0; one < chains_.size(); ++one)
    for (std::size_t other = chains_.size() - 1; other > one; --other)
      if (join(chains_[one], chains_[other])) chains_.erase(chains_.begin() + other);
}

}  // namespace bsx::fit
