#include "cli/source.h"

#include "bsx/format/name.h"
#include "cli/read_options.h"
#include "cli/tree.h"

namespace bsx::cli {

Source::Source(const Arguments& arguments)
    : folder_(arguments.text("PATH")),
      options_(read_options(arguments)),
      watched_(arguments.has("--watch")) {
  if (arguments.text("--as").find_first_not_of('/') != std::string::npos)
    prefix_ = arguments.name("--as");
}

std::string Source::name_for(const std::string& path) const {
  try {
    const bool exported = !watched_ && extension_of(path) == tree_extension;
    return name_of(prefix_ + (exported ? name_in_tree(path) : name_beside(path)));
  } catch (const Error& error) {
    throw Error("{}: {}", folder_.full_path(path), error.what());
  }
}

Reading Source::read(const std::string& path, std::string_view bytes) const {
  return read_picture(folder_.full_path(path), bytes, options_);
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
