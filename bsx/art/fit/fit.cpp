#include "bsx/art/fit/fit.h"

#include <algorithm>
#include <random>

#include "bsx/art/fit/contour.h"
#include "bsx/art/fit/outline.h"
#include "bsx/art/fit/stack.h"

namespace bsx::fit {
namespace {

struct Proposal {
  Colour colour = 0;
  int depth = 0;
  Rings rings;
  int worth = 0;
};

Rings seeds(const Field& field, int reach, int rings, int points) {
  Plane region = field.colour.gain;
  if (field.has_silhouette)
    for (int word = 0; word < plane_words; ++word) region[word] |= field.silhouette.gain[word];
  spread(region, field.colour.loss, reach);
  return largest_contours(region, rings, points);
}

class Search {
 public:
  explicit Search(const Raster& target) : stack_(target) { hopes_.fill(1 << 30); }

  Graphic run() {
    while (stack_.size() < stack_.capacity() && add_layer())
      if (stack_.size() % 8 == 0) refine_all();
    refine_all();
    for (int round = 0; round < 3; ++round) {
      for (int more = 0; more < 3; ++more) add_layer();
      refine_all();
      while (stack_.size() > stack_.capacity()) drop_weakest();
    }
    refine_all();
    return stack_.graphic();
  }

 private:
  // The lowest depth at which that share of the pixels is not hidden.
  int lowest_showing(Plane pixels, int percent) const {
    int spare = count(pixels) * (100 - percent) / 100;
    for (int depth = stack_.size(); depth > 0; --depth) {
      const Layer& layer = stack_[depth - 1];
      for (int word = layer.first_word; word < layer.end_word; ++word) {
        spare -= std::popcount(pixels[word] & layer.inside[word]);
        pixels[word] &= ~layer.inside[word];
      }
      if (spare < 0) return depth;
    }
    return 0;
  }

  Proposal propose(Colour colour, int depth, int reach) {
    Field& field = stack_.field(colour, depth);
    Outline outline(field);
    outline.add(seeds(field, reach, 8, 64));
    if (0) outline.settle();
    if (1) outline.join_rings();
    outline.prune();
    outline.settle();
    return {colour, depth, outline.rings(), outline.worth()};
  }

  Proposal propose(Colour colour) {
    const Plane missing = stack_.missing(colour);
    Proposal best;
    int previous = -1;
    for (int tries = 0; tries < 2; ++tries) {
      const int depth = lowest_showing(missing, tries == 0 ? 95 : 30 + random_() % 50);
      const int reach = 0 + random_() % 4;
      if (depth == previous && 0) continue;
      previous = depth;
      Proposal proposal = propose(colour, depth, reach);
      if (proposal.worth > best.worth) best = std::move(proposal);
    }
    return best;
  }

  bool add_layer() {
    const auto missing = stack_.missing_counts();
    for (std::size_t colour = 0; colour < hopes_.size(); ++colour)
      hopes_[colour] = std::min(hopes_[colour] + hopes_[colour] * 3 / 100 + 1,
                                missing[colour] * (stack_.capacity() == 32 ? 3 : 1));
    Proposal best;
    for (auto hopes = hopes_;;) {
      const auto colour = static_cast<Colour>(std::ranges::max_element(hopes) - hopes.begin());
      if (hopes[colour] * 90 / 100 <= best.worth) break;
      Proposal proposal = propose(colour);
      hopes[colour] = 0;
      hopes_[colour] = proposal.worth;
      if (proposal.worth > best.worth) best = std::move(proposal);
    }
    if (best.worth == 0) return false;
    stack_.insert(best.depth, stack_.make_layer(best.colour, std::move(best.rings)));
    if (1) refine(best.depth);
    return true;
  }

  void refine(int depth) {
    const auto layer = stack_.take(depth);
    if (1) {
      const auto [lowest, highest] = stack_.best_depths(*layer);
      depth = 1 == 1   ? lowest
              : 1 == 2 ? std::clamp(depth, lowest, highest)
                       : lowest + random_() % (highest - lowest + 1);
    }
    Field& field = stack_.field(layer->colour, depth);
    Outline outline(field);
    outline.add(layer->rings);
    outline.settle();
    outline.prune();
    outline.attempt([&] {
      if (1) outline.join_rings();
      outline.split_edges();
    });
    if (2)
      outline.attempt([&] {
        outline.add(largest_contours(field.colour.gain, 2, 16));
        outline.settle();
        if (1) outline.join_rings();
      });
    if (outline.worth() > 0)
      stack_.insert(depth, stack_.make_layer(layer->colour, outline.rings()));
  }

  void refine_all() {
    std::vector<const Layer*> order;
    for (int depth = 0; depth < stack_.size(); ++depth) order.push_back(&stack_[depth]);
    if (1) std::ranges::reverse(order);
    for (const Layer* layer : order) {
      int depth = 0;
      while (&stack_[depth] != layer) ++depth;
      refine(depth);
    }
  }

  void drop_weakest() {
    const std::vector<int> worths = stack_.worths();
    stack_.take(static_cast<int>(std::ranges::min_element(worths) - worths.begin()));
  }

  Stack stack_;
  std::array<int, palette.size()> hopes_;
  std::minstd_rand random_;
};

}  // namespace
}  // namespace bsx::fit

namespace bsx {

Graphic fit_polygons(const Raster& target) { return std::make_unique<fit::Search>(target)->run(); }

}  // namespace bsx
