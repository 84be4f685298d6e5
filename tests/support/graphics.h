// Graphics for tests, as hex. Each number below 65,536 gives another one.
#pragma once

#include <string>
#include <vector>

#include "tests/support/painting.h"

namespace bsx::test {

// Covers the canvas.
std::string scene_graphic(int number);
// Small, and stands on the foot.
std::string object_graphic(int number);
// 32 polygons of 32 points, which leave part of the canvas bare.
std::string full_graphic(int number);

// What the module paints for darkness, and for a room without a picture.
inline const std::string black_scene = "0104000000FF00FFFF00FF";
inline const std::string backdrop_scene = "0104070000FF00FFFF00FF";
// What it sends for a scene that does not cover the canvas.
std::string over_backdrop(const std::string& graphic);

// Short ways to write a painting of the numbered graphics.
inline Figure figure(int number, int x, int y) { return {object_graphic(number), x, y}; }
inline Painting showing(int scene, std::vector<Figure> objects = {}) {
  return Painting::of(scene_graphic(scene), std::move(objects));
}

}  // namespace bsx::test
