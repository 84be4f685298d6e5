#include "driver/log.h"

#include <cstdio>
#include <initializer_list>

namespace mud {
namespace {

std::FILE* log_stream = nullptr;

}  // namespace

bool open_log(const std::string& path) {
  log_stream = std::fopen(path.c_str(), "ae");
  return log_stream != nullptr;
}

void log(std::string_view text) {
  for (std::FILE* stream : {stdout, log_stream}) {
    if (!stream) continue;
    std::fwrite(text.data(), 1, text.size(), stream);
    if (!text.ends_with('\n')) std::fputc('\n', stream);
    std::fflush(stream);
  }
}

}  // namespace mud
