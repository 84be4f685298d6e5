// Efuns that end a call or the game, and the log.
#include "driver/log.h"
#include "driver/lpc/machine.h"

namespace mud::lpc {

void add_control_efuns(Efuns& efuns) {
  efuns.add("void error(string)", [](Machine&, Arguments args) -> Value {
    const std::string& text = args[0].string();
    throw Error(text.substr(0, text.size() - text.ends_with('\n')));
  });
  efuns.add("void throw(mixed)", [](Machine&, Arguments args) -> Value { throw Thrown{args[0]}; });
  efuns.add("void debug_message(string)", [](Machine&, Arguments args) {
    log(args[0].string() + "\n");
    return 0;
  });
  efuns.add("void shutdown(int?)", [](Machine& machine, Arguments args) -> Value {
    machine.exit_status = static_cast<int>(optional(args, 0).integer());
    throw Error("The game is shutting down.");  // so that the caller goes no further
  });
}

}  // namespace mud::lpc
