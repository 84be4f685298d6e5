// The one model of the BSX clients: bytes in, replies out, and no I/O. It has each client's quirks
// and traps, and records a fault wherever the real one would break. ClientDisplay, its base, has
// what a test asks afterwards: text(), painting(), faults(), requests() and counts().
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tests/support/client_display.h"
#include "tests/support/client_graphic.h"

namespace bsx::test {

class ClientModel : public ClientDisplay {
 public:
  explicit ClientModel(ClientKind kind, std::shared_ptr<Meanings> meanings = nullptr);

  ClientKind kind() const { return kind_; }
  const std::string& version() const { return version_; }
  // Gives another version than its own. With none, it never answers @RQV.
  void claim(std::string version) { version_ = std::move(version); }
  // The #VER line, with its line end.
  std::string announcement() const { return "#VER " + version_ + "\r\n"; }

  // Takes what the server sent, cut anywhere, after telnet decoding. Returns the lines to send
  // back.
  std::string feed(std::string_view bytes);

 private:
  struct Command {
    std::string verb, ident, hex;
  };

  // Each reads from the start of `bytes`, and returns how many it took; 0 to wait for more.
  std::size_t read_dropped(std::string_view bytes);
  std::size_t read_text(std::string_view bytes);
  std::size_t read_at_sign(std::string_view bytes);
  std::size_t read_stray_at_sign(std::string_view bytes);
  std::size_t read_command(std::string_view bytes);

  void check_ident(std::string_view ident);
  void accept(Command command);
  void run_late_command();
  void run(const Command& command);

  std::string version_;
  std::string unread_;
  std::optional<Command> late_;
  bool dropping_ = false;  // everything up to the next @RFS
  bool escapes_ = false;   // "@@" is one '@'
};

}  // namespace bsx::test
