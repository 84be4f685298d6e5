// The promises on the wire, on each way of connecting that has a telnet layer.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "tests/fluffos/game.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class FluffosWire : public FluffosGame, public testing::WithParamInterface<Way> {
 protected:
  std::unique_ptr<Player> enter(ClientKind kind = ClientKind::jta2) {
    return join_in_hall(GetParam(), kind);
  }

  // Sends a request for the hall, and waits for the answer.
  static void ask_for_hall(Player& player, std::string_view request = "#RQS /room/hall\r\n") {
    const std::size_t before = player.model().counts().definitions;
    player.send(request);
    EXPECT_TRUE(player.wait_until([&] { return player.model().counts().definitions > before; }));
  }

  static void expect_unharmed(Player& player) {
    player.sync();
    EXPECT_FALSE(player.model().ended());
    EXPECT_THAT(player.model().faults(), IsEmpty());
    EXPECT_EQ(player.model().painting(), whole_hall());
  }
};

INSTANTIATE_TEST_SUITE_P(On, FluffosWire,
                         testing::Values(Way::telnet, Way::mccp, Way::tls, Way::tls_mccp,
                                         Way::websocket),
                         testing::PrintToStringParamName());

TEST_P(FluffosWire, EveryClientEndsOnTheViewWithNoRequestAndNoRepeat) {
  for (const ClientKind kind : client_kinds) {
    SCOPED_TRACE(kind);
    const auto player = enter(kind);
    go(*player, "/room/yard");
    EXPECT_EQ(player->wait_for(Painting::of(yard)), Painting::of(yard));
    go(*player, "/room/hall");
    expect_unharmed(*player);
    EXPECT_THAT(player->model().requests(), IsEmpty());
    EXPECT_EQ(player->model().counts().repeats, 0);
  }
}

TEST_P(FluffosWire, ClonesShareIdentsAndComeWithoutACommand) {
  const auto player = enter();
  admin().run(R"(bsx_place(spawn("/obj/coin", kept("hall")), 9, 4);)");
  const Painting wanted = Painting::of(hall, {lamp, coin, {coin.graphic, 9, 4}});
  EXPECT_EQ(player->wait_for(wanted), wanted);
  EXPECT_EQ(player->model().scene_ident(), "/room/hall");
  EXPECT_THAT(
      player->model().object_idents(),
      testing::UnorderedElementsAre("/obj/lamp", "/obj/coin", testing::StartsWith("/obj/coin%")));
}

TEST_P(FluffosWire, NothingShowsThroughASceneWithGaps) {
  const auto player = enter();
  player->run(
      fmt::format(R"(bsx_set("/room/void", "{}"); bsx_scene(ME, "/room/void");)", lamp.graphic));
  player->sync();
  const Painting painting = player->model().painting();
  EXPECT_THAT(painting.scene, testing::EndsWith(lamp.graphic.substr(2)));
  EXPECT_FALSE(painting.shows_through);
}

TEST_P(FluffosWire, OnlyWhatIsInViewIsAnswered) {
  const auto player = enter();
  ask_for_hall(*player, "#RQS /room/yard\r\n#RQS /room/hall\r\n");
  EXPECT_THAT(player->stream(), Not(HasSubstr(yard)));
}

TEST_P(FluffosWire, RequestsReachNoLpcAndPrintNoPrompt) {
  const auto player = enter();
  player->ask("ping", "Pong.\r\n> ");
  player->clear_record();
  for (const char byte : std::string_view("#RQS /room/hall\r")) {
    player->send({&byte, 1});
    admin().sync();
  }
  ask_for_hall(*player, "\n#RQO /obj/lamp\n");
  EXPECT_EQ(player->ask("ping", "Pong."), "Pong.");
  EXPECT_EQ(player->eval("ME->heard()"), "({})");
}

TEST_P(FluffosWire, ARequestIsNoPassword) {
  const auto player = enter();
  player->ask("secret", "Password: ");
  ask_for_hall(*player);
  EXPECT_TRUE(player->hides_input());
  player->ask("#1 secret", "Taken.");
  EXPECT_EQ(player->eval("ME->heard()"), R"(({"secret","#1 secret"}))");
}

TEST_P(FluffosWire, EdGetsNoRequestAndShowsNoCommand) {
  server().write("/notes", "first @TMS\n");
  const auto player = enter();
  player->run(R"(ME->edit("/notes");)");
  player->ask("1p", "first ");
  player->type("a");
  ask_for_hall(*player);
  player->send("#RQ is no request\r\n.\r\nw\r\nq\r\n");
  expect_unharmed(*player);
  EXPECT_EQ(server().read("/notes"), "first @TMS\n#RQ is no request\n");
}

TEST_P(FluffosWire, GetCharGetsKeysAndNoRequest) {
  const auto player = enter();
  player->run("ME->read_keys();");
  player->send("a");
  player->expect("[a]");
  ask_for_hall(*player);
  // It could be the start of a request, so it comes only once nothing has followed.
  player->send("#");
  player->expect("[#]");
  player->send("!");
  EXPECT_EQ(player->expect("."), "Keys: a#.");
}

TEST_P(FluffosWire, TheClientStaysKnownAcrossExec) {
  const auto player = enter();
  admin().run(R"(object old = kept("player"), body = keep("player", new("/player"));
                 exec(body, old);
                 body->take_commands();
                 destruct(old);
                 body->move(kept("hall"));
                 bsx_look(body);
                 body->tell("@TMS\n");
                 this_player(1)->come_alive();)");
  ask_for_hall(*player);
  expect_unharmed(*player);
  EXPECT_EQ(player->eval("({ bsx_client(ME), ME->heard() })"), R"(({"Java 1.0",({})}))");
}

TEST_P(FluffosWire, ASnooperGetsNeitherGraphicsNorRequestsNorCommands) {
  const auto snooper = enter();
  const auto victim = enter();
  snooper->run(R"(snoop(ME, kept("player"));)");
  snooper->clear_record();
  ask_for_hall(*victim);
  go(*victim, "/room/yard");
  victim->type("say @TMS, over");
  EXPECT_THAT(snooper->expect(", over"), Not(HasSubstr("#RQS")));
  expect_unharmed(*snooper);
  EXPECT_THAT(snooper->stream(), Not(HasSubstr("/room/yard")));
}

TEST_P(FluffosWire, NoTextActsAsACommand) {
  for (const ClientKind kind : client_kinds) {
    SCOPED_TRACE(kind);
    const auto player = enter(kind);
    player->run(R"(ME->tell("@TMS\n");
                   message("say", "@SCE/room/yard.@RFS\n", ME);
                   tell_object(ME, "@RMO/obj/lamp.@RFS\n");
                   printf("@%s\n", "TMS");
                   foreach (string piece in ({ "@", "T", "M", "S\n" })) ME->tell(piece);
                   ME->tell("@");
                   flush_messages(ME);
                   ME->tell("TMS\n");)");
    expect_unharmed(*player);
  }
}

TEST_P(FluffosWire, TheBrowsersTextIsExact) {
  const auto player = enter(ClientKind::browser);
  player->run(R"(ME->tell("<me@example.org @TMS @@>");)");
  EXPECT_THAT(player->model().text(), HasSubstr("<me@example.org @TMS @@>"));
}

// In Shift JIS the second byte of a character can be '@', and the client sees only bytes.
TEST_P(FluffosWire, TheGuardComesAfterTheEncodingAndGraphicsBypassIt) {
  const auto player = enter();
  player->run(R"(set_encoding("Shift_JIS"); ME->tell("\u3000TMS \u3042\n");)");
  EXPECT_THAT(player->model().text(), HasSubstr("\x82\xA0"));
  ask_for_hall(*player);
  player->type("\x82\xA0");
  expect_unharmed(*player);
  EXPECT_EQ(player->eval("ME->heard()"), "({\"\u3042\"})");
}

// Of the largest size, and hard to compress.
std::string noisy_graphic(std::mt19937& random) {
  std::string hex = "20";
  for (int polygon = 0; polygon < 32; ++polygon) {
    hex += "2001";
    for (int i = 0; i < 16; ++i) hex += fmt::format("{:08X}", random());
  }
  return hex;
}

TEST_P(FluffosWire, ALargeFrameComesWholeWithNoTextBehindIt) {
  std::mt19937 random(1992);
  const auto player = enter();
  const Figure large{noisy_graphic(random), lamp.x, lamp.y};
  admin().run(fmt::format(R"(bsx_set("/obj/lamp", {});)", lpc_string(large.graphic)));
  EXPECT_EQ(player->wait_for(Painting::of(hall, {large, coin})), Painting::of(hall, {large, coin}));
}

// The small cache of the DOS client makes each look a download. No text goes with the frames, so
// the socket fills in the middle of one.
TEST_P(FluffosWire, AStalledClientIsSparedFramesAndCatchesUp) {
  constexpr std::size_t looks = 250;
  std::mt19937 random(1992);
  for (int thing = 0; thing < 30; ++thing) {
    admin().run(fmt::format(R"(bsx_set(spawn("/obj/crate{}", make("/room/shed{}")), {});)", thing,
                            thing % 2, lpc_string(noisy_graphic(random))));
  }
  const auto player = join(GetParam(), ClientKind::dos, 1 << 16);
  player->enable_graphics();
  for (std::size_t look = 0; look < looks; ++look) {
    admin().run(fmt::format(R"(kept("player")->move(make("/room/shed{}"));
                               bsx_look(kept("player"));)",
                            look % 2));
  }
  admin().run(R"(kept("player")->move(kept("hall")); bsx_look(kept("player"));)");
  EXPECT_EQ(player->wait_for(whole_hall()), whole_hall());
  EXPECT_LT(player->model().counts().frames, looks);
  EXPECT_THAT(player->model().faults(), IsEmpty());
}

}  // namespace
}  // namespace bsx::test
