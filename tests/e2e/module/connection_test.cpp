// How graphics are switched on and off for a connection.
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

using Connections = GameTest;
BSX_ON_EACH_DRIVER(Connections);

TEST_P(Connections, AreLeftAloneUntilBsxRequest) {
  Player& player = connect();
  player.type("#VER Java 1.0");
  run(R"(enter(room(1)); write("@@ a@b\n");)");
  player.sync();
  EXPECT_EQ(eval("({ ME->heard(), bsx_client(ME) })"), R"(({({"#VER Java 1.0"}),0}))");
  EXPECT_EQ(std::ranges::count(player.stream(), '@'), 3);
  EXPECT_TRUE(holds(player.stream(), "@@ a@b"));
}

TEST_P(Connections, WithoutAnAnswerGetNothingAndKeepTheirView) {
  Player& player = connect({.version = ""});
  player.enable_graphics();
  EXPECT_TRUE(holds(player.stream(), "@RQV\r\n"));
  player.clear_record();
  run(R"(thing_at(1, room(1), 1, 1); enter(room(1)); bsx_show(ME, "/obj/1", 2, 2);
         bsx_terminate(ME); write("me@example.org\n");)");
  EXPECT_EQ(eval(R"(({ bsx_client(ME), bsx_view(ME)["scene"] }))"), R"(({0,"/room/1"}))");
  EXPECT_EQ(std::ranges::count(player.stream(), '@'), 1);
  EXPECT_TRUE(holds(player.stream(), "me@example.org"));

  player.type("#VER Late 1.0");
  EXPECT_TRUE(comes_to_show(player, showing(1, {figure(1, 1, 1), figure(1, 2, 2)})));
  EXPECT_EQ(eval("({ bsx_client(ME), ME->announced() })"), R"(({"Late 1.0",({"Late 1.0"})}))");
}

TEST_P(Connections, AnUnknownClientGetsWhatIsRightOnTheLaterThree) {
  run(R"(int n;
         for (n = 0; n < 96; n++) thing_at(n, room(n / 32), n % 16, n % 8);)");
  for (const ClientKind kind : {ClientKind::xtush, ClientKind::jta1, ClientKind::jta2}) {
    Player& player = connect({.kind = kind, .version = "Unheard-of 2.0"});
    player.enable_graphics();
    for (const int room : {0, 1, 0, 2, 1, 0, 1, 2}) {
      std::vector<Figure> figures;
      for (int n = 32 * room; n < 32 * room + 32; ++n) figures.push_back(figure(n, n % 16, n % 8));
      player.run(fmt::format("enter(room({}));", room));
      ASSERT_TRUE(comes_to_show(player, showing(room, figures))) << kind;
    }
    EXPECT_EQ(player.model().counts().requests, 0) << kind;
  }
}

TEST_P(Connections, ABareVerTurnsGraphicsOffUntilTheNext) {
  Player& player = join();
  ASSERT_TRUE(after("thing_at(1, room(1), 1, 1); enter(room(1));", showing(1, {figure(1, 1, 1)})));
  player.type("#VER");
  player.sync();
  player.clear_record();
  run(R"(enter(room(2)); write("@TMS\n");)");
  EXPECT_EQ(eval("({ bsx_client(ME), ME->announced() })"), R"(({0,({"Java 1.0",0})}))");
  EXPECT_EQ(player.model().counts().commands, 0);
  player.send(player.model().announcement());
  EXPECT_TRUE(comes_to_show(player, showing(2)));
}

TEST_P(Connections, AnObjectWithoutOneIsPassedOver) {
  EXPECT_EQ(run(R"(object ob = spawn("/statue", room(1));
                   bsx_request(ob); bsx_look(ob); bsx_scene(ob, "/room/1"); bsx_terminate(ob);
                   bsx_show(ob, "/room/1", 0, 0); bsx_hide(ob, "/room/1");
                   return ({ bsx_client(ob), bsx_view(ob)["scene"] });)"),
            "({0,0})");
}

TEST_P(Connections, KeepTheirStateAcrossExec) {
  ASSERT_TRUE(after(R"(bsx_scene(ME, room(1));)", showing(1)));
  run(R"(object body = new("/player");
         exec(body, ME);
         body->take_commands();)");
  EXPECT_EQ(eval(R"(({ bsx_client(ME), bsx_view(ME)["scene"] }))"), R"(({"Java 1.0","/room/1"}))");
  EXPECT_TRUE(after("enter(room(2));", showing(2)));
}

TEST_P(Connections, RequestsLeaveIdleTimeAlone) {
  me();
  Player& idler = join();
  idler.run(R"(keep("idler", ME); enter(room(1));)");
  EXPECT_TRUE(eventually([&] {
    idler.send("#RQS /room/1\r\n");
    idler.pump(std::chrono::milliseconds(100));
    return std::stoi(eval(R"(query_idle(kept("idler")))")) >= 2;
  }));
}

TEST_P(Connections, BsxEnabledMayLookOrDestruct) {
  server.write("/std/player.c", server.read("/player.c"));
  server.write("/player.c", R"(inherit "/std/player";
      void bsx_enabled(string version) {
        if (version == "Unwelcome") destruct(this_object());
        else bsx_scene(this_object(), room(1));
      })");
  EXPECT_TRUE(comes_to_show(me(), showing(1)));
  Player& unwelcome = connect({.version = "Unwelcome"});
  unwelcome.type("request");
  EXPECT_TRUE(unwelcome.wait_until([&] { return unwelcome.closed(); }));
  EXPECT_EQ(eval(R"(bsx_stats()["clients"])"), "1");
}

TEST_P(Connections, AVersionIsOnlyText) {
  connect({.version = "Odd \x1B[2J\xC3\x28 " + std::string(5000, 'v')}).enable_graphics();
  const std::string version = eval("bsx_client(ME)");
  EXPECT_FALSE(holds(version, "\x1B"));
  EXPECT_LT(version.size(), 1000);
  EXPECT_EQ(eval("ME->heard()"), "({})");
}

}  // namespace
}  // namespace bsx::test
