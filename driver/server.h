// The game, its ports and its plugins in one loop. Each round waits for events, gives every
// connection that has input one turn, and then writes each connection's output once.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "driver/lpc/machine.h"
#include "driver/net/listener.h"
#include "driver/plugins.h"

namespace mud {

class Server {
 public:
  // Boots the game and listens. Throws std::runtime_error with the cause if it cannot.
  explicit Server(Config config);

  // Until shutdown() or a signal. Gives the exit status.
  int run();

 private:
  void listen(const Port& port);
  void accept(std::unique_ptr<net::Stream> stream, int port);
  void run_schedule();
  void end_turn();
  void serve_connections();
  void settle_connections();

  net::Loop loop_{[this] { end_turn(); }};
  lpc::Machine machine_;
  Plugins plugins_{machine_, loop_};
  std::vector<std::unique_ptr<net::Listener>> listeners_;
  std::vector<net::Connection*> busy_;
  std::unordered_map<net::Connection*, std::unique_ptr<net::Connection>> connections_;
  net::Event timer_{loop_, -1, 0, [this] { run_schedule(); }};
};

}  // namespace mud
