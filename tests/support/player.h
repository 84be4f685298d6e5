// A client in the test mudlib (mudlib/ beside this file), which runs LPC for the test. A snippet is
// the body of a function in an object of its own, /snippet/N, where ME is the player. Its result
// goes through a file, out of reach of the guard on text.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tests/support/client.h"
#include "tests/support/server.h"

namespace bsx::test {

// `text` as an LPC expression, of any length.
std::string lpc_string(std::string_view text);

class Player : public Client {
 public:
  // Connects and waits for the prompt. The module has not been told of this connection yet.
  explicit Player(Server& server, const ClientOptions& options = {});
  Player(Server& server, std::unique_ptr<Transport> transport, const ClientOptions& options = {});

  // Calls bsx_request(), and waits until the game has the answer.
  void enable_graphics();

  // Each gives the result as LPC would write it, without spaces, with a mapping's keys sorted and
  // an object as its name: ({1,"a",(["k":/room/hall])}). They throw where the snippet fails.
  std::string run(std::string_view statements);
  std::string eval(std::string_view expression);
  // The error that the statements raise, or "" if they raise none. Throws if they do not compile.
  std::string error_of(std::string_view statements);

  // Returns once the client has read all that the game sent before now, and the game has had the
  // client's replies to it.
  void sync();

 private:
  std::string outcome_of(std::string_view statements);

  Server& server_;
};

}  // namespace bsx::test
