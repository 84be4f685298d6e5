#include "cli/source.h"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "bsx/format/name.h"
#include "cli/read_options.h"
#include "cli/tree.h"

namespace bsx::cli {
namespace {

// Such as `inherit ROOM;` and `inherit "/std/dark_room";`, but not `inherit "/room/broom";`.
bool inherits_a_room(std::string source) {
  for (char& letter : source) letter = std::tolower(static_cast<unsigned char>(letter));
  std::istringstream lines(source);
  for (std::string word, rest; lines >> word && std::getline(lines, rest);) {
    if (word != "inherit") continue;
    rest = rest.substr(0, rest.find(';'));
    rest.erase(0, rest.rfind('/') + 1);
    std::ranges::replace_if(
        rest, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    for (std::istringstream words(rest); words >> word;)
      if (word == "room" || word == "outdoor" || word == "outdoors") return true;
  }
  return false;
}

}  // namespace

UploadPath::UploadPath(const std::string& path) : stem(path.substr(0, path.rfind('.'))) {
  const std::string word = extension_of(stem);
  if (word != ".scene" && word != ".object") return;
  kind = word == ".scene" ? PictureKind::scene : PictureKind::object;
  stem.resize(stem.size() - word.size());
}

Source::Source(const Arguments& arguments)
    : folder_(arguments.text("PATH")),
      options_(read_options(arguments)),
      watched_(arguments.has("--watch")) {
  if (arguments.text("--as").find_first_not_of('/') != std::string::npos)
    prefix_ = arguments.name("--as");
}

std::string Source::name_for(const std::string& path) const {
  try {
    const std::string extension = extension_of(path);
    if (watched_) return name_of(prefix_ + name_beside(UploadPath(path).stem + extension));
    return name_of(prefix_ +
                   (extension == tree_extension ? name_in_tree(path) : name_beside(path)));
  } catch (const Error& error) {
    throw Error("{}: {}", folder_.full_path(path), error.what());
  }
}

Reading Source::read(const std::string& path, std::string_view bytes,
                     std::optional<PictureKind> kind) const {
  ReadOptions options = options_;
  if (kind) options.kind = *kind;
  return read_picture(folder_.full_path(path), bytes, options);
}

// Most drawings have no background, which would make a room's picture a small object.
PictureKind Source::kind_of_upload(const std::string& path) const {
  if (extension_of(path) == tree_extension) return PictureKind::guess;
  const UploadPath upload(path);
  if (upload.kind != PictureKind::guess) return upload.kind;
  if (options_.kind != PictureKind::guess) return options_.kind;
  for (const char* extension : source_extensions)
    if (const auto source = folder_.read(upload.stem + extension);
        source && inherits_a_room(source->bytes))
      return PictureKind::scene;
  return PictureKind::guess;
}

bool may_be_map_object(std::string_view path) {
  const std::string extension = extension_of(path);
  return extension == ".xml" || extension == ".amdl";
}

Import import_of(std::string name, Record record, const Arguments& arguments) {
  if (arguments.has("--state")) check_state_name(arguments.text("--state"));
  return {std::move(name), std::move(record), arguments.text("--state"), arguments.has("--exact")};
}

}  // namespace bsx::cli
