// A real driver on free loopback ports, in a scratch folder. One configuration and one mudlib run
// on every driver, so a suite takes the driver as its parameter (see driver_test.h).
#pragma once

#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/scratch.h"

namespace bsx::test {

struct Driver {
  std::string name;
  std::string binary;  // empty where there is none to test

  static Driver bundled();
  // The binary that the environment's FLUFFOS_DRIVER names.
  static Driver fluffos();
  static std::vector<Driver> all() { return {bundled(), fluffos()}; }
};

std::ostream& operator<<(std::ostream& out, const Driver& driver);

// A port of 127.0.0.1 that nobody listens on, and that this process has not given out before.
int free_port();

enum class Mudlib {
  empty,  // the test writes /master.c, /simul_efun.c and /include/globals.h itself
  test,   // a copy of tests/support/mudlib, for Player (player.h)
  demo,   // a copy of mudlib_examples, with config/demo.cfg
};

class Server {
 public:
  // Lays out the files, which a test may add to or replace before start().
  explicit Server(Driver driver, Mudlib mudlib = Mudlib::test);

  // Sets a line of the configuration, for the next start().
  void configure(const std::string& key, std::string value) { config_[key] = std::move(value); }
  // These take a path in the mudlib, such as "/room/hall.c".
  std::string path(std::string_view file) const;
  void write(std::string_view file, std::string_view text) const { write_file(path(file), text); }
  std::string read(std::string_view file) const { return read_file(path(file)); }

  // Returns when it listens. Throws, with the driver's output, if it never does. `prefix` is a
  // command that runs the driver, such as prlimit.
  void start(std::vector<std::string> prefix = {});
  // As by kill -9.
  void kill();
  void restart();

  bool running() { return process_ && process_->running(); }
  Process& process() { return *process_; }
  // What the driver has printed since it last started.
  std::string log() const;
  // The end of that, for the message of a failure.
  std::string log_tail() const;

  int port() const { return port_; }
  int websocket_port() const { return websocket_port_; }
  const Driver& driver() const { return driver_; }
  const Scratch& scratch() const { return scratch_; }
  std::string store_path() const { return mudlib_ + ".bsx.db"; }
  // Runs the bsx command on this game's store.
  Finished bsx(std::vector<std::string> arguments, const Launch& launch = {}) const;

 private:
  void lay_out_demo();

  Driver driver_;
  Scratch scratch_;
  std::string mudlib_;
  int port_ = free_port(), websocket_port_ = free_port();
  std::map<std::string, std::string> config_;
  std::unique_ptr<Process> process_;  // last, so that it ends before its folder goes
};

}  // namespace bsx::test
