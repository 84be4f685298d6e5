// A driver with the mudlib beside this file, and a user's bare socket.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "tests/support/driver_test.h"
#include "tests/support/paths.h"

namespace bsx::test {

class Game : public Server {
 public:
  explicit Game(const Driver& driver = Driver::bundled()) : Server(driver, Mudlib::empty) {
    scratch().copy(source_path("tests/driver/mudlib"), "lib");
    configure("gametick msec", "10");
    configure("heartbeat interval msec", "10");
    configure("maximum array size", "15000");
    configure("maximum string length", "1048576");
  }

  // Starts it, if it is not running, and logs in.
  std::unique_ptr<Client> join() {
    if (!running()) start();
    auto client = std::make_unique<Client>(port());
    client->expect("Welcome");
    client->expect("\n");
    return client;
  }
};

// Bytes as they travel, with no telnet or HTTP client in between.
class Wire : public TcpTransport {
 public:
  using TcpTransport::TcpTransport;

  // All that comes up to the end of `text`, or until the server closes.
  std::string until(std::string_view text) {
    const auto found = [&] { return !text.empty() && unread_.find(text) != std::string::npos; };
    eventually(
        [&] { return found() || (closed = !receive(unread_, std::chrono::milliseconds(20))); });
    const std::size_t end = found() ? unread_.find(text) + text.size() : unread_.size();
    std::string taken = unread_.substr(0, end);
    unread_.erase(0, end);
    return taken;
  }
  std::string until_closed() { return until(""); }

  bool closed = false;

 private:
  std::string unread_;
};

}  // namespace bsx::test
