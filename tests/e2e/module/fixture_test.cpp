// The other suites trust the fixture to bring back results and errors.
#include "tests/support/driver_test.h"

namespace bsx::test {
namespace {

class Fixture : public DriverTest {};
BSX_ON_EACH_DRIVER(Fixture);

TEST_P(Fixture, RunsSnippetsAcrossARestart) {
  Server server(GetParam());
  server.start();
  Player player(server);
  EXPECT_EQ(player.eval(R"(({ 1, "a@b", ([ "k": make("/room/hall"), "j": 0 ]) }))"),
            R"(({1,"a@b",(["j":0,"k":/room/hall])}))");
  EXPECT_EQ(player.error_of(R"(error("No.\n");)"), "No.");
  EXPECT_EQ(player.error_of("spawn(\"/obj/a\", ME);"), "");
  EXPECT_THROW(player.error_of("no LPC"), std::runtime_error);
  const std::string awkward = std::string(9000, 'x') + "\"\\\n1";
  EXPECT_EQ(player.eval(lpc_string(awkward)), '"' + awkward + '"');

  server.restart();
  EXPECT_TRUE(player.wait_until([&] { return player.closed(); }));
  Player next(server);
  next.ask("secret", "Password: ");
  EXPECT_TRUE(next.wait_until([&] { return next.hides_input(); }));
  next.ask("word", "Taken.");
  EXPECT_EQ(next.eval("ME->heard()"), R"(({"secret","word"}))");
}

}  // namespace
}  // namespace bsx::test
