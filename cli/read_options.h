// The options of every command that reads picture files.
#pragma once

#include "bsx/art/read_picture.h"
#include "cli/command.h"

namespace bsx::cli {

inline std::vector<Parameter> with_read_parameters(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(),
                    {{"--scene", "Fill the canvas; by default, transparency decides"},
                     {"--object", "Stand it on its foot, at its own size", "--scene"},
                     {"--root DIR", "Where a map object's sprite paths start"},
                     {"--shapes", "Draw a map object's cubes, not its sprites"}});
  return parameters;
}

inline ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options{.root = arguments.text("--root"), .shapes = arguments.has("--shapes")};
  if (arguments.has("--scene")) options.kind = PictureKind::scene;
  if (arguments.has("--object")) options.kind = PictureKind::object;
  return options;
}

}  // namespace bsx::cli
