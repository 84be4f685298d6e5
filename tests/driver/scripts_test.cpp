// Each script in scripts/ carries what it expects; mudlib/include/globals.h has the checks.
#include <filesystem>

#include "tests/driver/game.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

class Scripts : public DriverTest {};
BSX_ON_EACH_DRIVER(Scripts);

TEST_P(Scripts, HoldEveryCheck) {
  int scripts = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("tests/driver/scripts"))) {
    SCOPED_TRACE(file.path());
    const std::string name = "/scripts/" + file.path().filename().string();
    Game game(GetParam());
    game.write(name, read_file(file.path()));
    const std::string output = game.join()->ask("run " + name, " checks.");
    EXPECT_THAT(output, testing::MatchesRegex("(> )?Done: [1-9][0-9]* checks."));
    ++scripts;
  }
  EXPECT_GT(scripts, 10);
}

TEST_P(Scripts, ReportACheckThatFails) {
  Game game(GetParam());
  game.write("/wrong.c", "void main() {\nIS(1, \"1\");\nFAILS(1, \"\");\nCOMPILES(\"x\"); }\n");
  const std::string output = game.join()->ask("run /wrong", " checks.");
  for (const char* line : {"2", "3", "4"}) {
    EXPECT_THAT(output, HasSubstr(std::string("FAILED /wrong.c:") + line));
  }
}

TEST_P(Scripts, PrintWhatWasRecordedOnFluffOS) {
  BSX_NEEDS_SHARED_DATA();
  Game game(GetParam());
  game.scratch().copy(shared_path("lpc/show.h"), "lib/show.h");
  game.write("/thing.c", read_file(shared_path("lpc/thing.c")));
  const auto client = game.join();
  for (const std::string name : {"control", "efuns", "objects", "values"}) {
    game.write("/" + name + ".c", read_file(shared_path("lpc/" + name + ".c")));
    std::string output = client->ask("run /" + name, "Done: 0 checks.");
    client->expect("> ");
    std::erase(output, '\r');
    EXPECT_EQ(output, read_file(shared_path("lpc/" + name + ".out")) + "Done: 0 checks.");
  }
}

}  // namespace
}  // namespace bsx::test
