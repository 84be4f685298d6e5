#include "bsx/art/fit/fit.h"

#include <algorithm>
#include <random>

#include "bsx/art/fit/contour.h"
#include "bsx/art/fit/outline.h"
#include "bsx/art/fit/stack.h"

namespace bsx::fit {
namespace {

// How long the search is. More of it gains little.
constexpr int layers_between_refining = 8;
constexpr int exchange_rounds = 3, exchanged_layers = 3;
constexpr int window_tries = 10;

// The contours that a new polygon starts from, and those offered to one that is being refined.
constexpr std::size_t seed_rings = 8, seed_points = 96;
constexpr std::size_t extra_rings = 2, extra_points = 16;

struct Proposal {
  int worth = 0;
  Colour colour = 0;
  int depth = 0;
  Rings rings;

  void keep_better(Proposal other) {
    if (other.worth > worth) *this = std::move(other);
  }
};

class Search {
 public:
  explicit Search(const Raster& target) : stack_(target), trifle_(stack_.area() / 50'000) {
    hopes_.fill(canvas_width * canvas_height * stack_.most_a_pixel_gains());
  }

  Graphic run() {
    while (stack_.size() < stack_.capacity() && add_layer())
      if (stack_.size() % layers_between_refining == 0) refine_all();
    stack_.weigh_spills_as_gaps();
    refine_all();
    for (int round = 0; round < exchange_rounds && add_layer(); ++round) {
      for (int added = 1; added < exchanged_layers; ++added) add_layer();
      refine_all();
      while (stack_.size() > stack_.capacity()) drop_weakest();
    }
    refine_all();
    return stack_.graphic();
  }

 private:
  // Not a std distribution, whose results differ between libraries.
  int between(int least, int most) {
    return least + static_cast<int>(dice_() % (most - least + 1));
  }

  Proposal propose_at(Colour colour, int depth, const Plane* window = nullptr) {
    Field& field = stack_.field(colour, depth);
    Plane region = field.colour.gain;
    if (field.has_silhouette())
      for (int word = 0; word < plane_words; ++word) region[word] |= field.gaps.gain[word];
    if (window) keep_within(region, *window);
    // Over pixels that cost nothing, neighbouring patches run together and contours get simpler.
    spread(region, field.colour.loss, between(1, 4));
    Outline outline(field);
    outline.add(largest_contours(region, seed_rings, seed_points));
    outline.settle();
    outline.join_rings();
    outline.prune();
    outline.settle();
    return {outline.worth(), colour, depth, outline.rings()};
  }

  Proposal propose(Colour colour) {
    const Plane missing = stack_.missing(colour);
    Proposal best = propose_at(colour, stack_.lowest_showing(missing, 95));
    best.keep_better(propose_at(colour, stack_.lowest_showing(missing, between(10, 90))));
    // A web of lines has more holes than a polygon has points, and must be taken piece by piece.
    const int total = count(missing), poor = total * stack_.most_a_pixel_gains() / 10;
    for (int tries = 0; tries < window_tries && best.worth < poor >> tries; ++tries) {
      const int nth = between(0, total - 1);
      const Plane window = window_around(missing, nth, 6 + (between(34, 104) >> tries));
      Plane piece = missing;
      keep_within(piece, window);
      best.keep_better(propose_at(colour, stack_.lowest_showing(piece, between(30, 100)), &window));
    }
    return best;
  }

  // A colour is tried only while what it gained the last time could beat the best so far.
  bool add_layer() {
    const auto missing = stack_.missing_counts();
    for (std::size_t colour = 0; colour < hopes_.size(); ++colour)
      hopes_[colour] = std::min(hopes_[colour] + hopes_[colour] / 12 + 1,
                                missing[colour] * stack_.most_a_pixel_gains());
    Proposal best{trifle_};
    for (auto untried = hopes_;;) {
      const auto colour = static_cast<Colour>(std::ranges::max_element(untried) - untried.begin());
      if (untried[colour] - untried[colour] / 10 <= best.worth) break;
      Proposal proposal = propose(colour);
      untried[colour] = 0;
      hopes_[colour] = proposal.worth;
      best.keep_better(std::move(proposal));
    }
    if (best.rings.empty()) return false;
    stack_.insert(best.depth, stack_.make_layer(best.colour, std::move(best.rings)));
    return true;
  }

  void refine(const Layer& layer) {
    const auto [lowest, highest] = stack_.best_depths(layer);
    const int depth = between(lowest, highest);
    Field& field = stack_.field(layer.colour, depth);
    Outline outline(field);
    outline.add(layer.rings);
    outline.settle();
    outline.prune();
    outline.attempt([&] {
      outline.join_rings();
      outline.split_edges();
    });
    outline.attempt([&] {
      outline.add(largest_contours(field.colour.gain, extra_rings, extra_points));
      outline.settle();
      outline.join_rings();
    });
    if (outline.worth() > trifle_)
      stack_.insert(depth, stack_.make_layer(layer.colour, outline.rings()));
  }

  void refine_all() {
    std::vector<const Layer*> waiting(stack_.size());
    for (int depth = 0; depth < stack_.size(); ++depth) waiting[depth] = &stack_[depth];
    for (const Layer* layer : waiting) {
      int depth = 0;
      while (&stack_[depth] != layer) ++depth;
      refine(*stack_.take(depth));
    }
  }

  void drop_weakest() {
    const std::vector<int> worths = stack_.worths();
    stack_.take(static_cast<int>(std::ranges::min_element(worths) - worths.begin()));
  }

  Stack stack_;
  int trifle_;  // a polygon that gains no more than this is not worth sending
  std::array<int, palette.size()> hopes_{};
  std::minstd_rand dice_;
};

}  // namespace
}  // namespace bsx::fit

namespace bsx {

Graphic fit_polygons(const Raster& target) { return std::make_unique<fit::Search>(target)->run(); }

}  // namespace bsx
