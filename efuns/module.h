// The module as a driver sees it: a table of efuns, and the events of connections and time.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "efuns/host.h"

namespace bsx::efuns {

struct Signature {
  const char* name;
  const char* returns;  // an LPC type, such as "void" or "string *"
  std::size_t min_arguments, max_arguments;
};

// Every efun. A driver checks how many arguments there are, and leaves their types to the module.
std::span<const Signature> signatures();

class Game;

class Module {
 public:
  // Calls nothing of the host: the master is asked and the store is opened on first use.
  explicit Module(Host& host);
  ~Module();

  // Runs signatures()[efun]. Throws bsx::Error, whose text starts with the efun's name and has no
  // line end, for the adapter to raise in LPC.
  Value call(std::size_t efun, Object* caller, std::span<const Raw* const> arguments);

  // Neither throws nor runs LPC, and each result is good until that method's next call.
  // Takes input after telnet decoding, and returns what the driver is to see of it.
  std::string_view on_input(Link* link, std::string_view bytes);
  // Takes text before telnet encoding, and returns what is to be sent.
  std::string_view on_text(Link* link, std::string_view text);
  // Whether the client reads BSX commands, so that payloads that bypass on_text() must be dropped.
  bool is_guarded(Link* link) const;
  // May come at any moment, also during an apply, and for a link that the module never met.
  void on_close(Link* link);

  // Runs LPC, and never throws.
  void on_wake();

 private:
  std::unique_ptr<Game> game_;
  std::string input_, text_;
};

}  // namespace bsx::efuns
