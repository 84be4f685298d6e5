// HTTP and WebSocket.
#include <fmt/core.h>
#include <unistd.h>

#include "driver/limits.h"
#include "tests/driver/game.h"
#include "tests/support/websocket_transport.h"

namespace bsx::test {
namespace {

using namespace std::string_literals;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class WebPort : public testing::Test {
 protected:
  void SetUp() override {
    game.configure("external_port_2", fmt::format("websocket {}", game.websocket_port()));
    game.configure("websocket http dir", "../www");
    game.scratch().write("www/index.html", "<p>home");
    game.scratch().write("www/a b/app.js", "code");
    game.start();
  }

  std::string request(const std::string& start, const std::string& headers = "") {
    Wire wire(game.websocket_port());
    wire.send(start + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n" + headers + "\r\n");
    return wire.until_closed();
  }

  // With the key of RFC 6455's example.
  static std::string upgrade(std::string_view protocols) {
    return fmt::format(
        "Upgrade: WebSocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: {}\r\n",
        protocols);
  }

  std::unique_ptr<Wire> open_socket() {
    auto wire = std::make_unique<Wire>(game.websocket_port());
    wire->send("GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\n" + upgrade("ascii, telnet") +
               "\r\n");
    EXPECT_THAT(wire->until("\r\n\r\n"),
                HasSubstr("Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
    EXPECT_THAT(wire->until(".\r\n"), StartsWith("\x82"));
    return wire;
  }

  Game game;
};

// A mask of zeros leaves the payload as it is.
std::string client_frame(char first, const std::string& payload) {
  std::string frame(1, first);
  if (payload.size() < 126)
    return frame + static_cast<char>(0x80 | payload.size()) + "\0\0\0\0"s + payload;
  frame += '\xFF';
  for (int shift = 56; shift >= 0; shift -= 8) frame += static_cast<char>(payload.size() >> shift);
  return frame + "\0\0\0\0"s + payload;
}

TEST_F(WebPort, ServesItsFolder) {
  EXPECT_THAT(request("GET /"), AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("text/html"),
                                      EndsWith("\r\n\r\n<p>home")));
  EXPECT_THAT(request("GET /a%20b/app.js?v=1"),
              AllOf(HasSubstr("text/javascript"), EndsWith("code")));
  EXPECT_THAT(request("HEAD /"), AllOf(HasSubstr("Content-Length: 7"), EndsWith("\r\n\r\n")));
  EXPECT_THAT(request("POST /", "Content-Length: 0\r\n"), StartsWith("HTTP/1.1 501"));
}

TEST_F(WebPort, ServesNothingElse) {
  const std::string secret = game.scratch().write("secret.txt", "secret");
  game.scratch().write("www-old/secret.txt", "secret");
  game.scratch().write("www/store.db", "secret");
  ASSERT_EQ(symlink(secret.c_str(), game.scratch().path("www/link.txt").c_str()), 0);
  for (const std::string& path :
       {"/../secret.txt"s, "/%2e%2e/secret.txt"s, "/..%2fsecret.txt"s, "/../www-old/secret.txt"s,
        "/link.txt"s, secret, "/store.db"s, "/store.db%00.txt"s, "/none.html"s, "/a%20b/"s}) {
    EXPECT_THAT(request("GET " + path), StartsWith("HTTP/1.1 404")) << path;
  }
}

TEST_F(WebPort, LimitsHeadersAndFiles) {
  const auto padded = [&](std::size_t bytes) {
    return request("GET /", "X: " + std::string(bytes, 'x') + "\r\n");
  };
  EXPECT_THAT(padded(mud::max_http_header_bytes - 100), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(padded(mud::max_http_header_bytes), StartsWith("HTTP/1.1 400"));
  game.scratch().write("www/big.txt", std::string(mud::max_http_file_bytes, 'x'));
  EXPECT_GT(request("GET /big.txt").size(), mud::max_http_file_bytes);
  game.scratch().write("www/big.txt", std::string(mud::max_http_file_bytes + 1, 'x'));
  EXPECT_EQ(request("GET /big.txt").substr(0, 12), "HTTP/1.1 500");
}

TEST_F(WebPort, CarriesTelnet) {
  Client client(
      std::make_unique<WebSocketTransport>(std::make_unique<TcpTransport>(game.websocket_port())));
  client.expect(fmt::format("Welcome to {}.", game.websocket_port()));
  const std::string text(20000, 'x');
  EXPECT_THAT(client.ask("echo " + text, "]"), HasSubstr("[" + text + "]"));
  EXPECT_THAT(request("GET /", upgrade("ascii")), StartsWith("HTTP/1.1 400"));
}

TEST_F(WebPort, SendsOneMessageATurnAndAnswersPingAndClose) {
  const auto wire = open_socket();
  wire->send(client_frame('\x02', "echo ") + client_frame('\x89', "hi") +
             client_frame('\x80', "a\n"));
  EXPECT_EQ(wire->until("> "), "\x8A\x02hi\x82\x07[a]\r\n> ");
  wire->send(client_frame('\x88', "\x03\xE8"));
  EXPECT_EQ(wire->until_closed(), "\x88\x02\x03\xE8");
  EXPECT_THAT(game.log(), HasSubstr("Link lost"));
}

TEST_F(WebPort, ClosesProperlyAfterTheLastWords) {
  const auto wire = open_socket();
  wire->send(client_frame('\x82', "eval write(\"Bye\"); destruct(this_player());\n"));
  EXPECT_EQ(wire->until_closed(),
            "\x82\x03"
            "Bye\x88\x02\x03\xE8");
}

TEST_F(WebPort, RefusesOversizedAndUnmaskedFrames) {
  const auto wire = open_socket();
  const std::string largest = std::string(mud::max_websocket_message_bytes - 7, '\0') + "echo a\n";
  wire->send(client_frame('\x82', largest));
  EXPECT_THAT(wire->until("> "), HasSubstr("[a]"));
  wire->send(client_frame('\x82', largest + "x").substr(0, 100));
  EXPECT_EQ(wire->until_closed(), "\x88\x02\x03\xF1");
  const auto unmasked = open_socket();
  unmasked->send("\x82\x01x");
  EXPECT_EQ(unmasked->until_closed(), "\x88\x02\x03\xEA");
}

}  // namespace
}  // namespace bsx::test
