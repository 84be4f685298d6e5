#include <fmt/core.h>
#include <sys/resource.h>

#include <clocale>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

#include "driver/log.h"
#include "driver/lpc/text.h"
#include "driver/server.h"

namespace {

constexpr std::string_view usage = R"(Usage: bsxmud CONFIG

Runs an LPC mudlib. CONFIG is a file of FluffOS's `key : value` lines; see bsxmud(1).

  bsxmud config/demo.cfg
)";

mud::Config read_config(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(fmt::format("{}: {}", path, std::strerror(errno)));
  std::ostringstream text;
  text << file.rdbuf();
  return mud::parse_config(text.str(), path);
}

// As on FluffOS, the log's folder is found from the working directory, even with a leading slash.
void start_log(const mud::Config& config) {
  const std::string file = config.log_file.empty() ? "debug.log" : config.log_file;
  const std::string path(mud::lpc::trimmed(config.log_directory + "/" + file, "/"));
  if (config.log_directory.empty() || mud::open_log(path)) return;
  mud::log(fmt::format("Logging to standard output only: {}: {}", path, std::strerror(errno)));
}

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  std::setlocale(LC_CTYPE, "C.UTF-8");  // for the widths of characters
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

int main(int count, char** words) {
  const std::string word = count == 2 ? words[1] : "-";
  const bool asks_help = word == "--help" || word == "-h";
  try {
    if (word.starts_with('-')) {
      const bool asks_version = word == "--version";
      fmt::print(asks_help || asks_version ? stdout : stderr, "{}",
                 asks_version ? "bsxmud " BSXMUD_VERSION "\n" : usage);
      return asks_help || asks_version ? 0 : 2;
    }
    mud::Config config = read_config(word);
    prepare_process();
    start_log(config);
    return mud::Server(std::move(config)).run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bsxmud: %s\n", error.what());
    return 1;
  }
}
