// Every use of a file by LPC passes the master's valid_read() or valid_write(), and then Folder.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

enum class Use { read, write };

// The path to use, from the mudlib's root and with a leading slash; the master may name another
// than was asked for. Nothing if it is refused.
std::optional<std::string> permitted_path(Machine& machine, std::string_view path, Object* asker,
                                          std::string_view purpose, Use use);

}  // namespace mud::lpc
