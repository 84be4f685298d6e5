// The efuns that work on graphics and names alone.
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

using FormatEfuns = GameTest;
BSX_ON_EACH_DRIVER(FormatEfuns);

const std::string example = "0204001020106040604020030FE000C040A020";

TEST_P(FormatEfuns, IdentsComeFromNames) {
  EXPECT_EQ(eval(R"(map(({ "room/hall.c", "/a//b/../c.lpc", "/v1.2", "/v1*2", "/a b@c%", "/é" }),
                        (: bsx_ident($1) :)))"),
            R"(({"/room/hall","/a/c","/v1*2","/v1%2A2","/a%20b%40c%25","/%C3%A9"}))");
  EXPECT_EQ(eval(R"(bsx_ident(make("/obj/a.b")))"), R"("/obj/a*b")");
  EXPECT_EQ(eval("bsx_ident(ME)"), eval("file_name(ME)"));
}

TEST_P(FormatEfuns, LongIdentsAreShortenedAndStayApart) {
  const std::string fits = "/" + std::string(62, 'a');
  EXPECT_EQ(eval("bsx_ident(" + in_quotes(fits) + ")"), in_quotes(fits));
  const std::string one = eval("bsx_ident(" + in_quotes(fits + "b") + ")");
  EXPECT_LE(one.size(), 63 + 2);
  EXPECT_NE(one, eval("bsx_ident(" + in_quotes(fits + "c") + ")"));
}

TEST_P(FormatEfuns, AGraphicReadsAsPeopleSaveIt) {
  for (const std::string& saved :
       {"/tmp/obj/beispiel." + example, "@DFSroom." + example + "\r\n\x1A", "@DFOa*b." + example,
        "\xEF\xBB\xBF#BSX\n" + example,
        std::string("02 04 00 1020 1060 4060 4020\r\n\t03 0f e000 c040 a020\n")}) {
    EXPECT_EQ(eval("bsx_check(" + lpc_string(saved) + ")"), "0") << saved;
    EXPECT_EQ(run("bsx_set(\"/a\", " + lpc_string(saved) + "); return bsx_get(\"/a\");"),
              in_quotes(example));
  }
}

TEST_P(FormatEfuns, CheckNamesThePolygonAndTheCause) {
  EXPECT_TRUE(holds(eval(R"(bsx_check("0200010010"))"), "polygon 2 has colour"));
  EXPECT_TRUE(holds(eval(R"(bsx_check("01030F0000"))"), "polygon 1"));
  EXPECT_TRUE(holds(eval(R"(bsx_check(""))"), "empty"));
}

TEST_P(FormatEfuns, EncodeAndDecodeAreInverses) {
  EXPECT_EQ(eval(R"(bsx_encode(({ ({ "black", 16, 32, 16, 96, 64, 96, 64, 32 }),
                                  ({ 15, 224, 0, 192, 64, 160, 32 }) })))"),
            in_quotes(example));
  EXPECT_EQ(eval("bsx_decode(" + in_quotes(example) + ")"),
            "({({0,16,32,16,96,64,96,64,32}),({15,224,0,192,64,160,32})})");
  EXPECT_EQ(eval(R"(({ bsx_encode(({})), bsx_decode("00"), bsx_decode("010003") }))"),
            R"(({"00",({}),({({3})})}))");
  EXPECT_EQ(eval("bsx_encode(bsx_decode(" + lpc_string(full_graphic(1)) + "))"),
            in_quotes(full_graphic(1)));
}

TEST_P(FormatEfuns, TransformWorksAboutTheFoot) {
  const auto turned = [&](const char* how) {
    return eval(
        fmt::format("bsx_decode(bsx_transform(bsx_encode(({{ ({{ 1, 127, 127, 137, 127, 127, 147 "
                    "}}) }})), {}))",
                    how));
  };
  EXPECT_EQ(turned("([])"), "({({1,127,127,137,127,127,147})})");
  EXPECT_EQ(turned(R"(([ "flip": 1 ]))"), "({({1,127,127,117,127,127,147})})");
  EXPECT_EQ(turned(R"(([ "scale": 2 ]))"), "({({1,127,127,147,127,127,167})})");
  EXPECT_EQ(turned(R"(([ "scale": 0.5 ]))"), "({({1,127,127,132,127,127,137})})");
  EXPECT_EQ(turned(R"(([ "move": ({ -7, 3 }) ]))"), "({({1,120,130,130,130,120,150})})");
  EXPECT_EQ(turned(R"(([ "colours": ([ "blue": "white", 2: 3 ]) ]))"),
            "({({15,127,127,137,127,127,147})})");
  EXPECT_EQ(turned(R"(([ "move": ({ 500, 0 }) ]))"), "({})");
}

TEST_P(FormatEfuns, ComposeLaysOneOverTheOther) {
  EXPECT_EQ(eval("bsx_compose(({ object_graphic(1), \"00\", object_graphic(2) }))"),
            in_quotes("02" + object_graphic(1).substr(2) + object_graphic(2).substr(2)));
}

TEST_P(FormatEfuns, RenderDrawsAQuarterAsManyRowsAsColumns) {
  run("enter(room(1)); thing_at(1, environment(ME), 8, 0); bsx_look(ME);");
  EXPECT_EQ(std::ranges::count(eval(R"(bsx_render("/room/1", ([ "columns": 40 ])))"), '\n'), 10);
  EXPECT_TRUE(holds(eval(R"(bsx_render("/room/1", ([ "mode": "truecolor" ])))"), "135;206;235"));
  EXPECT_TRUE(holds(eval(R"(bsx_render("/room/1", ([ "mode": "ansi256" ])))"), "8;5;"));
  EXPECT_FALSE(holds(eval(R"(bsx_render("/room/1", ([ "mode": "ansi16" ])))"), "8;5;"));
  EXPECT_EQ(eval(R"(bsx_render("/undrawn"))"), "0");

  const char* brown = "165;42;42";
  const std::string view = R"(bsx_render_view(ME, ([ "mode": "truecolor" ])))";
  EXPECT_TRUE(holds(eval(view), brown));
  run(R"(ME->overlook(all_inventory(environment(ME))); bsx_look(ME);)");
  EXPECT_FALSE(holds(eval(view), brown));
}

}  // namespace
}  // namespace bsx::test
