// The demo's map objects.
#include "bsx/art/read_picture.h"
#include "bsx/model/solid.h"
#include "tests/model/models.h"

namespace bsx::test {
namespace {

// For the columns 5 to 11, whether a figure can walk from front to back past the model at (8, 4).
std::string ways_past(const std::string& file, std::string_view state) {
  const Picture picture = read_picture(demo_model(file)).record.picture;
  const Solid solid(picture.shown(state).second.solids, *picture.bounds);
  std::string ways;
  for (std::uint8_t x = 5; x <= 11; ++x)
    ways += Solid::figure().enters({x, 0}, {x, 7}, solid, {8, 4}) ? '#' : '.';
  return ways;
}

// The polygons are left out: they may change with the tracer and still be right.
Picture without_graphics(Picture picture) {
  for (auto& [name, state] : picture.states)
    for (Frame& frame : state.frames) frame.graphic = {};
  return picture;
}

TEST(DemoModels, BlockWhereTheySeemTo) {
  EXPECT_EQ(ways_past("rug.bsx", "default"), ".......");
  EXPECT_EQ(ways_past("table.bsx", "default"), "..###..");
  EXPECT_EQ(ways_past("gate.bsx", "default"), ".#####.");
  EXPECT_EQ(ways_past("gate.bsx", "open"), ".#...#.");
}

TEST(DemoModels, TheConvertedFilesAreUpToDate) {
  for (const std::string name : {"rug", "table", "gate"}) {
    const Reading source = read_picture(demo_model(name + ".xml"));
    EXPECT_THAT(source.notes, testing::IsEmpty());
    EXPECT_EQ(without_graphics(source.record.picture),
              without_graphics(read_picture(demo_model(name + ".bsx")).record.picture))
        << "run: bsx convert " << name << ".xml " << name << ".bsx";
  }
}

}  // namespace
}  // namespace bsx::test
