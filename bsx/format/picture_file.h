// The .bsx file: all that a name holds, as text fit for git and for `ed`. A plain picture is only
// hex, one polygon a line, so any BSX tool reads it. Anything more adds lines that start with a
// keyword. docs/store.md has the grammar.
#pragma once

#include <string>
#include <string_view>

#include "bsx/format/picture.h"

namespace bsx {

// All that a name holds. A room may have assignments and no picture.
struct Record {
  Picture picture;
  Assignments assignments;
  bool operator==(const Record&) const = default;

  bool empty() const { return picture.states.empty() && assignments.empty(); }
};

// Also takes whatever Graphic::parse takes. Throws Error as "line N: cause".
Record parse_picture_file(std::string_view text);

std::string format_picture_file(const Record& record);

}  // namespace bsx
