// The admin's log: standard output, and the `debug log file` once that is open.
#pragma once

#include <string>
#include <string_view>

namespace mud {

// False if the file cannot be written.
bool open_log(const std::string& path);

// Adds a line end where the text has none.
void log(std::string_view text);

}  // namespace mud
