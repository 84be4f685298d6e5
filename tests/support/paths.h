// Where tests find the checkout, the built programs and the data that lies outside the project.
#pragma once

#include <string>
#include <string_view>

namespace bsx::test {

std::string source_path(std::string_view relative);
// Such as "bin/bsx".
std::string build_path(std::string_view relative);

// Other people's pictures and models, in the folder "shared" beside the checkout.
std::string shared_path(std::string_view relative);
bool has_shared_data();

// Whether the environment has BSX_LONG_TESTS=1.
bool long_tests();

}  // namespace bsx::test

// For the first line of a test that calls shared_path().
#define BSX_NEEDS_SHARED_DATA()      \
  if (!bsx::test::has_shared_data()) \
  GTEST_SKIP() << "there is no folder " << bsx::test::shared_path("")
