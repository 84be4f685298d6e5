// A name is a path in the mudlib, as file_name() gives it. The store and every efun speak in names.
#pragma once

#include <string>
#include <string_view>

namespace bsx {

// Gives `path` a leading slash, resolves ".", ".." and "//", and drops a trailing ".c" or ".lpc".
// A name is its own name. Throws Error where the path names nothing or leaves the root.
std::string name_of(std::string_view path);

// Whether the name ends in '#' and a number. Such a name is never stored: numbers start again at
// each boot.
bool is_clone_name(std::string_view name);

// The name without a clone's number.
std::string_view blueprint_of(std::string_view name);

}  // namespace bsx
