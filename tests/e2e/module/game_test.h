// A game of the test mudlib for each case. Snippets run as the first player who joined.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "tests/support/driver_test.h"
#include "tests/support/graphics.h"

namespace bsx::test {

inline std::string in_quotes(std::string_view text) { return fmt::format("\"{}\"", text); }

inline testing::AssertionResult holds(std::string_view text, std::string_view part) {
  if (text.find(part) != text.npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in: " << text.substr(0, 2000);
}

inline testing::AssertionResult comes_to_show(Client& client, const Painting& wanted) {
  const Painting painted = client.wait_for(wanted);
  if (painted == wanted) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "wanted " << wanted << "but it shows " << painted;
}

class Game {
 protected:
  explicit Game(const Driver& driver) : server(driver) {}

  // A player to whom nothing of BSX has been said. The first one starts the game.
  Player& connect(ClientOptions options = {}) {
    if (!started_) server.start(prefix);
    started_ = true;
    options.meanings = meanings_;
    return players_.emplace_back(server, options);
  }

  Player& join(ClientKind kind = ClientKind::jta2) {
    Player& player = connect({.kind = kind});
    player.enable_graphics();
    return player;
  }

  Player& me() { return players_.empty() ? join() : players_.front(); }
  std::string run(std::string_view statements) { return me().run(statements); }
  std::string eval(std::string_view expression) { return me().eval(expression); }

  testing::AssertionResult after(std::string_view statements, const Painting& wanted) {
    run(statements);
    return comes_to_show(me(), wanted);
  }

  // Whether a call of an efun raises an error that starts with the efun's name and has the cause.
  testing::AssertionResult refuses(const std::string& call, std::string_view cause) {
    const std::string error = me().error_of(call + ";");
    if (error.starts_with(call.substr(0, call.find('(')))) return holds(error, cause);
    return testing::AssertionFailure() << call.substr(0, 200) << " raised \"" << error << '"';
  }

  // Replaces the master with the usual one and these functions, for the next start.
  void give_master(std::string_view functions) {
    server.write("/master.c", fmt::format("inherit \"/std/master\";\n{}\n", functions));
  }

  // Ends the game as by kill -9. It starts again with the next player.
  void crash() {
    check_health();
    players_.clear();
    server.kill();
    started_ = false;
    meanings_ = std::make_shared<Meanings>();
  }

  void check_health() {
    EXPECT_TRUE(!started_ || server.running()) << server.log_tail();
    for (Player& player : players_) EXPECT_EQ(player.model().faults(), std::vector<std::string>{});
  }

  Server server;
  std::vector<std::string> prefix;  // a command that runs the driver

 private:
  bool started_ = false;
  std::shared_ptr<Meanings> meanings_ = std::make_shared<Meanings>();
  std::deque<Player> players_;
};

class GameTest : public DriverTest, protected Game {
 protected:
  GameTest() : Game(GetParam()) {}
  void TearDown() override { check_health(); }
};

}  // namespace bsx::test
