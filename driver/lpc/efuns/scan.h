// sscanf(), without regular expressions.
#pragma once

#include <cstddef>
#include <string>

#include "driver/lpc/value.h"

namespace mud::lpc {

struct Scanned {
  int matches = 0;  // those of %* too
  Array values;     // for the first of the variables
};

Scanned scan(const std::string& text, const std::string& format, std::size_t variables);

}  // namespace mud::lpc
