// The promises on the wire, on each driver and each client. tests/efuns has their exact timing.
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

using Pairing = std::tuple<Driver, ClientKind>;

class Wire : public testing::TestWithParam<Pairing>, protected Game {
 protected:
  Wire() : Game(std::get<Driver>(GetParam())) {}
  void SetUp() override { BSX_NEEDS_DRIVER(server.driver()); }
  void TearDown() override { check_health(); }

  const ClientKind kind = std::get<ClientKind>(GetParam());
};

INSTANTIATE_TEST_SUITE_P(On, Wire,
                         testing::Combine(testing::ValuesIn(Driver::all()),
                                          testing::ValuesIn(client_kinds)),
                         [](const auto& info) {
                           return fmt::format("{}_{}", traits_of(std::get<1>(info.param)).name,
                                              std::get<0>(info.param).name);
                         });

// Each room holds twelve things of its own, so a walk through eight overflows the smaller caches.
TEST_P(Wire, AWalkEndsRightInEveryRoomWithoutARequest) {
  Player& player = join(kind);
  run(R"(int n;
         for (n = 0; n < 96; n++) thing_at(n, room(n / 12), n % 12, n % 8);)");
  for (const int room : {0, 1, 0, 2, 3, 4, 5, 6, 7, 0, 7, 1, 1}) {
    std::vector<Figure> figures;
    for (int n = 12 * room; n < 12 * room + 12; ++n) figures.push_back(figure(n, n % 12, n % 8));
    ASSERT_TRUE(after(fmt::format("enter(room({}));", room), showing(room, figures)));
  }
  EXPECT_EQ(player.model().requests(), std::vector<std::string>{});
  EXPECT_EQ(player.model().counts().repeats, 0);
}

TEST_P(Wire, ACrowdIsCutToWhatTheClientHolds) {
  const int places = kind == ClientKind::dos ? 15 : 32;
  Player& player = join(kind);
  std::vector<Figure> figures(places - 4, figure(1, 1, 1));
  figures.insert(figures.end(),
                 {figure(2, 2, 2), figure(2, 2, 2), figure(2, 2, 2), figure(3, 3, 3)});
  EXPECT_TRUE(after(R"(int n;
      bsx_set(ME, object_graphic(3)); bsx_place(ME, 3, 3); enter(room(1));
      for (n = 0; n < 43; n++) {
        if (n % 20 == 1) thing_at(2, room(1), 2, 2)->come_alive();
        else thing_at(1, room(1), 1, 1);
      })",
                    showing(1, figures)));
  EXPECT_EQ(player.model().counts().requests, 0);
}

TEST_P(Wire, ARequestIsAnsweredAgainAndAgainInEveryForm) {
  Player& player = join(kind);
  const Painting wanted = showing(1, {figure(1, 1, 1)});
  ASSERT_TRUE(after("thing_at(1, room(1), 1, 1); enter(room(1));", wanted));
  for (const char* request : {"#RQS /room/1\n", "#RQS/room/1\r\n", "#RQS /room/1.\n",
                              "#RQO /obj/1\n", "#RQO/obj/1.\r\n"}) {
    player.clear_record();
    player.send(request);
    ASSERT_TRUE(player.wait_until([&] { return player.stream().ends_with("@RFS"); })) << request;
    EXPECT_TRUE(holds(player.stream(), request[3] == 'S' ? "@DFS/room/1." : "@DFO/obj/1."));
    EXPECT_EQ(player.model().text(), "") << "a request prints no prompt";
    EXPECT_TRUE(comes_to_show(player, wanted));
  }
}

TEST_P(Wire, AClientThatLostItsCacheIsPutRight) {
  Player& player = join(kind);
  ASSERT_TRUE(after(R"(keep("cat", thing_at(1, room(1), 1, 1)); thing_at(2, room(1), 2, 2);
                       enter(room(1));)",
                    showing(1, {figure(1, 1, 1), figure(2, 2, 2)})));
  ASSERT_TRUE(after("enter(room(2));", showing(2)));
  for (const std::string& ident : player.model().cached()) player.model().forget(ident);
  // Both are sent before the client reads, so the removal comes while the cat is undefined.
  server.write(
      "/steps.c",
      R"(void leave() { destruct(kept("cat")); bsx_look(kept("me")); write_file("/left", "1"); }
                              void go() { enter(room(1)); keep("me", ME); call_out_walltime("leave", 0.01); })");
  server.write("/go.c", R"(mixed main() { return "/steps"->go(); })");
  player.type("run /go");
  ASSERT_TRUE(eventually([&] { return server.scratch().exists("lib/left"); }));
  EXPECT_TRUE(comes_to_show(player, showing(1, {figure(2, 2, 2)})));
}

TEST_P(Wire, IdentsArePlainFirstAndClonesShareThem) {
  Player& player = join(kind);
  for (int goblin = 0; goblin < 10; ++goblin) {
    ASSERT_TRUE(after(fmt::format(R"(if (kept("last")) destruct(kept("last"));
                                     keep("last", thing_at(1, room(1), {}, 0)); enter(room(1));)",
                                  goblin),
                      showing(1, {figure(1, goblin, 0)})));
  }
  EXPECT_EQ(player.model().record().idents,
            (std::set<std::string, std::less<>>{"/obj/1", "/room/1"}));
  EXPECT_EQ(player.model().counts().definitions, 2);

  EXPECT_TRUE(after(R"(thing_at(1, room(1), 1, 1); bsx_show(ME, "/room/1", 2, 2);
                       bsx_set("/obj/1", object_graphic(2));)",
                    showing(1, {figure(2, 9, 0), figure(2, 1, 1), {scene_graphic(1), 2, 2}})));
  for (const std::string& ident : player.model().object_idents()) {
    EXPECT_FALSE(std::isxdigit(ident.at(ident.find('%') + 1))) << ident;
    EXPECT_TRUE(ident.starts_with("/obj/1%") || ident.starts_with("/room/1%")) << ident;
  }
}

TEST_P(Wire, AwkwardNamesTravelSafely) {
  Player& player = join(kind);
  EXPECT_TRUE(after(R"(string long = "/" + repeat_string("é.", 100), short = "/a @TMS.\r\nquit";
                       bsx_set(long, scene_graphic(1)); bsx_set(short, object_graphic(1));
                       bsx_scene(ME, long); bsx_show(ME, short, 1, 1); bsx_show(ME, long, 2, 2);)",
                    showing(1, {figure(1, 1, 1), {scene_graphic(1), 2, 2}})));
  for (const std::string& ident : player.model().record().idents) EXPECT_LE(ident.size(), 63);
}

TEST_P(Wire, NothingShowsThroughASceneWithGaps) {
  join(kind);
  ASSERT_TRUE(after(R"(keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));)",
                    showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after(R"(bsx_set("/room/1", object_graphic(2));)",
                    Painting::of(over_backdrop(object_graphic(2)), {figure(1, 1, 1)})));
  EXPECT_TRUE(after("bsx_set(\"/room/1\", " + lpc_string(full_graphic(1)) + ");",
                    Painting::of(full_graphic(1), {figure(1, 1, 1)})));
  EXPECT_TRUE(
      after(R"(bsx_place(kept("cat"), 2, 2);)", Painting::of(full_graphic(1), {figure(1, 2, 2)})));
  EXPECT_TRUE(after(R"(destruct(kept("cat"));)", Painting::of(full_graphic(1))));
}

TEST_P(Wire, RequestsNeverReachLpc) {
  Player &player = join(kind), &clock = connect();
  ASSERT_TRUE(after("enter(room(1));", showing(1)));
  player.ask("secret", "Password: ");
  player.send("#RQO /obj/none\r\n" + player.model().announcement());
  for (const char byte : std::string_view("#RQS /room/1\r\n")) {
    player.send({&byte, 1});
    clock.sync();  // so that the game reads each byte by itself
  }
  player.ask("#hunter2", "Taken.");
  for (const char* line : {"#", "#RQ", "#VERY good", "say #1"}) player.type(line);
  EXPECT_EQ(eval("ME->heard()"), R"(({"secret","#hunter2","#","#RQ","#VERY good","say #1"}))");
}

TEST_P(Wire, NoTextActsAsACommand) {
  Player& player = join(kind);
  ASSERT_TRUE(after("enter(room(1));", showing(1)));
  player.clear_record();
  const std::string text =
      "@TMS @@TMS @@@RFS @SCEx\nquit\ny. @RMOa. @VIOa.0000 @DFSa.00 @DFOa.00 @RQV @ESC "
      "@PUR @PRO @TXT @BOM @EOM @LON @LOF me@example.org @";
  run("string text = " + lpc_string(text) + R"(; int at;
      write(text + "\n");
      for (at = 0; at < strlen(text); at++) write(text[at..at]);)");
  run(R"(write("@"); bsx_scene(ME, room(2)); write("TMS\n");)");
  EXPECT_TRUE(comes_to_show(player, showing(2)));
  EXPECT_FALSE(player.model().ended());
  EXPECT_EQ(player.model().counts().frames, 1);
  EXPECT_EQ(eval("ME->announced()"), "({" + in_quotes(player.model().version()) + "})");

  const std::string& shown = player.model().text();
  const std::size_t address = shown.find("example.org");
  ASSERT_NE(address, shown.npos);
  EXPECT_TRUE(holds(shown.substr(address - 8, 8), "me"));
  if (kind == ClientKind::browser) {
    std::string bare = shown;
    std::erase(bare, '\r');
    EXPECT_TRUE(holds(bare, text + "\n" + text));
  }
}

TEST_P(Wire, ATurnMakesOneFrame) {
  Player& player = join(kind);
  ASSERT_TRUE(after(R"(keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));)",
                    showing(1, {figure(1, 1, 1)})));
  player.clear_record();
  run(R"(int x;
         for (x = 0; x < 9; x++) { bsx_place(kept("cat"), x, 0); bsx_look(ME); }
         bsx_show(ME, "/obj/1", 2, 2);)");
  player.sync();
  EXPECT_EQ(player.model().painting(), showing(1, {figure(1, 8, 0), figure(1, 2, 2)}));
  EXPECT_EQ(player.model().counts().frames, 1);
}

TEST_P(Wire, AStalledClientIsSparedAndCatchesUp) {
  give_master(R"(mapping get_bsx_config() { return ([ "max_pending": 20000, "frame_ms": 1 ]); })");
  me();
  Player stalled(server, std::make_unique<TcpTransport>(server.port(), 4096), {.kind = kind});
  stalled.enable_graphics();
  stalled.run(R"(keep("stalled", ME); keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));)");
  ASSERT_TRUE(comes_to_show(stalled, showing(1, {figure(1, 1, 1)})));
  stalled.clear_record();

  // Enough text to fill the kernel's buffers, with the driver's own to spare.
  run(R"(int count;
         for (count = 0; count < 700; count++) tell_object(kept("stalled"), repeat_string("x", 1000));)");
  for (int number = 2; number <= 20; ++number) {
    ASSERT_TRUE(
        after(fmt::format(R"(bsx_set(kept("cat"), object_graphic({})); enter(room(1));)", number),
              showing(1, {figure(number, 1, 1)})));
  }
  EXPECT_TRUE(comes_to_show(stalled, showing(1, {figure(20, 1, 1)})));
  EXPECT_EQ(stalled.model().counts().definitions, 1);
  EXPECT_EQ(stalled.model().faults(), std::vector<std::string>{});
}

TEST_P(Wire, TerminateEndsTheSessionEvenAsThePlayerGoes) {
  me();
  Player& player = join(kind);
  player.run(R"(keep("leaver", ME);)");
  run(R"(bsx_terminate(kept("leaver")); destruct(kept("leaver"));)");
  EXPECT_TRUE(player.wait_until([&] { return player.model().ended(); }));
}

}  // namespace
}  // namespace bsx::test
