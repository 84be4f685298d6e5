// A wrong argument is an error that names the efun and the cause, and changes nothing.
#include "efuns/module.h"
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

class Arguments : public GameTest {
 protected:
  using Refusals = std::vector<std::pair<std::string, std::string>>;

  void expect_refusals(const Refusals& refusals) {
    run(R"(keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));)");
    const std::string everything = R"(({ bsx_log(), bsx_export("/obj/1"), bsx_view(ME) }))";
    const std::string before = eval(everything);
    for (const auto& [call, cause] : refusals) EXPECT_TRUE(refuses(call, cause)) << call;
    EXPECT_EQ(eval(everything), before);
  }
};
BSX_ON_EACH_DRIVER(Arguments);

TEST_P(Arguments, OfTheFormatEfuns) {
  expect_refusals({
      {R"(bsx_ident("/a/../../b"))", "root"},
      {R"(bsx_ident(""))", "empty"},
      {R"(bsx_ident(0))", "name"},
      {R"(bsx_check(5))", "string"},
      {R"(bsx_encode(({ ({ 1, 2, 3 }), ({ 16, 0, 0 }) })))", "polygon 2"},
      {R"(bsx_encode(({ ({ 257, 0, 0 }) })))", "257"},
      {R"(bsx_encode(({ ({ "mauve", 0, 0 }) })))", "mauve"},
      {R"(bsx_encode(({ ({ 1, 256, 0 }) })))", "256"},
      {R"(bsx_encode(({ ({ 1, 0, -1 }) })))", "-1"},
      {R"(bsx_encode(({ ({ 1, 2 }) })))", "polygon 1"},
      {R"(bsx_encode(({ ({}) })))", "polygon 1"},
      {R"(bsx_encode(({ 1, 2, 3 })))", "array"},
      {R"(bsx_decode("01030F00"))", "polygon 1"},
      {R"(bsx_transform("00", ([ "color": 1 ])))", "color"},
      {R"(bsx_transform("00", ([ "scale": 0 ])))", "scale"},
      {R"(bsx_transform("00", ([ "move": ({ 1 }) ])))", "move"},
      {R"(bsx_transform("00", ([ "colours": ([ 16: 1 ]) ])))", "16"},
      {R"(bsx_compose(({ "00", "0G" })))", "G"},
      {R"(bsx_render("/room/1", ([ "mode": "sixel" ])))", "truecolor"},
      {R"(bsx_render_view(ME, ([ "colums": 40 ])))", "colums"},
  });
}

TEST_P(Arguments, OfTheStoreEfuns) {
  expect_refusals({
      {R"(bsx_set("/obj/1", "01030F0000"))", "polygon 1"},
      {R"(bsx_set("/obj/1", "0000"))", "left over"},
      {R"(bsx_set("/../1", "00"))", "root"},
      {R"(bsx_set("/obj/1#99999", "00"))", "clone"},
      {R"(bsx_set("/obj/1", "00", ""))", "state"},
      {R"(bsx_set("/obj/1", ({})))", "frame"},
      {R"(bsx_set("/obj/1", ({ "00" })))", "frame"},
      {R"(bsx_set("/obj/1", ({ ({ "00", 9 }), ({ "01", 9 }) })))", "frame 2"},
      {R"(bsx_set("/obj/1", ({ ({ "00", -1 }) })))", "3600000"},
      {R"(bsx_set("/obj/1", ({ ({ "00", 4294967396 }) })))", "3600000"},
      {R"(bsx_set("/obj/1", ({ ({ "00", 0 }), ({ "00", 9 }) })))", "last"},
      {R"(bsx_set(kept("cat"), "01"))", "polygon 1"},
      {R"(bsx_get("/obj/1", 7))", "string"},
      {R"(bsx_revert("/obj/1", 2))", "revision"},
      {R"(bsx_revert("/obj/1", 0))", "revision"},
      {R"(bsx_move("/obj/1", "/room/1"))", "/room/1"},
      {R"(bsx_move("/obj/1", "/obj/2#3"))", "clone"},
      {R"(bsx_log(([ "who": "me" ])))", "who"},
      {R"(bsx_log(([ "since": "monday" ])))", "since"},
      {R"(bsx_import("/obj/1", "state open\n00\nframe x\n"))", "line 3"},
      {R"(bsx_assign("/room/1", "", ([ "use": "/obj/1" ])))", "id"},
      {R"(bsx_assign("/room/1", "cat", ([ "place": ({ 16, 0 }) ])))", "16"},
      {R"(bsx_assign("/room/1", "cat", ([ "place": ({ 1 }) ])))", "place"},
      {R"(bsx_assign("/room/1", "cat", ([ "wear": "/obj/1" ])))", "wear"},
      {R"(bsx_assign("/room/1", "cat", ([ "use": file_name(kept("cat")) ])))", "clone"},
  });
}

TEST_P(Arguments, OfTheConnectionAndRoomEfuns) {
  expect_refusals({
      {R"(bsx_request("/player"))", "object"},
      {R"(bsx_scene(ME, "/.."))", "root"},
      {R"(bsx_show(ME, "/obj/1", 16, 0))", "16"},
      {R"(bsx_show(ME, "/obj/1", 0, 8))", "8"},
      {R"(bsx_look(ME, "body"))", "object"},
      {R"(bsx_use(kept("cat"), "/../x"))", "root"},
      {R"(bsx_place(kept("cat"), -1, 0))", "-1"},
      {R"(bsx_place(kept("cat"), 256, 0))", "256"},
      {R"(bsx_place(kept("cat"), 0, 8))", "8"},
      {R"(bsx_place("/obj/1", 0, 0))", "object"},
      {R"(bsx_step(kept("cat"), "up"))", "up"},
      {R"(bsx_state(kept("cat"), "a\nb"))", "state"},
      {R"(bsx_ambient(""))", "state"},
      {R"(bsx_update(0))", "object"},
  });
}

// A function is right nowhere, and no value in any place may bring the game down.
TEST_P(Arguments, OfEveryTypeInEveryPlace) {
  run("enter(room(1));");
  for (const efuns::Signature& efun : efuns::signatures()) {
    std::string list = "a";
    for (std::size_t place = 1; place < efun.max_arguments; ++place) {
      list += place == 1 ? ", b" : ", c";
    }
    EXPECT_TRUE(refuses(fmt::format("{}((: 1 :){})", efun.name,
                                    std::string_view(", 0, 0, 0").substr(0, list.size() - 1)),
                        "must be"));
    if (efun.name == std::string_view("bsx_terminate")) continue;
    const std::string strangers =
        run(fmt::format(R"(
        mixed *loop = ({{ 0 }}), *values, a, b, c, problem, *strangers = ({{}});
        loop[0] = loop;
        values = ({{ 0, -1, 9223372036854775807, 1.5, "00", ME, loop, ([ 1: loop ]) }});
        foreach (a in values) foreach (b in values) foreach (c in values[0..{}]) {{
          problem = catch({}({}));
          if (problem && strsrch(problem, "*{}") != 0) strangers += ({{ problem }});
        }}
        loop[0] = 0;
        return strangers;)",
                        efun.max_arguments > 2 ? 7 : 0, efun.name, list, efun.name));
    EXPECT_EQ(strangers.substr(0, 300), "({})");
  }
}

}  // namespace
}  // namespace bsx::test
