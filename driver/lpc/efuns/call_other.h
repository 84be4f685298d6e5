// `target->function(arguments)`, where the target is an object, a path or an array of those.
#pragma once

#include "driver/lpc/machine.h"

namespace mud::lpc {

Value call_other(Machine& machine, const Value& target, CallSite& site, Arguments arguments);

}  // namespace mud::lpc
