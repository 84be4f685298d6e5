#include "tests/support/server.h"

#include <fmt/core.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <set>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include "tests/support/paths.h"
#include "tests/support/transport.h"

namespace bsx::test {
namespace {

using Config = std::map<std::string, std::string>;

Config plain_config() {
  return {{"name", "Test"},
          {"mudlib directory", "lib"},
          {"log directory", "log"},
          {"debug log file", "debug.log"},
          {"include directories", "/include"},
          {"master file", "/master"},
          {"simulated efun file", "/simul_efun"},
          {"global include file", "<globals.h>"},
          {"maximum evaluation cost", "30000000"},
          {"maximum array size", "200000"},
          {"maximum string length", "4000000"},
          {"plugin", "bsx"}};
}

Config read_config(const std::string& path) {
  Config config;
  std::istringstream lines(read_file(path));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t colon = line.find(" : ");
    if (colon == line.npos || line.starts_with('#')) continue;
    config[line.substr(0, colon)] = line.substr(colon + 3);
  }
  return config;
}

// Connecting to find out would show the mudlib a player.
bool is_listened_on(int port) {
  const std::string entry = fmt::format("0100007F:{:04X} 00000000:0000 0A", port);
  return read_file("/proc/net/tcp").find(entry) != std::string::npos;
}

}  // namespace

Driver Driver::bundled() { return {"bsxmud", build_path("bin/bsxmud")}; }

Driver Driver::fluffos() {
  const char* binary = std::getenv("FLUFFOS_DRIVER");
  return {"fluffos", binary && *binary ? std::filesystem::absolute(binary).string() : ""};
}

std::ostream& operator<<(std::ostream& out, const Driver& driver) { return out << driver.name; }

int free_port() {
  static std::set<int> given;
  sockaddr_in address = loopback_address(0);
  socklen_t size = sizeof address;
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  const bool bound = bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                     getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
  close(probe);
  if (!bound) throw std::system_error(errno, std::generic_category(), "no free port");
  const int port = ntohs(address.sin_port);
  return given.insert(port).second ? port : free_port();
}

Server::Server(Driver driver, Mudlib mudlib)
    : driver_(std::move(driver)), mudlib_(scratch_.path("lib")), config_(plain_config()) {
  if (mudlib == Mudlib::test) scratch_.copy(source_path("tests/support/mudlib"), "lib");
  if (mudlib == Mudlib::demo) lay_out_demo();
  std::filesystem::create_directories(mudlib_);
  std::filesystem::create_directories(scratch_.path(config_["log directory"]));
  configure("external_port_1", fmt::format("telnet {}", port_));
}

void Server::lay_out_demo() {
  config_ = read_config(source_path("config/demo.cfg"));
  scratch_.copy(source_path("mudlib_examples"), "mudlib_examples");
  mudlib_ = std::filesystem::canonical(scratch_.path(config_.at("mudlib directory")));
  // Whoever has tried the demo has left accounts in the checkout.
  for (const char* folder : {"data", "home", "log"}) {
    std::filesystem::remove_all(path(folder));
    std::filesystem::create_directory(path(folder));
  }
  configure("external_port_2", fmt::format("websocket {}", websocket_port_));
  configure("websocket http dir", std::filesystem::relative(build_path("www"), mudlib_));
}

std::string Server::path(std::string_view file) const {
  return mudlib_ + (file.starts_with('/') ? "" : "/") + std::string(file);
}

void Server::start(std::vector<std::string> prefix) {
  configure("mud ip", "127.0.0.1");
  std::string lines;
  for (const auto& [key, value] : config_) lines += fmt::format("{} : {}\n", key, value);
  prefix.insert(prefix.end(), {driver_.binary, scratch_.write("mud.cfg", lines)});
  process_ = std::make_unique<Process>(prefix, Launch{.directory = scratch_.path()});
  const bool websocket =
      lines.find(fmt::format("websocket {}\n", websocket_port_)) != std::string::npos;
  const auto ready = [&] {
    return is_listened_on(port_) && (!websocket || is_listened_on(websocket_port_));
  };
  if (!eventually([&] { return !running() || ready(); }, 4 * patience) || !running()) {
    throw std::runtime_error(fmt::format("{} did not start:\n{}", driver_.binary, log()));
  }
}

void Server::kill() { process_.reset(); }

void Server::restart() {
  kill();
  start();
}

std::string Server::log() const { return process_ ? process_->out() + process_->err() : ""; }

std::string Server::log_tail() const {
  constexpr std::size_t most = 1500;
  const std::string all = log();
  return all.size() > most ? all.substr(all.size() - most) : all;
}

Finished Server::bsx(std::vector<std::string> arguments, const Launch& launch) const {
  arguments.insert(arguments.begin(), {build_path("bin/bsx"), "--store", store_path()});
  return run(arguments, launch);
}

}  // namespace bsx::test
