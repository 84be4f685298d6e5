#include "cli/tree.h"

#include <algorithm>

#include "bsx/format/error.h"
#include "bsx/format/name.h"
#include "bsx/format/percent.h"

namespace bsx::cli {
namespace {

constexpr std::size_t longest_tree_part = 240;  // with an extension, under Linux's 255

std::string encoded_part(std::string_view part) {
  std::string text = percent_encoded(part, [](unsigned char c) { return c < ' ' || c == 0x7F; });
  // A folder must not take the place of a picture's file, and nothing may be hidden, as .git is.
  if (text.ends_with(tree_extension)) text.replace(text.size() - tree_extension.size(), 1, "%2E");
  if (text.starts_with('.')) text.replace(0, 1, "%2E");
  return text;
}

std::string_view take_part(std::string_view& path) {
  const std::string_view part = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(part.size() + 1, path.size()));
  return part;
}

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.rfind('.'));
}

std::string storable_name(const std::string& path) {
  std::string name = name_of(path);
  if (!path.starts_with(name) || path.find('/', name.size()) != path.npos)
    throw Error("the file's name leads out of its folder");
  if (is_clone_name(name)) throw Error("{} is a clone's name, which is never stored", name);
  return name;
}

}  // namespace

std::string path_in_tree(std::string_view name) {
  std::string path;
  for (name.remove_prefix(1); !name.empty();) {
    std::string_view part = take_part(name);
    for (const std::size_t cut = longest_tree_part / 3;
         encoded_part(part).size() > longest_tree_part; part.remove_prefix(cut))
      path += encoded_part(part.substr(0, cut)) + "%/";
    path += encoded_part(part) + (name.empty() ? "" : "/");
  }
  return path.append(tree_extension);
}

std::string name_in_tree(std::string_view path) {
  std::string name = "/";
  for (path = without_extension(path); !path.empty();) {
    std::string_view part = take_part(path);
    const bool goes_on = !path.empty() && part.ends_with('%');
    const std::string decoded = percent_decoded(part.substr(0, part.size() - goes_on));
    if (decoded.find('/') != decoded.npos) throw Error("the file's name leads out of its folder");
    name += decoded + (goes_on || path.empty() ? "" : "/");
  }
  return storable_name(name);
}

std::string name_beside(std::string_view path) {
  return storable_name(fmt::format("/{}", without_extension(path)));
}

}  // namespace bsx::cli
