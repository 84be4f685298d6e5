// Runs the real command in a scratch folder, on lib.bsx.db there.
#pragma once

#include "tests/store/samples.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

namespace bsx::test {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

inline std::string plain_file(int graphic) { return format_picture_file(plain_record(graphic)); }

inline std::string svg_file(std::string_view colour) {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 256">)"
                     R"(<rect width="512" height="256" fill="{}"/></svg>)",
                     colour);
}

class CliTest : public testing::Test {
 protected:
  static std::vector<std::string> command(std::vector<std::string> words) {
    words.insert(words.begin(), build_path("bin/bsx"));
    return words;
  }

  Finished bsx(const std::vector<std::string>& words) const { return run(command(words), launch); }

  // The output of a command that must succeed.
  std::string out(const std::vector<std::string>& words) const {
    const Finished finished = bsx(words);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  // The complaint of a command that must fail.
  std::string error(const std::vector<std::string>& words) const {
    const Finished finished = bsx(words);
    EXPECT_THAT(finished.status, testing::AnyOf(1, 2));
    EXPECT_EQ(finished.out, "");
    return finished.err;
  }

  Store store(std::string_view file = "lib.bsx.db") const {
    return {scratch.path(file), Store::Open::create, patience};
  }
  void set(std::string_view name, int graphic) const {
    store().set(name, "default", still(graphic), "ada");
  }

  Scratch scratch;
  Launch launch{scratch.path(), {"BSX_STORE=lib.bsx.db", "TZ=UTC"}};
};

}  // namespace bsx::test
