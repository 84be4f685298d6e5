// Source to Program in one pass: lexer, preprocessor, then a parser that builds code as it goes.
// The first mistake ends it. What FluffOS has and bsxmud lacks is a mistake too, and is named as
// such.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "driver/lpc/program.h"

namespace mud::lpc {

class Machine;

// "/file.c:12: error: the cause"
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Loads what the source inherits, and so may run LPC and throw Error too.
std::shared_ptr<const Program> compile(Machine& machine, const std::string& file,
                                       std::string_view source);

}  // namespace mud::lpc
