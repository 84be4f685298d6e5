#include "tests/support/painting.h"

#include <algorithm>
#include <ostream>

namespace bsx::test {

Painting Painting::of(std::string scene, std::vector<Figure> objects) {
  std::ranges::sort(objects);
  return {std::move(scene), std::move(objects)};
}

std::ostream& operator<<(std::ostream& out, const Figure& figure) {
  return out << figure.graphic << " at " << figure.x << "," << figure.y;
}

std::ostream& operator<<(std::ostream& out, const Painting& painting) {
  out << "scene " << (painting.scene.empty() ? "(none)" : painting.scene);
  if (painting.shows_through) out << ", an earlier picture shows through";
  if (painting.incomplete) out << ", incomplete";
  for (const Figure& figure : painting.objects) out << "\n  " << figure;
  return out << "\n";
}

}  // namespace bsx::test
