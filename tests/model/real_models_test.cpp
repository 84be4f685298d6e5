// Adonthell's and Waste's Edge's models, against the tables that lie beside them.
#include <map>
#include <sstream>

#include "bsx/art/map_reader.h"
#include "bsx/art/map_sheet.h"
#include "bsx/art/map_sprites.h"
#include "bsx/art/read_picture.h"
#include "tests/model/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

using TableRow = std::map<std::string, std::string>;

std::string real_path(const std::string& file) { return shared_path("map-objects/" + file); }

std::vector<TableRow> table_rows(const std::string& file) {
  std::istringstream lines(read_file(real_path(file)));
  std::string head, line, name;
  std::getline(lines, head);
  std::vector<TableRow> rows;
  while (std::getline(lines, line)) {
    std::istringstream names(head), cells(line);
    for (TableRow& row = rows.emplace_back(); std::getline(names, name, '\t');)
      std::getline(cells, row[name], '\t');
  }
  return rows;
}

bool is_refused(const TableRow& row) { return row.at("height") == "NA" || row.at("height") == "0"; }

void expect_cells(const TableRow& row, const std::map<std::string, std::int64_t>& measured) {
  for (const auto& [column, value] : measured)
    EXPECT_EQ(std::to_string(value), row.at(column)) << column << " of " << row.at("file");
}

void expect_box(const TableRow& row, const Box& box) {
  const auto [length, width, height] = size_of(box);
  expect_cells(row, {{"length", length},
                     {"width", width},
                     {"height", height},
                     {"min_x", box.min.x},
                     {"min_y", box.min.y},
                     {"min_z", box.min.z}});
}

TEST(RealModels, TheDocumentedTileIs40By40By5) {
  BSX_NEEDS_SHARED_DATA();
  EXPECT_EQ(size_of(parse_map_object(read_file(real_path("documented.xml"))).bounds()),
            (Size{40, 40, 5}));
}

TEST(RealModels, MeasureAsExpectedOrAreRefused) {
  BSX_NEEDS_SHARED_DATA();
  const std::vector<TableRow> rows = table_rows("expected.tsv");
  ASSERT_EQ(rows.size(), 121U);
  for (const TableRow& row : rows) {
    const std::string text = read_file(real_path(row.at("file")));
    if (is_refused(row)) {
      EXPECT_THAT(error_from([&] { parse_map_object(text); }),
                  testing::HasSubstr(row.at("height") == "0" ? "zero height" : "no cubes"));
      continue;
    }
    const MapObject object = parse_map_object(text);
    const Size solid = object.solid_size();
    expect_box(row, object.bounds());
    expect_cells(row, {{"entities", object.entities.size()},
                       {"cubes", object.cube_count()},
                       {"state_names", object.states().size()},
                       {"solid_length", solid.length},
                       {"solid_width", solid.width},
                       {"solid_height", solid.height}});
  }
}

TEST(RealModels, EachShapeAndSpriteIsAsExpected) {
  BSX_NEEDS_SHARED_DATA();
  const std::vector<TableRow> rows = table_rows("states.tsv");
  ASSERT_EQ(rows.size(), 238U);
  for (const TableRow& row : rows) {
    if (row.at("height") == "0") continue;
    const std::string path = real_path(row.at("file"));
    const Entity entity =
        parse_map_object(read_file(path)).entities.at(std::stoi(row.at("entity")));
    const Shape& shape = entity.shapes.at(row.at("state"));
    std::vector<std::string> notes;
    SpriteShelf shelf(find_data_root(path), notes);
    const std::vector<Cel> cels = shelf.animation(entity.sprite, row.at("state"));
    expect_box(row, shape.box());
    expect_cells(row, {{"solid", shape.solid},
                       {"cubes", shape.cubes.size()},
                       {"sprite_left", sprite_corner(shape).left},
                       {"sprite_top", sprite_corner(shape).top},
                       {"frames", cels.size()}});
    EXPECT_EQ(entity.sprite.path, row.at("sprite"));
    EXPECT_EQ(notes.empty(), !cels.empty()) << path;
    if (!cels.empty())
      expect_cells(row, {{"png_w", cels[0].image->width}, {"png_h", cels[0].image->height}});
  }
}

TEST(RealModels, BecomePicturesThatSurviveTheirFile) {
  BSX_NEEDS_SHARED_DATA();
  const std::vector<TableRow> rows = table_rows("expected.tsv");
  for (std::size_t i = 0; i < rows.size(); i += long_tests() ? 1 : 15) {
    if (is_refused(rows[i])) continue;
    const Record record = read_picture(real_path(rows[i].at("file"))).record;
    expect_cells(rows[i], {{"state_names", record.picture.states.size()}});
    EXPECT_GT(record.picture.shown().second.frames[0].graphic.polygon_count(), 0U);
    EXPECT_EQ(parse_picture_file(format_picture_file(record)), record) << rows[i].at("file");
  }
}

}  // namespace
}  // namespace bsx::test
