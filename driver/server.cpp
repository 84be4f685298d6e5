#include "driver/server.h"

#include <event2/event.h>

#include <csignal>
#include <filesystem>

#include "driver/limits.h"
#include "driver/log.h"

namespace mud {

Server::Server(Config config) : machine_(std::move(config)) {
  for (const std::string& name : machine_.config.plugins) plugins_.load(name);
  const bool booted = machine_.objects.boot();
  if (machine_.exit_status) return;
  if (!booted) throw std::runtime_error("the mudlib did not boot");
  end_turn();
  for (const Port& port : machine_.config.ports) listen(port);
}

void Server::listen(const Port& port) {
  const Config& config = machine_.config;
  const auto on_stream = [this, port](auto stream) { accept(std::move(stream), port.number); };
  if (port.websocket) {
    std::optional<Folder> files;
    try {
      const std::filesystem::path mudlib = machine_.mudlib.root();
      if (!config.http_directory.empty()) files.emplace(mudlib / config.http_directory);
    } catch (const std::runtime_error& error) {
      log(fmt::format("No web pages are served: {}", error.what()));
    }
    listeners_.push_back(std::make_unique<net::WebListener>(loop_, config.address, port.number,
                                                            on_stream, std::move(files)));
  } else {
    listeners_.push_back(
        std::make_unique<net::Listener>(loop_, config.address, port.number, on_stream));
  }
  log(fmt::format("Accepting {} connections on {}:{}.", port.websocket ? "websocket" : "telnet",
                  config.address, port.number));
}

void Server::accept(std::unique_ptr<net::Stream> stream, int port) {
  const auto on_busy = [this](net::Connection& connection) { busy_.push_back(&connection); };
  auto made =
      std::make_unique<net::Connection>(machine_, plugins_, std::move(stream), port, on_busy);
  if (connections_.size() >= max_connections) {
    made->send("The game is full.\n");
    made->disconnect();
  }
  connections_.emplace(made.get(), std::move(made));
}

void Server::run_schedule() {
  const auto now = lpc::Schedule::Clock::now();
  while (!machine_.exit_status && machine_.schedule.run_next(now)) end_turn();
}

void Server::end_turn() {
  plugins_.end_turn();
  // A plugin that waits for another wake may still hold this turn's objects.
  if (!plugins_.wants_wake()) machine_.objects.sweep();
}

void Server::serve_connections() {
  // By index, and only so far, because each turn may make more connections busy.
  for (std::size_t i = 0, count = busy_.size(); i < count && !machine_.exit_status; ++i) {
    if (busy_[i]->step()) end_turn();
  }
}

void Server::settle_connections() {
  for (net::Connection* connection : std::exchange(busy_, {})) {
    if (connection->settle()) {
      busy_.push_back(connection);
    } else if (connection->is_closed()) {
      connections_.erase(connection);
    }
  }
  if (!busy_.empty() || plugins_.wants_wake()) loop_.hurry();
}

int Server::run() {
  const auto stop = [this] { machine_.exit_status = 0; };
  net::Event terminate(loop_, SIGTERM, EV_SIGNAL, stop), interrupt(loop_, SIGINT, EV_SIGNAL, stop);
  terminate.add();
  interrupt.add();
  log("Initializations complete.");
  for (lpc::Schedule::Clock::time_point armed; !machine_.exit_status;) {
    const auto due = machine_.schedule.next_due(), now = lpc::Schedule::Clock::now();
    if (std::exchange(armed, due) != due || due <= now) {
      timer_.add(std::chrono::ceil<std::chrono::microseconds>(due - now));
    }
    loop_.run_once();
    end_turn();
    serve_connections();
    settle_connections();
  }
  return *machine_.exit_status;
}

}  // namespace mud
