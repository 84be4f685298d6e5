// sprintf(), without its column (=) and table (#) modes.
#pragma once

#include <string>
#include <string_view>

#include "driver/lpc/value.h"

namespace mud::lpc {

std::string formatted(std::string_view format, Arguments arguments);

// As %O shows it.
std::string described(const Value& value);

}  // namespace mud::lpc
