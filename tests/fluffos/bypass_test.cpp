// The ways round the guard on text: subnegotiations, and ports with no telnet layer.
#include <gmock/gmock.h>

#include "tests/fluffos/game.h"
#include "tests/support/websocket_transport.h"

namespace bsx::test {
namespace {

// Sees every byte, as does a BSX client that knows no telnet.
class BareClient {
 public:
  explicit BareClient(std::unique_ptr<Transport> transport) : transport_(std::move(transport)) {
    read_to("Welcome.");
  }

  void send(std::string_view bytes) { transport_->send(bytes); }

  // What has come since the last call.
  std::string read_to(std::string_view end) {
    std::string bytes;
    const auto ended = [&] { return bytes.find(end) != bytes.npos; };
    eventually([&] { return !transport_->receive(bytes, std::chrono::seconds(1)) || ended(); });
    EXPECT_TRUE(ended()) << bytes;
    return bytes;
  }

 private:
  std::unique_ptr<Transport> transport_;
};

class FluffosOutOfBand : public FluffosGame, public testing::WithParamInterface<Way> {
 protected:
  // Agrees to MSP and asks for MSSP, then has the mudlib use every other sender.
  std::string all_payloads(BareClient& client) {
    client.send("\xFF\xFD\x5A\xFF\xFD\x46ping\r\n");
    const std::string status = client.read_to("Pong.");
    admin().run(R"(users()[<1]->tell_out_of_band("@TMS"); users()[<1]->tell("Sent.");
                   this_player(1)->come_alive();)");
    return status + client.read_to("Sent.");
  }
};

INSTANTIATE_TEST_SUITE_P(On, FluffosOutOfBand,
                         testing::Values(Way::telnet, Way::tls, Way::websocket),
                         testing::PrintToStringParamName());

TEST_P(FluffosOutOfBand, AnOrdinaryClientGetsEveryPayload) {
  BareClient client(open(GetParam()));
  client.send("request\r\n");
  client.read_to("Requested.");
  const std::string bytes = all_payloads(client);
  for (const char* sender : {"admin", "gmcp ", "msdp ", "number ", "zmp ", "msp "}) {
    EXPECT_THAT(bytes, testing::HasSubstr(std::string(sender) + "@TMS"));
  }
}

TEST_P(FluffosOutOfBand, ABsxClientGetsNoPartOfOne) {
  BareClient client(open(GetParam()));
  client.send("request\r\n");
  client.read_to("Requested.");
  client.send("#VER Java 1.0\r\n");
  const std::string bytes = all_payloads(client);
  for (const char* part : {"TMS", "\xFF\xFA", "\xFF\xF0"}) {
    EXPECT_THAT(bytes, testing::Not(testing::HasSubstr(part)));
  }
}

class FluffosWithoutTelnet : public FluffosGame {
 protected:
  void expect_bsx_off(std::unique_ptr<Transport> transport) {
    auto client = std::make_unique<BareClient>(std::move(transport));
    admin().run(R"(bsx_request(keep("player", users()[<1]));)");
    client->send("#VER Java 1.0\n");
    EXPECT_TRUE(
        eventually([&] { return admin().eval(R"(sizeof(kept("player")->heard()))") == "1"; }));
    admin().run(R"(kept("player")->move(kept("hall")); bsx_look(kept("player"));)");
    EXPECT_EQ(admin().eval(R"(bsx_client(kept("player")))"), "0");
    // The view is kept all the same, for pictures drawn as text.
    EXPECT_EQ(admin().eval(R"(bsx_view(kept("player"))["scene"])"), R"("/room/hall")");
    admin().run(R"(kept("player")->tell("Done.");)");
    EXPECT_THAT(client->read_to("Done."), testing::Not(testing::HasSubstr("@")));

    client.reset();
    wait_until_admin_is_alone();
    admin().run(R"(bsx_update(kept("hall"));)");
  }
};

TEST_F(FluffosWithoutTelnet, BsxStaysOffOnAnAsciiPort) {
  expect_bsx_off(std::make_unique<TcpTransport>(ascii_port));
}

TEST_F(FluffosWithoutTelnet, BsxStaysOffOnABinaryPort) {
  expect_bsx_off(std::make_unique<TcpTransport>(binary_port));
}

TEST_F(FluffosWithoutTelnet, BsxStaysOffOnTheWebSocketSubprotocolAscii) {
  expect_bsx_off(std::make_unique<WebSocketTransport>(
      std::make_unique<TcpTransport>(server().websocket_port()), "ascii"));
}

}  // namespace
}  // namespace bsx::test
