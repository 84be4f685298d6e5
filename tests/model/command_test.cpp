// The commands that a builder uses on a map object.
#include "bsx/art/read_picture.h"
#include "tests/model/models.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

class ModelCommand : public testing::Test {
 protected:
  Finished bsx(std::vector<std::string> words) const {
    words.insert(words.begin(), build_path("bin/bsx"));
    return run(words, {.directory = folder.path()});
  }

  Scratch folder;
};

TEST_F(ModelCommand, PrintsTheMeasurements) {
  folder.write("a.xml", xml_model(xml_state("open", {block({1, -2, 3}, {11, 18, 33})})) +
                            xml_model(xml_state("default", {block({1, 0, 3}, {41, 1, 4})},
                                                xml_value("bool", "non_solid", "1"))));
  EXPECT_EQ(bsx({"model", "a.xml"}).out,
            "size      40 x 20 x 30\nmin       1, -2, 3\nsolid     10 x 20 x 30\n"
            "entities  2\ncubes     2\nstates    default, open\n");
  std::string json = bsx({"model", "a.xml", "--json"}).out;
  std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
  EXPECT_EQ(json, R"({"length":40,"width":20,"height":30,"min":[1,-2,3],)"
                  R"("solid":{"length":10,"width":20,"height":30},)"
                  R"("entities":2,"cubes":2,"states":["default","open"]})");
}

TEST_F(ModelCommand, BadInputGetsFileLineAndCauseAndNothingIsStored) {
  folder.write("a.xml", with_replaced(xml_model(xml_state("default", {Cube{}})), ">1<", ">3<"));
  for (const Finished& result :
       {bsx({"model", "a.xml"}), bsx({"--store", "a.db", "import", "a.xml", "--as", "/obj/a"})}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr("a.xml: line 4: num is 3, but the count of cubes is 1"));
  }
  EXPECT_EQ(bsx({"--store", "a.db", "list"}).out, "");
}

TEST_F(ModelCommand, StatesFramesAndSolidsSurviveExportAndImport) {
  const std::string gate = demo_model("gate.xml");
  ASSERT_EQ(bsx({"--store", "a.db", "import", gate, "--as", "/obj/gate"}).status, 0);
  ASSERT_EQ(bsx({"--store", "a.db", "export", "first"}).status, 0);
  ASSERT_EQ(bsx({"--store", "b.db", "import", "first"}).status, 0);
  ASSERT_EQ(bsx({"--store", "b.db", "export", "second"}).status, 0);
  EXPECT_EQ(parse_picture_file(folder.read("second/obj/gate.bsx")), read_picture(gate).record);
}

TEST_F(ModelCommand, ImportSaysThatASpriteIsMissing) {
  folder.copy(demo_model("table.xml"), "table.xml");
  const std::vector<std::string> import{"--store", "a.db", "import", "table.xml", "--as", "/table"};
  const auto with = [&](std::string option) {
    std::vector<std::string> words = import;
    words.push_back(std::move(option));
    return bsx(words);
  };
  EXPECT_THAT(bsx(import).err, HasSubstr("\"gfx/table.png\" is missing"));
  for (const Finished& result :
       {with("--shapes"), with("--root=" + source_path("mudlib_examples"))}) {
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
  }
}

}  // namespace
}  // namespace bsx::test
