// One polygon being shaped on its field: points are moved, added and dropped, and rings joined, for
// as long as that gains. The field always has the polygon flipped into it.
#pragma once

#include "bsx/art/fit/field.h"

namespace bsx::fit {

class Outline {
 public:
  explicit Outline(Field& field) : field_(field) {}

  // What the polygon gains over having none.
  int worth() const { return worth_; }
  Rings rings() const;

  void add(const Rings& rings);
  // Drops what is worth least until the format can hold the rest.
  void prune();
  // Moves each point for as long as that gains.
  void settle();
  // Splits each edge where that gains more than the least useful point is worth.
  void split_edges();
  // Makes one ring of two where that is nearly free, which saves the points that string them.
  void join_rings();

  // Runs `change`, prunes and settles, and undoes it all unless that has gained.
  template <typename Change>
  void attempt(Change change) {
    const auto before = chains_;
    const int worth_before = worth_;
    change();
    prune();
    settle();
    if (worth_ < worth_before) restore(before, worth_before);
  }

 private:
  static constexpr int unknown = -1'000'000;

  struct Knot {
    Vertex at;
    bool settled = false;
    int worth = unknown;  // what dropping it would lose
  };

  // A ring, with what is known of it.
  struct Chain {
    std::vector<Knot> knots;
    int worth = unknown;

    int size() const { return static_cast<int>(knots.size()); }
    // The index may be up to one turn out of range.
    Knot& operator[](int index) {
      return knots[index < 0 ? index + size() : index >= size() ? index - size() : index];
    }
    Ring ring() const;
    // Forgets what is known of those knots.
    void disturb(int first, int last);
  };

  struct Weakest {
    Chain* chain = nullptr;  // none where all rings are triangles
    int index = 0, worth = 0;
  };

  int points() const;
  void flip(std::span<const Vertex> loop, int gain);
  void restore(const std::vector<Chain>& chains, int worth);

  bool move_knot(Chain& chain, int index, Vertex step);
  void settle_knot(Chain& chain, int index);

  int knot_worth(Chain& chain, int index);
  int chain_worth(Chain& chain);
  Weakest weakest_knot();
  void drop_knot(Chain& chain, int index);
  void drop_chain(Chain& chain);
  void split_edge(Chain& chain, int index, int price);
  bool join(Chain& one, Chain& other);

  Field& field_;
  std::vector<Chain> chains_;
  int worth_ = 0;
};

}  // namespace bsx::fit
