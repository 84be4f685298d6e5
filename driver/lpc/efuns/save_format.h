// The text of save_object(), which FluffOS reads and writes too: a line of `name value` for each
// variable. Objects and functions are saved as nothing, and come back as 0.
#pragma once

#include <string>
#include <string_view>

#include "driver/lpc/object.h"

namespace mud::lpc {

std::string saved_text(const Object& object, bool with_zeros);

// The object is unchanged after an error.
void restore_text(Object& object, std::string_view text, bool keep_others);

}  // namespace mud::lpc
