#include "driver/config.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>
#include <stdexcept>

#include "driver/lpc/text.h"

namespace mud {
namespace {

std::int64_t config_number(std::string_view text, std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
  if (failure != std::errc() || end != text.end() || number < 1 || number > most) {
    throw std::invalid_argument(fmt::format("'{}' is not a number from 1 to {}", text, most));
  }
  return number;
}

Port config_port(std::string_view value) {
  const std::string_view kind = value.substr(0, value.find_first_of(" \t"));
  if (kind != "telnet" && kind != "websocket") {
    throw std::invalid_argument(
        fmt::format("'{}' is not `telnet PORT` or `websocket PORT`", value));
  }
  return {kind == "websocket",
          static_cast<int>(config_number(lpc::trimmed(value.substr(kind.size())), 65535))};
}

std::string* text_setting(Config& config, std::string_view key) {
  if (key == "name") return &config.name;
  if (key == "mud ip") return &config.address;
  if (key == "websocket http dir") return &config.http_directory;
  if (key == "mudlib directory") return &config.mudlib_directory;
  if (key == "log directory") return &config.log_directory;
  if (key == "debug log file") return &config.log_file;
  if (key == "master file") return &config.master_file;
  if (key == "simulated efun file") return &config.simul_efun_file;
  if (key == "default fail message") return &config.fail_message;
  if (key == "default error message") return &config.error_message;
  return nullptr;
}

std::int64_t* number_setting(Config& config, std::string_view key) {
  if (key == "maximum evaluation cost") return &config.maxima.evaluation_microseconds;
  if (key == "maximum call depth") return &config.maxima.call_depth;
  if (key == "maximum array size") return &config.maxima.array_size;
  if (key == "maximum mapping size") return &config.maxima.mapping_size;
  if (key == "maximum string length") return &config.maxima.string_length;
  if (key == "maximum read file size") return &config.maxima.read_file_size;
  if (key == "gametick msec") return &config.tick_milliseconds;
  if (key == "heartbeat interval msec") return &config.heart_beat_milliseconds;
  return nullptr;
}

void apply_setting(Config& config, std::string_view key, std::string_view value) {
  if (value.empty()) return;
  if (std::string* text = text_setting(config, key)) {
    *text = value;
  } else if (std::int64_t* number = number_setting(config, key)) {
    *number = config_number(value, std::numeric_limits<std::int32_t>::max());
  } else if (key == "plugin") {
    config.plugins.emplace_back(value);
  } else if (key == "global include file") {
    const bool quoted = value.starts_with('"') || value.starts_with('<');
    config.global_include = quoted ? std::string(value) : fmt::format("\"{}\"", value);
  } else if (key == "include directories") {
    for (auto folder : lpc::split(value, ":")) config.include_directories.emplace_back(folder);
  } else if (key == "port number") {
    config.ports.push_back({false, static_cast<int>(config_number(value, 65535))});
  } else if (key.starts_with("external_port_")) {
    // Passing over this key would serve in the clear what the admin meant to be encrypted.
    if (key.ends_with("_tls")) throw std::invalid_argument("bsxmud has no TLS; use a proxy");
    config.ports.push_back(config_port(value));
  }
}

}  // namespace

Config parse_config(std::string_view text, std::string_view file) {
  Config config;
  int number = 0;
  for (std::string_view line : lpc::split(lpc::without_byte_order_mark(text), "\n")) {
    ++number;
    line = line.substr(0, line.find('#'));
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view key = lpc::trimmed(line.substr(0, colon));
    try {
      apply_setting(config, key, lpc::trimmed(line.substr(colon + 1)));
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(fmt::format("{}:{}: {}: {}", file, number, key, error.what()));
    }
  }
  for (const char* key : {"name", "mudlib directory", "master file"}) {
    if (text_setting(config, key)->empty()) {
      throw std::runtime_error(fmt::format("{}: the line `{} : ...` is missing", file, key));
    }
  }
  return config;
}

}  // namespace mud
