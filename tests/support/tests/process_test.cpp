#include "tests/support/process.h"

#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

TEST(Process, GivesItsStreamsAndExitCode) {
  const Scratch scratch;
  scratch.write("folder/file", "text ");
  const Finished finished =
      run({"sh", "-c", "cat file -; echo $WORD >&2; exit 3"},
          {.directory = scratch.path("folder"), .environment = {"WORD=word"}, .input = "input"});
  EXPECT_EQ(finished.out, "text input");
  EXPECT_EQ(finished.err, "word\n");
  EXPECT_EQ(finished.status, 3);
  EXPECT_EQ(run({scratch.path("absent")}).status, 127);
}

TEST(Process, EndsOnASignalOrWithItsOwner) {
  Process sleeper({"sleep", "100"});
  sleeper.signal(SIGTERM);
  EXPECT_EQ(sleeper.wait().status, 128 + SIGTERM);

  const pid_t pid = Process({"sleep", "100"}).pid();
  EXPECT_EQ(kill(pid, 0), -1);
}

}  // namespace
}  // namespace bsx::test
