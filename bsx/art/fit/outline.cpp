#include "bsx/art/fit/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bsx::fit {
namespace {

// Each ring after the first repeats two points: to get there, and to get back.
constexpr int points_to_string = 2;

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

bool Outline::flip_if_gaining(std::span<const Vertex> loop) {
  const int gain = field_.gain(loop);
  if (gain > 0) flip(loop, gain);
  return gain > 0;
}

void Outline::restore(const std::vector<Chain>& chains, int worth) {
  for (const Chain& chain : chains_) field_.flip(chain.ring());
  chains_ = chains;
  for (const Chain& chain : chains_) field_.flip(chain.ring());
  worth_ = worth;
}

void Outline::add(const Rings& rings, bool settled) {
  for (const Ring& ring : rings) {
    flip(ring, field_.gain(ring));
    Chain& chain = chains_.emplace_back();
    for (const Vertex vertex : ring) chain.knots.push_back({vertex, settled});
  }
}

bool Outline::move_knot(Chain& chain, int index, Vertex step) {
  const Vertex from = chain[index].at, to = from + step;
  if (to == from || !to.on_canvas()) return false;
  if (!flip_if_gaining(std::array{chain[index - 1].at, from, chain[index + 1].at, to}))
    return false;
  chain[index].at = to;
  chain.disturb(index - 1, index + 1);
  return true;
}

bool Outline::move_edge(Chain& chain, int index, Vertex step) {
  const Vertex a = chain[index].at, b = chain[index + 1].at;
  if (!(a + step).on_canvas() || !(b + step).on_canvas()) return false;
  if (!flip_if_gaining(
          std::array{chain[index - 1].at, a, b, chain[index + 2].at, b + step, a + step}))
    return false;
  chain[index].at = a + step;
  chain[index + 1].at = b + step;
  chain.disturb(index - 1, index + 2);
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
  if (1 && (push_either_way({1, 1}) || push_either_way({1, -1}))) return;
  // Sliding along one edge changes only the other, so it gets out of where both hold the point.
  if (5)
    for (const int side : {-1, 1})
      if (push_either_way(step_along(chain[index + side].at - chain[index].at, 5))) return;
  if (!1) return;
  const Vertex way = chain[index + 1].at - chain[index].at;
  const Vertex across = 2 * std::abs(way.x) > std::abs(way.y) ? Vertex{0, 1} : Vertex{1, 0};
  if (!move_edge(chain, index, across)) move_edge(chain, index, Vertex{} - across);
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

// No chain where all are triangles.
std::pair<Outline::Chain*, int> Outline::cheapest_knot() {
  std::pair<Chain*, int> cheapest{nullptr, 0};
  int least = std::numeric_limits<int>::max();
  for (Chain& chain : chains_)
    for (int index = 0; index < chain.size() && chain.size() > 3; ++index)
      if (const int worth = knot_worth(chain, index); worth < least)
        least = worth, cheapest = {&chain, index};
  return cheapest;
}

void Outline::drop_knot(Chain& chain, int index) {
  const std::array corner{chain[index - 1].at, chain[index].at, chain[index + 1].at};
  const int gain = field_.gain(corner);
  flip(corner, gain);
  if (chain.worth != unknown) chain.worth += gain;
  chain.disturb(index - 1, index + 1);
  chain.knots.erase(chain.knots.begin() + index);
  if (-gain > 1 && points() < 40) {
    settle_knot(chain, index - 1);
    settle_knot(chain, index % chain.size());
  }
}

void Outline::drop_chain(Chain& chain) {
  const Ring ring = chain.ring();
  flip(ring, field_.gain(ring));
  chains_.erase(chains_.begin() + (&chain - chains_.data()));
  for (Chain& other : chains_) other.worth = unknown;
}

void Outline::prune() {
  for (Chain& chain : chains_) chain.worth = unknown;
  while (!chains_.empty()) {
    const auto worth_a_point = [&](Chain& chain) {
      return double(chain_worth(chain)) / (chain.size() + points_to_string);
    };
    Chain& weakest = *std::ranges::min_element(chains_, {}, worth_a_point);
    const auto [chain, index] = cheapest_knot();
    const double knot = chain ? knot_worth(*chain, index) : std::numeric_limits<double>::max();
    const bool over = points() > static_cast<int>(max_points);
    if (knot <= 0)
      drop_knot(*chain, index);
    else if (chain_worth(weakest) <= 0 &&
             (over || std::ranges::all_of(weakest.knots, &Knot::settled)))
      drop_chain(weakest);
    else if (!over)
      return;
    else if (chains_.size() > 1 && worth_a_point(weakest) * 10 < knot * 20)
      drop_chain(weakest);
    else
      drop_knot(*chain, index);
  }
}

void Outline::split_edges() {
  const auto [cheapest, cheapest_index] = cheapest_knot();
  const bool full = points() >= static_cast<int>(max_points) && cheapest;
  const int price = full ? knot_worth(*cheapest, cheapest_index) * 5 / 10 : 0;
  for (Chain& chain : chains_) {
    for (int index = chain.size() - 1; index >= 0; --index) {
      const Vertex from = chain[index].at, to = chain[index + 1].at, way = to - from;
      const Vertex normal{way.y, -4 * way.x};
      const int parts = squared_distance(from, to) > 400 ? 4 : 2;
      int best = price;
      Vertex chosen;
      for (int part = 1; part < parts; ++part) {
        const Vertex on_edge = from + Vertex{way.x * part / parts, way.y * part / parts};
        for (const double pixels : {-1.5, 1.5, -4.0, 4.0}) {
          const Vertex at = on_edge + step_along(normal, pixels);
          if (!at.on_canvas()) continue;
          if (const int gain = field_.gain(std::array{from, at, to}); gain > best)
            best = gain, chosen = at;
        }
      }
      if (best == price) continue;
      flip(std::array{from, chosen, to}, best);
      chain.knots.insert(chain.knots.begin() + index + 1, {chosen});
      chain.disturb(index, index + 2);
    }
  }
  settle();
}

// Cuts an edge of each, near where they are closest, and ties the loose ends across.
bool Outline::join(Chain& one, Chain& other) {
  int near = 0, other_near = 0, least = std::numeric_limits<int>::max();
  for (int i = 0; i < one.size(); ++i)
    for (int j = 0; j < other.size(); ++j)
      if (const int distance = squared_distance(one[i].at, other[j].at); distance < least)
        least = distance, near = i, other_near = j;
  if (least > 3600) return false;
  const auto [cheapest, cheapest_index] = cheapest_knot();
  int best = cheapest ? -knot_worth(*cheapest, cheapest_index) * 2 - 1 : -1;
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
