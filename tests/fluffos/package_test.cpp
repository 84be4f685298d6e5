// What can be checked of the package with no FluffOS at hand.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "efuns/module.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

std::string declaration_of(const efuns::Signature& efun) {
  std::string arguments;
  for (std::size_t i = 0; i < efun.max_arguments; ++i) {
    if (i > 0) arguments += ", ";
    arguments += i < efun.min_arguments ? "mixed" : "void | mixed";
  }
  const std::string_view returns = efun.returns;
  return fmt::format("{}{}{}({});", returns, returns.ends_with('*') ? "" : " ", efun.name,
                     arguments);
}

TEST(FluffosPackage, SpecDeclaresExactlyTheModulesEfuns) {
  std::vector<std::string> declared, wanted;
  std::istringstream spec(read_file(source_path("efuns/hosts/fluffos/bsx.spec")));
  for (std::string line; std::getline(spec, line);) {
    if (!line.starts_with("//")) declared.push_back(line);
  }
  for (const auto& efun : efuns::signatures()) wanted.push_back(declaration_of(efun));
  EXPECT_THAT(declared, testing::UnorderedElementsAreArray(wanted));
}

TEST(FluffosPackage, RefusesADriverWithoutTheTransportLayer) {
  const Scratch driver;
  driver.write("CMakeLists.txt", fmt::format("cmake_minimum_required(VERSION 3.22)\n"
                                             "project(old NONE)\n"
                                             "add_subdirectory(\"{}\" bsx)\n",
                                             source_path("efuns/hosts/fluffos")));
  const Finished cmake = run({"cmake", "-G", "Ninja", "-S", driver.path(), "-B", driver.path("b")});
  EXPECT_NE(cmake.status, 0);
  EXPECT_THAT(cmake.err, testing::HasSubstr("This FluffOS is too old for the BSX package"));
}

}  // namespace
}  // namespace bsx::test
