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

}  // namespace
}  // namespace bsx::test
