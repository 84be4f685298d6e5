// The command line, the config file, booting, and loading a plugin.
#include <fmt/core.h>

#include <csignal>

#include "tests/driver/game.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view least_config =
    "name : Test\nmudlib directory : lib\nmaster file : /master\n";

std::string refusal(const Game& game, const std::string& config) {
  game.scratch().write("bad.cfg", config);
  const Finished finished =
      run({build_path("bin/bsxmud"), "bad.cfg"}, {.directory = game.scratch().path()});
  EXPECT_EQ(finished.status, 1);
  return finished.out + finished.err;
}

TEST(Start, ExplainsItself) {
  const std::string program = build_path("bin/bsxmud");
  EXPECT_THAT(run({program, "--help"}).out, HasSubstr("Usage: bsxmud CONFIG"));
  EXPECT_THAT(run({program, "--version"}).out, testing::StartsWith("bsxmud 0."));
  EXPECT_EQ(run({program}).status, 2);
  EXPECT_THAT(run({program, "none.cfg"}).err, HasSubstr("none.cfg: No such file"));
}

TEST(Start, NamesWhatIsWrongWithTheConfig) {
  Game game;
  game.start();
  const auto with = [&](const std::string& line) {
    return refusal(game,
                   fmt::format("{}{}\nsimulated efun file : /simul_efun\n", least_config, line));
  };
  EXPECT_THAT(refusal(game, "name : Test\n"),
              HasSubstr("bad.cfg: the line `mudlib directory : ...` is missing"));
  EXPECT_THAT(with("external_port_1 : telnet 65536"),
              HasSubstr("bad.cfg:4: external_port_1: '65536' is not"));
  EXPECT_THAT(with("external_port_1 : binary 4000"),
              HasSubstr("is not `telnet PORT` or `websocket PORT`"));
  EXPECT_THAT(with("external_port_1_tls : cert=a key=b"), HasSubstr("bsxmud has no TLS"));
  EXPECT_THAT(with("maximum array size : many"),
              HasSubstr("bad.cfg:4: maximum array size: 'many' is not"));
  EXPECT_THAT(with("mudlib directory : none"), HasSubstr("none: no such folder"));
  EXPECT_THAT(with("plugin : none"), HasSubstr("lib/bsxmud/none.so"));
  EXPECT_THAT(
      with(fmt::format("external_port_1 : telnet {}", game.port())),
      HasSubstr(fmt::format("cannot listen on 127.0.0.1:{}: Address already in use", game.port())));
}

TEST(Start, NamesWhatIsWrongWithTheMaster) {
  const Game game;
  game.write("/master.c", "\nvoid create() { missing(); }");
  EXPECT_THAT(refusal(game, std::string(least_config)),
              HasSubstr("/master.c:2: error: Undefined function missing"));
  game.write("/master.c", "");
  EXPECT_THAT(refusal(game, std::string(least_config)),
              HasSubstr("The master has no get_root_uid()"));
}

TEST(Start, ReadsFilesAsWindowsSavesThemAndLogsToTheFile) {
  const Game game;
  game.scratch().write("log/old", "");
  game.write("/master.c",
             "string get_root_uid() {}\r\nstring get_bb_uid() {}\r\nstring creator_file() {}\r\n"
             "void create() { debug_message(MUD_NAME + \"!\"); shutdown(7); }");
  game.scratch().write("win.cfg",
                       "\xEF\xBB\xBFname:\tA game # its name\r\n\r\nmudlib directory : lib \r\n"
                       "time to reset : 5\r\nlog directory : /log\r\nmaster file : master.c");
  EXPECT_EQ(run({build_path("bin/bsxmud"), "win.cfg"}, {.directory = game.scratch().path()}).status,
            7);
  EXPECT_THAT(game.scratch().read("log/debug.log"), HasSubstr("A game!\n"));
}

TEST(Start, EndsCleanlyOnASignal) {
  Game game;
  const auto client = game.join();
  game.process().signal(SIGTERM);
  EXPECT_EQ(game.process().wait().status, 0) << game.log();
}

TEST(Plugin, AddsEfunsThatTheCompilerChecks) {
  Game game;
  const auto client = game.join();
  EXPECT_THAT(client->ask(R"(eval return complaint("#ifdef __PACKAGE_BSX__\n)"
                          R"(int x = bsx_look(1, 2, 3, 4);\n#endif");)",
                          "> "),
              HasSubstr("Too many arguments to 'bsx_look'"));
  EXPECT_THAT(client->ask("eval bsx_look(1);", "> "), HasSubstr("Error: *bsx_look"));
}

TEST(Plugin, AppliesFromItsTimerHaveNoPlayerLeftOverFromTheBoot) {
  Game game;
  game.write("/first.c", game.read("/master.c"));
  game.write("/master.c", R"(inherit "/first";
      string *epilog(int flag) { new("/thing")->wake(); return ({}); })");
  game.write("/eyes.c", R"(inherit "/thing";
      int bsx_can_see(object ob) { debug_message("Asked by " + this_player() + "."); return 1; })");
  const auto client = game.join();
  client->ask("eval bsx_request(this_player());", "> ");
  client->ask(
      R"(eval object eyes = new("/eyes"); eyes->move("/thing");)"
      R"(bsx_look(this_player(), eyes); call_out((: new("/thing")->move("/thing") :), 0.05);)",
      "> ");
  EXPECT_TRUE(client->wait_until([&] {
    return game.log().find("Asked by 0.") != std::string::npos;
  })) << game.log();
}

TEST(Plugin, InputThatItTakesGetsNoPromptAndIsNotActivity) {
  Game game;
  game.start();
  Wire wire(game.port());
  wire.send("eval bsx_request(this_player());\n");
  wire.until("> ");
  const auto watcher = game.join();
  EXPECT_TRUE(eventually([&] {
    wire.send("#RQS /none.\r\n");
    return watcher->ask("eval return query_idle(users()[0]) > 1;", "> ").find("= 1") !=
           std::string::npos;
  }));
  wire.send("echo a\n");
  EXPECT_THAT(wire.until("[a]"), testing::Not(HasSubstr("> ")));
}

}  // namespace
}  // namespace bsx::test
