// The demo world when a builder's files are not as it expects.
#include "tests/driver/game.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

class DemoFiles : public DriverTest {
 protected:
  // Ann makes the first account, and so is the admin.
  std::unique_ptr<Client> log_in() {
    if (!server.running()) server.start();
    auto ann = std::make_unique<Client>(server.port());
    ann->expect("Name: ");
    if (ann->ask("ann", "assword: ").find("new here") != std::string::npos)
      ann->ask("sesame seed", "Again: ");
    ann->type("sesame seed");
    return ann;
  }

  Server server{GetParam(), Mudlib::demo};
};
BSX_ON_EACH_DRIVER(DemoFiles);

TEST_P(DemoFiles, UpdateTakesTheEndingLpc) {
  server.write("/world/rooms/attic.lpc", "inherit ROOM;\n");
  EXPECT_THAT(log_in()->ask("update attic.lpc", "/attic."),
              HasSubstr("Updated /world/rooms/attic."));
}

TEST_P(DemoFiles, WhoLogsInToARoomThatFailsIsStillOnTheRoster) {
  server.write("/world/rooms/attic.c", R"(inherit ROOM;
      string describe(object viewer) { error("Unfinished.\n"); })");
  const auto before = log_in();
  before->type("goto attic");
  before->ask("quit", "Goodbye.");
  const auto ann = log_in();
  ann->ask("who", "In the game:");
  EXPECT_THAT(ann->expect("> "), HasSubstr("Ann, admin"));
}

}  // namespace
}  // namespace bsx::test
