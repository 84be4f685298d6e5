// Follows the directives of a source file, and gives the tokens that the parser is to see.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/lpc/compiler/token.h"

namespace mud::lpc {

class Machine;

// `files` holds the name of the source, and gains those that it includes. The last token is `end`.
Tokens preprocess(Machine& machine, std::string_view source, std::vector<std::string>& files,
                  Where& reached);

}  // namespace mud::lpc
