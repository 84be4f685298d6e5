// Where a name lies in an exported folder: /d/town/square at d/town/square.bsx. What a file system
// or git would not keep is written as %XX, and a part that is too long for one is cut into folders
// that end in '%'.
#pragma once

#include <string>
#include <string_view>

namespace bsx::cli {

inline constexpr std::string_view tree_extension = ".bsx";

std::string path_in_tree(std::string_view name);

// The reverse, with any extension. Throws Error where the path stands for no name that can be
// stored, or for one outside the path's own folder.
std::string name_in_tree(std::string_view path);

// For a file beside a room's source, in which '%' is only itself. Throws like name_in_tree().
std::string name_beside(std::string_view path);

}  // namespace bsx::cli
