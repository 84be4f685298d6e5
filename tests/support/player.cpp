#include "tests/support/player.h"

#include <fmt/core.h>

#include <stdexcept>

namespace bsx::test {

std::string lpc_string(std::string_view text) {
  // FluffOS limits one literal, and joins literals that are added or adjacent into one.
  constexpr std::size_t piece = 1000;
  if (text.size() > piece) {
    std::string pieces;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(end)) {
      end = std::min(piece, text.size());
      while (end < text.size() && (text[end] & 0xC0) == 0x80) --end;
      pieces += lpc_string(text.substr(0, end)) + ",\n";
    }
    return fmt::format("implode(({{ {} }}), \"\")", pieces);
  }
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    if (byte == '"' || byte == '\\') literal += '\\';
    // An octal escape would take in the digits after it.
    literal +=
        byte < ' ' ? fmt::format(R"(\{:03o}" ")", byte) : std::string(1, static_cast<char>(byte));
  }
  return literal + '"';
}

Player::Player(Server& server, const ClientOptions& options)
    : Player(server, std::make_unique<TcpTransport>(server.port()), options) {}

Player::Player(Server& server, std::unique_ptr<Transport> transport, const ClientOptions& options)
    : Client(std::move(transport), options), server_(server) {
  expect("Welcome.\r\n");
}

void Player::enable_graphics() {
  ask("request", "Requested.\r\n");
  sync();
}

void Player::sync() {
  for (std::size_t requests = SIZE_MAX; requests != model().counts().requests;) {
    requests = model().counts().requests;
    ask("ping", "Pong.\r\n");
  }
}

std::string Player::outcome_of(std::string_view statements) {
  static int snippets = 0;
  const std::string name = fmt::format("/snippet/{}", ++snippets);
  server_.write(name + ".c", fmt::format("mixed main() {{\n{}\nreturn 0;\n}}\n", statements));
  try {
    ask("run " + name, fmt::format("Ran {}.\r\n", name));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{:.1000}\n{}\n{}", statements, error.what(), server_.log_tail()));
  }
  return server_.read(name + ".out");
}

std::string Player::run(std::string_view statements) {
  const std::string outcome = outcome_of(statements);
  if (outcome.starts_with('=')) return outcome.substr(1);
  throw std::runtime_error(fmt::format("{}\nfailed: {}", statements, outcome.substr(1)));
}

std::string Player::eval(std::string_view expression) {
  return run(fmt::format("return {};", expression));
}

std::string Player::error_of(std::string_view statements) {
  const std::string outcome = outcome_of(statements);
  if (outcome.starts_with('=')) return "";
  if (!outcome.starts_with('*')) {
    throw std::runtime_error(fmt::format("{}\nfailed: {}", statements, outcome.substr(1)));
  }
  return outcome.substr(1, outcome.find_last_not_of('\n'));
}

}  // namespace bsx::test
