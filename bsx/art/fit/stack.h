// The polygons found so far, from the bottom up, held against the pixels that they should give.
#pragma once

#include <memory>

#include "bsx/art/fit/field.h"

namespace bsx::fit {

struct Layer {
  Colour colour = 0;
  Rings rings;
  Plane inside{};
  int first_word = 0, end_word = 0;  // `inside` is clear outside these
};

class Stack {
 public:
  // A target with no unpainted pixel is a scene, and gets a backdrop below all the layers.
  explicit Stack(const Raster& target);

  int size() const { return static_cast<int>(layers_.size()); }
  // How many layers the format has room for.
  int capacity() const;
  const Layer& operator[](int depth) const { return *layers_[depth]; }

  std::unique_ptr<Layer> make_layer(Colour colour, Rings rings);
  void insert(int depth, std::unique_ptr<Layer> layer);
  std::unique_ptr<Layer> take(int depth);

  // At first a spill costs far more than a gap, because later layers can mend only the gap.
  void weigh_spills_as_gaps() { field_.spill_cost = field_.gap_cost; }

  // For a new layer at that depth. It holds until the next call.
  Field& field(Colour colour, int depth);

  // The pixels that should have this colour and do not.
  Plane missing(Colour colour) const;
  std::array<int, palette.size()> missing_counts() const;
  // How many pixels should be painted.
  int area() const { return count(opaque_); }
  int most_a_pixel_gains() const { return 1 + field_.gap_cost; }
  // What each layer gains over being left out.
  std::vector<int> worths() const;
  // The lowest and the highest depth at which a layer from outside the stack would do most good.
  std::pair<int, int> best_depths(const Layer& layer) const;
  // The lowest depth at which that share of the pixels is not hidden by layers above.
  int lowest_showing(Plane pixels, int percent) const;

  Graphic graphic() const;

 private:
  // The pixels that the layers below `depth` get right.
  Plane right_below(int depth) const;
  void paint(const Layer& layer, Plane& right) const;
  Plane covered(int first_depth, int end_depth) const;

  std::array<Plane, unpainted + 1> target_{};  // by colour
  Plane opaque_{};
  Colour backdrop_ = unpainted;
  std::vector<std::unique_ptr<Layer>> layers_;
  Field field_;
};

}  // namespace bsx::fit
