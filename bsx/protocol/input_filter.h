// Takes a client's #VER, #RQS and #RQO lines out of its input, wherever the packets were cut, and
// leaves every other byte as it was. Bytes that may yet become such a line are held back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "bsx/protocol/commands.h"

namespace bsx {

// What a longer line holds beyond this is dropped.
inline constexpr std::size_t max_client_message_bytes = 256;

class InputFilter {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // Printable ASCII. Empty where the client turns graphics off.
    virtual void on_version(std::string_view version) = 0;
    virtual void on_request(Role role, std::string_view ident) = 0;
    // Whether a client could have reason to ask for this.
    virtual bool is_familiar(std::string_view ident) const = 0;
  };

  // Appends what is the player's own to `passed`. Where the driver reads single keys, input has no
  // lines, and a message may start anywhere.
  void feed(std::string_view bytes, bool reads_keys, Listener& listener, std::string& passed);

  bool is_holding() const { return !held_.empty(); }
  // Gives up waiting for the rest of a message that has not shown its whole keyword.
  std::string release();

 private:
  void start_holding(std::string_view bytes, std::size_t at, bool reads_keys);
  bool hold(char byte, Listener& listener, std::string& passed);
  bool deliver(Listener& listener);
  void pass(std::string_view bytes, std::string& passed);

  std::string held_;
  // Behind half-typed text a player may have typed it, so it counts only with a familiar ident.
  bool doubtful_ = false;
  bool at_line_start_ = true;
  bool after_cr_ = false;  // of a message, whose LF or NUL is still to come
};

}  // namespace bsx
