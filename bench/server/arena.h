// A running game with loopback clients, and the meters on its process. Every contender runs the
// same mudlib, and the clients are the tests' strict models, so a contender cannot win by sending
// less than the picture needs.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tests/support/client.h"
#include "tests/support/server.h"

namespace bsx::bench {

using Clock = std::chrono::steady_clock;

struct Contender {
  std::string name;
  test::Driver driver;
  bool is_baseline = false;
  int pace_ms = 0;  // of the baseline
};

// FluffOS if FLUFFOS_DRIVER names one, and bsxmud.
std::vector<test::Driver> drivers();
Contender module_on(const test::Driver& driver);
Contender baseline_on(const test::Driver& driver, int pace_ms = 0);

class Arena {
 public:
  // With `is_sighted`, players have bsx_can_see().
  explicit Arena(const Contender& contender, bool is_sighted = false);
  Arena(const Arena&) = delete;
  ~Arena();

  test::Server& server() { return server_; }
  void start();

  // A new player, who has not been asked for a version yet.
  test::Client& join(test::ClientKind kind);
  // Has the client announce itself.
  void announce(test::Client& client);
  const std::vector<std::unique_ptr<test::Client>>& clients() const { return clients_; }

  // Calls "FILE FUNCTION NUMBERS..." as that player, while all clients go on reading.
  std::string ask_text(test::Client& client, const std::string& call);
  std::int64_t ask(test::Client& client, const std::string& call) {
    return std::stoll(ask_text(client, call));
  }

  // Lets every client read what has come.
  void pump(std::chrono::milliseconds wait);
  void pump_until(const std::function<bool()>& condition);
  void pump_for(Clock::duration time);

  // Of the whole server process, user and system.
  double cpu_seconds();
  double resident_megabytes();

 private:
  Contender contender_;
  test::Server server_;
  std::vector<std::unique_ptr<test::Client>> clients_;
  int poller_;
};

// The three clients that can hold a full room, in turn.
test::ClientKind kind_number(int number);

// Fills a store with pictures of many sizes, under the names that module.c knows.
void stock_store(const std::string& path, int pictures);

double median(std::vector<double> values);

void bench_crowd();
void bench_tour();
void bench_look();
void bench_guard();
void bench_idle();
void bench_large_store();
void bench_efuns();
void bench_week();

}  // namespace bsx::bench
