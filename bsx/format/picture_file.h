// The .bsx file: all that a name holds, as text fit for git and for `ed`. A plain picture is only
// hex, one polygon a line, so any BSX tool reads it. Anything more adds lines that start with a
// keyword. docs/store.md has the grammar.
#pragma once

#include <span>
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

// Throws Error with the cause.
void check_record(const Record& record);

// Also takes whatever Graphic::parse takes. Throws Error as "line N: cause".
Record parse_picture_file(std::string_view text);

std::string format_picture_file(const Record& record);

// Corners as "x,y,z x,y,z ...", which is also how the store keeps them. Reading fills `corners`,
// and throws Error unless the text has just that many.
std::string format_corners(std::span<const Corner> corners);
void parse_corners(std::string_view text, std::span<Corner> corners);
std::string format_bounds(const Box& bounds);
Box parse_bounds(std::string_view text);

}  // namespace bsx
