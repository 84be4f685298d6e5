#include "bsx/art/fit/stack.h"

#include <algorithm>

namespace bsx::fit {
namespace {

constexpr int gap_cost = 3, early_spill_cost = 30;

Point point_of(Vertex vertex) {
  return {static_cast<std::uint8_t>(vertex.x), static_cast<std::uint8_t>(255 - vertex.y)};
}

// Strings each further ring to the nearest point so far. The shorter the string, the less shows of
// it on a client that draws edges as well as insides.
std::vector<Point> strung_together(const Rings& rings) {
  Ring path = rings[0];
  for (Ring ring : std::span(rings).subspan(1)) {
    std::tuple<int, std::size_t, std::size_t> nearest{1 << 30, 0, 0};
    for (std::size_t i = 0; i < path.size(); ++i)
      for (std::size_t j = 0; j < ring.size(); ++j)
        nearest = std::min(nearest, {squared_distance(path[i], ring[j]), i, j});
    const auto [distance, from, to] = nearest;
    std::rotate(ring.begin(), ring.begin() + to, ring.end());
    ring.insert(ring.end(), {ring[0], path[from]});
    path.insert(path.begin() + from + 1, ring.begin(), ring.end());
  }
  std::vector<Point> points(path.size());
  std::ranges::transform(path, points.begin(), point_of);
  return points;
}

}  // namespace

Stack::Stack(const Raster& target) {
  std::array<int, unpainted + 1> counts{};
  // No polygon reaches the last row or the last two columns.
  for (int y = 0; y < 255; ++y)
    for (int x = 0; x < 2 * 255; ++x) target_[target.at(x, y)][word_of(x, y)] |= bit_of(x);
  std::ranges::transform(target_, counts.begin(), count);
  if (counts[unpainted] > 0) {
    field_.gap_cost = gap_cost;
    field_.spill_cost = early_spill_cost;
  } else {
    backdrop_ = std::ranges::max_element(counts) - counts.begin();
  }
  for (Colour colour = 0; colour < unpainted; ++colour)
    for (int word = 0; word < plane_words; ++word) opaque_[word] |= target_[colour][word];
}

int Stack::capacity() const { return int{max_polygons} - (backdrop_ == unpainted ? 0 : 1); }

std::unique_ptr<Layer> Stack::make_layer(Colour colour, Rings rings) {
  auto layer = std::make_unique<Layer>();
  field_.fill(rings, layer->inside);
  int top = canvas_height, bottom = 0;
  for (const Ring& ring : rings)
    for (const Vertex vertex : ring)
      top = std::min(top, vertex.y), bottom = std::max(bottom, vertex.y);
  layer->colour = colour;
  layer->rings = std::move(rings);
  layer->first_word = word_of(0, top);
  layer->end_word = word_of(0, bottom);
  return layer;
}

void Stack::insert(int depth, std::unique_ptr<Layer> layer) {
  layers_.insert(layers_.begin() + depth, std::move(layer));
}

std::unique_ptr<Layer> Stack::take(int depth) {
  std::unique_ptr<Layer> layer = std::move(layers_[depth]);
  layers_.erase(layers_.begin() + depth);
  return layer;
}

void Stack::paint(const Layer& layer, Plane& right) const {
  const Plane& wanted = target_[layer.colour];
  for (int word = layer.first_word; word < layer.end_word; ++word)
    right[word] ^= (right[word] ^ wanted[word]) & layer.inside[word];
}

Plane Stack::right_below(int depth) const {
  Plane right = target_[backdrop_];
  for (int below = 0; below < depth; ++below) paint(*layers_[below], right);
  return right;
}

Plane Stack::covered(int first_depth, int end_depth) const {
  Plane plane{};
  for (int depth = first_depth; depth < end_depth; ++depth) {
    const Layer& layer = *layers_[depth];
    for (int word = layer.first_word; word < layer.end_word; ++word)
      plane[word] |= layer.inside[word];
  }
  return plane;
}

Field& Stack::field(Colour colour, int depth) {
  const Plane right = right_below(depth), hidden = covered(depth, size());
  const Plane& wanted = target_[colour];
  for (int word = 0; word < plane_words; ++word) {
    field_.colour.gain[word] = wanted[word] & ~right[word] & ~hidden[word];
    field_.colour.loss[word] = right[word] & ~wanted[word] & ~hidden[word];
  }
  if (field_.has_silhouette()) {
    const Plane below = covered(0, depth);
    for (int word = 0; word < plane_words; ++word)
      field_.gaps.gain[word] = opaque_[word] & ~below[word] & ~hidden[word];
    // Each layer pays for its own overspill, or two that share it would both stay there.
    field_.spills.loss = target_[unpainted];
    field_.spills.gain = field_.gaps.loss = {};
  }
  return field_;
}

Plane Stack::missing(Colour colour) const {
  Plane plane = right_below(size());
  for (int word = 0; word < plane_words; ++word) plane[word] = target_[colour][word] & ~plane[word];
  return plane;
}

std::array<int, palette.size()> Stack::missing_counts() const {
  const Plane right = right_below(size());
  std::array<int, palette.size()> counts{};
  for (int word = 0; word < plane_words; ++word)
    if (opaque_[word] & ~right[word])
      for (std::size_t colour = 0; colour < counts.size(); ++colour)
        counts[colour] += std::popcount(target_[colour][word] & ~right[word]);
  return counts;
}

std::vector<int> Stack::worths() const {
  std::vector<int> worths(size());
  std::vector<Plane> showing(size());
  Plane hidden{};
  for (int depth = size() - 1; depth >= 0; --depth) {
    const Layer& layer = *layers_[depth];
    for (int word = layer.first_word; word < layer.end_word; ++word) {
      showing[depth][word] = layer.inside[word] & ~hidden[word];
      hidden[word] |= layer.inside[word];
    }
  }
  Plane right = target_[backdrop_], painted{};
  for (int depth = 0; depth < size(); ++depth) {
    const Layer& layer = *layers_[depth];
    for (int word = layer.first_word; word < layer.end_word; ++word) {
      const Word shown = showing[depth][word];
      worths[depth] +=
          std::popcount(shown & target_[layer.colour][word]) - std::popcount(shown & right[word]);
      if (field_.has_silhouette())
        worths[depth] += field_.gap_cost * std::popcount(shown & opaque_[word] & ~painted[word]) -
                         field_.spill_cost * std::popcount(shown & ~opaque_[word]);
      painted[word] |= layer.inside[word];
    }
    paint(layer, right);
  }
  return worths;
}

std::pair<int, int> Stack::best_depths(const Layer& layer) const {
  Plane showing = layer.inside;
  std::pair depths{size(), size()};
  int gain = 0, best = 0;
  for (int depth = size() - 1; depth >= 0; --depth) {
    const Layer& other = *layers_[depth];
    const int end = std::min(layer.end_word, other.end_word);
    for (int word = std::max(layer.first_word, other.first_word); word < end; ++word) {
      const Word lost = showing[word] & other.inside[word];
      gain += std::popcount(lost & target_[other.colour][word]) -
              std::popcount(lost & target_[layer.colour][word]);
      showing[word] ^= lost;
    }
    if (gain > best) best = gain, depths.second = depth;
    if (gain == best) depths.first = depth;
  }
  return depths;
}

int Stack::lowest_showing(Plane pixels, int percent) const {
  int spare = count(pixels) * (100 - percent) / 100;
  for (int depth = size(); depth > 0; --depth) {
    const Layer& layer = *layers_[depth - 1];
    for (int word = layer.first_word; word < layer.end_word; ++word) {
      spare -= std::popcount(pixels[word] & layer.inside[word]);
      pixels[word] &= ~layer.inside[word];
    }
    if (spare < 0) return depth;
  }
  return 0;
}

Graphic Stack::graphic() const {
  std::vector<Polygon> polygons;
  if (backdrop_ != unpainted) polygons = Graphic::filled(backdrop_).polygons();
  for (const auto& layer : layers_)
    polygons.push_back({layer->colour, strung_together(layer->rings)});
  return Graphic::encode(polygons);
}

}  // namespace bsx::fit
