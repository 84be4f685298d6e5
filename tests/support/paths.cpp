#include "tests/support/paths.h"

#include <unistd.h>

#include <cstdlib>

namespace bsx::test {

std::string source_path(std::string_view relative) {
  return BSX_SOURCE_DIR "/" + std::string(relative);
}

std::string build_path(std::string_view relative) {
  return BSX_BUILD_DIR "/" + std::string(relative);
}

std::string shared_path(std::string_view relative) {
  return source_path("../shared/").append(relative);
}

bool has_shared_data() { return access(shared_path("").c_str(), R_OK) == 0; }

bool long_tests() {
  const char* value = std::getenv("BSX_LONG_TESTS");
  return value && std::string_view(value) == "1";
}

}  // namespace bsx::test
