#include "bsx/format/name.h"

#include <algorithm>

#include "bsx/format/error.h"
#include "bsx/format/limits.h"

namespace bsx {
namespace {

std::string resolved(std::string_view path) {
  std::string name;
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    const std::string_view part = path.substr(start, end - start);
    if (part == "..") {
      if (name.empty()) throw Error("the name leads above the mudlib's root");
      name.resize(name.rfind('/'));
    } else if (!part.empty() && part != ".") {
      name.append("/").append(part);
    }
    start = end + 1;
  }
  return name;
}

}  // namespace

std::string name_of(std::string_view path) {
  if (path.size() > max_name_bytes - !path.starts_with('/'))
    throw Error("the name is longer than the limit of {} bytes", max_name_bytes);
  if (path.find('\0') != path.npos) throw Error("the name holds a NUL byte");
  std::string name = resolved(path);
  while (name.ends_with(".c") || name.ends_with(".lpc")) name.resize(name.rfind('.'));
  if (name.empty() || name.ends_with('/') || name.ends_with("/.") || name.ends_with("/.."))
    throw Error("the name is empty");
  return name;
}

bool is_clone_name(std::string_view name) { return blueprint_of(name).size() != name.size(); }

std::string_view blueprint_of(std::string_view name) {
  const std::size_t mark = name.find_last_not_of("0123456789");
  const bool numbered = mark != name.npos && mark + 1 < name.size() && name[mark] == '#';
  return numbered ? name.substr(0, mark) : name;
}

}  // namespace bsx
