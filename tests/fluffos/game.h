// FluffOS with a port of every kind, and a small world: a hall with a lamp and a coin, and an empty
// yard. After each test the driver is asked about its memory and shut down, so that on a debug
// build with sanitizers every test is a test for leaks and wrong reference counts too.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "tests/support/player.h"
#include "tests/support/server.h"

namespace bsx::test {

// A way for a client to connect with a telnet layer.
enum class Way { telnet, mccp, tls, tls_mccp, websocket };

std::ostream& operator<<(std::ostream& out, Way way);

class FluffosGame : public testing::Test {
 protected:
  static inline const std::string hall = "0104060000FF00FFFF00FF";
  static inline const std::string yard = "0104020000FF00FFFF00FF";
  static inline const Figure lamp{"01030E7F7F8F7F7F8F", 2, 1};
  static inline const Figure coin{"01030C7F7F877F7F87", 5, 2};

  void SetUp() override;
  void TearDown() override;

  // A player who is in the game already, and runs LPC for a connection that is busy or stalled.
  Player& admin() { return *admin_; }
  Server& server() { return *server_; }
  // Starts the game again with that line in its configuration.
  void restart_with(const std::string& key, const std::string& value);
  void wait_until_admin_is_alone();

  std::unique_ptr<Transport> open(Way way, int receive_buffer = 0);
  // Each becomes kept("player").
  std::unique_ptr<Player> join(Way way, ClientKind kind = ClientKind::jta2, int receive_buffer = 0);
  // With graphics on, once the hall shows.
  std::unique_ptr<Player> join_in_hall(Way way = Way::telnet, ClientKind kind = ClientKind::jta2);

  static Painting whole_hall() { return Painting::of(hall, {lamp, coin}); }
  static void go(Player& player, const std::string& room);

  const int tls_port = free_port(), ascii_port = free_port(), binary_port = free_port();

 private:
  void lay_out();
  void start();

  std::unique_ptr<Server> server_;
  std::unique_ptr<Player> admin_;
};

}  // namespace bsx::test
