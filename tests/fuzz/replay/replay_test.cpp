#include <gtest/gtest.h>

#include <filesystem>

#include "tests/fuzz/targets.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace bsx::fuzz {
namespace {

// A sample's name says what must come of it: "no-..." is refused or has no effect.
TEST(Corpus, EverySampleKeepsThePromisesAndEndsAsItsNameSays) {
  for (const Target& target : targets) {
    int samples = 0;
    const std::string folder = test::source_path("tests/fuzz/corpus/") + std::string(target.name);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      SCOPED_TRACE(entry.path());
      const bool refused = entry.path().filename().string().starts_with("no-");
      EXPECT_EQ(target.run(test::read_file(entry.path())), !refused);
      ++samples;
    }
    EXPECT_GE(samples, 2) << target.name;
  }
}

}  // namespace
}  // namespace bsx::fuzz
