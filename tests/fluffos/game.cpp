#include "tests/fluffos/game.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>

#include "tests/fluffos/tls_transport.h"
#include "tests/support/driver_test.h"
#include "tests/support/paths.h"
#include "tests/support/websocket_transport.h"

namespace bsx::test {
namespace {

// The key and its certificate, made once for all tests.
const std::string& key_and_certificate() {
  static const std::string pem =
      run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
           "-nodes", "-subj", "/CN=localhost", "-keyout", "-"})
          .out;
  return pem;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Way way) {
  constexpr std::array names{"telnet", "mccp", "tls", "tls_mccp", "websocket"};
  return out << names.at(static_cast<std::size_t>(way));
}

void FluffosGame::SetUp() {
  BSX_NEEDS_DRIVER(Driver::fluffos());
  server_ = std::make_unique<Server>(Driver::fluffos());
  lay_out();
  start();
}

void FluffosGame::restart_with(const std::string& key, const std::string& value) {
  server_->kill();
  server_->configure(key, value);
  start();
}

void FluffosGame::lay_out() {
  server_->write("/std/player.c", server_->read("/player.c"));
  for (const std::string file :
       {"/master.c", "/player.c", "/std/template.c", "/std/shy_thing.c", "/std/blindfold.c"}) {
    server_->write(file, read_file(source_path("tests/fluffos/mudlib" + file)));
  }
  server_->write("/tls.pem", key_and_certificate());
  server_->configure("external_port_2", fmt::format("websocket {}", server_->websocket_port()));
  server_->configure("websocket http dir", "include");
  server_->configure("external_port_3", fmt::format("telnet {}", tls_port));
  server_->configure("external_port_3_tls",
                     fmt::format("cert={0} key={0}", server_->path("/tls.pem")));
  server_->configure("external_port_4", fmt::format("ascii {}", ascii_port));
  server_->configure("external_port_5", fmt::format("binary {}", binary_port));
}

void FluffosGame::start() {
  server_->start();
  admin_ = std::make_unique<Player>(*server_);
  admin_->run(fmt::format(R"(bsx_set(keep("hall", make("/room/hall")), "{}");
                             bsx_set(keep("yard", make("/room/yard")), "{}");)",
                          hall, yard));
  for (const auto& [name, figure] : {std::pair{"lamp", lamp}, {"coin", coin}}) {
    admin_->run(fmt::format(R"(bsx_set("/obj/{0}", "{1}");
                               bsx_place(keep("{0}", spawn("/obj/{0}", kept("hall"))), {2}, {3});)",
                            name, figure.graphic, figure.x, figure.y));
  }
}

void FluffosGame::TearDown() {
  if (!admin_) return;
  ASSERT_TRUE(server_->running()) << server_->log();
  // With or without the package, check_memory() miscounts every player but the one who calls it.
  wait_until_admin_is_alone();
  const std::string memory =
      admin_->run("#if efun_defined(check_memory)\nreturn check_memory();\n#endif");
  EXPECT_THAT(memory, testing::AnyOf("0", "\"Performing memory tests ...\n\""));
  server_->write("/end.c", "void main() { shutdown(); }\n");
  admin_->type("run /end");
  // A leak that a sanitizer finds changes the status.
  EXPECT_EQ(server_->process().wait().status, 0) << server_->log();
}

void FluffosGame::wait_until_admin_is_alone() {
  EXPECT_TRUE(eventually([&] { return admin_->eval("sizeof(users())") == "1"; }));
}

std::unique_ptr<Transport> FluffosGame::open(Way way, int receive_buffer) {
  const auto socket = [&](int port) {
    return std::make_unique<TcpTransport>(port, receive_buffer);
  };
  if (way == Way::tls || way == Way::tls_mccp) {
    return std::make_unique<TlsTransport>(socket(tls_port));
  }
  if (way == Way::websocket) {
    return std::make_unique<WebSocketTransport>(socket(server_->websocket_port()));
  }
  return socket(server_->port());
}

std::unique_ptr<Player> FluffosGame::join(Way way, ClientKind kind, int receive_buffer) {
  const ClientOptions options{.kind = kind, .compress = way == Way::mccp || way == Way::tls_mccp};
  auto player = std::make_unique<Player>(*server_, open(way, receive_buffer), options);
  player->run(R"(keep("player", ME);)");
  EXPECT_EQ(player->compressed(), options.compress);
  return player;
}

std::unique_ptr<Player> FluffosGame::join_in_hall(Way way, ClientKind kind) {
  auto player = join(way, kind);
  player->enable_graphics();
  go(*player, "/room/hall");
  EXPECT_EQ(player->wait_for(whole_hall()), whole_hall());
  return player;
}

void FluffosGame::go(Player& player, const std::string& room) {
  player.run(fmt::format(R"(ME->move(load_object("{}")); bsx_look(ME);)", room));
}

}  // namespace bsx::test
