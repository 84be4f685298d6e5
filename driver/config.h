// The config file: FluffOS's `key : value` lines. Keys that mean nothing here are passed over, so
// that one file serves both drivers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mud {

struct Port {
  bool websocket = false;
  int number = 0;
};

// The `maximum ...` keys, with FluffOS's defaults.
struct Maxima {
  std::int64_t evaluation_microseconds = 30'000'000;
  std::int64_t call_depth = 150;
  std::int64_t array_size = 15'000;
  std::int64_t mapping_size = 150'000;
  std::int64_t string_length = 1 << 20;
  std::int64_t read_file_size = 1 << 18;
};

struct Config {
  std::string name;
  std::string address = "127.0.0.1";
  std::vector<Port> ports;
  std::string http_directory;
  std::string mudlib_directory;
  std::string log_directory;
  std::string log_file;
  std::vector<std::string> include_directories;
  std::string master_file;
  std::string simul_efun_file;
  std::string global_include;            // with its quotes or angle brackets
  std::string fail_message = "What?\n";  // and a line end, as on FluffOS
  std::string error_message;
  std::vector<std::string> plugins;
  std::int64_t tick_milliseconds = 1000;
  std::int64_t heart_beat_milliseconds = 1000;
  Maxima maxima;
};

// Throws std::runtime_error, whose text names `file`, the line and the cause.
Config parse_config(std::string_view text, std::string_view file);

}  // namespace mud
