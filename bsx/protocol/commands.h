// The commands that a server sends, spelled in one place. None has a terminator.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "bsx/format/graphic.h"

namespace bsx {

enum class Role : std::uint8_t { scene, object };

namespace command {

inline constexpr std::string_view request_version = "@RQV\r\n";
inline constexpr std::string_view refresh = "@RFS";
// With a line end, since xtush runs a command only when something follows it.
inline constexpr std::string_view terminate = "@TMS\r\n";
// For the browser client alone: from here on, "@@" in text is one '@'.
inline constexpr std::string_view escape_on = "@ESC";

// Each appends to `out`.
void define(std::string& out, Role role, std::string_view ident, const Graphic& graphic);
void show_scene(std::string& out, std::string_view ident);
void show_object(std::string& out, std::string_view ident, Spot spot);
void remove_object(std::string& out, std::string_view ident);

}  // namespace command
}  // namespace bsx
