// Finds the action, among those that add_action() gave a living, that takes a command.
#pragma once

#include <string_view>

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

// False if none took it; a user is then told so.
bool run_command(Machine& machine, Object& living, std::string_view line);

}  // namespace mud::lpc
