// `bsx model`: a map object's measurements.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bsx/art/decode.h"
#include "bsx/art/map_reader.h"
#include "bsx/format/error.h"
#include "cli/command.h"
#include "cli/output.h"

namespace bsx::cli {
namespace {

MapObject map_object_in(const std::string& path) {
  try {
    return parse_map_object(read_picture_bytes(path));
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
}

Json size_as_json(Size size) {
  return {{"length", size.length}, {"width", size.width}, {"height", size.height}};
}

std::string size_in_words(Size size) {
  return fmt::format("{} x {} x {}", size.length, size.width, size.height);
}

void run_model(const Arguments& arguments) {
  const MapObject object = map_object_in(arguments.text("FILE"));
  const Box bounds = object.bounds();
  const std::array min{bounds.min.x, bounds.min.y, bounds.min.z};
  if (arguments.has("--json")) {
    Json json = size_as_json(size_of(bounds));
    json.update({{"min", min},
                 {"solid", size_as_json(object.solid_size())},
                 {"entities", object.entities.size()},
                 {"cubes", object.cube_count()},
                 {"states", object.states()}});
    return print_json(json);
  }
  say(fmt::format("size      {}", size_in_words(size_of(bounds))));
  say(fmt::format("min       {}", fmt::join(min, ", ")));
  say(fmt::format("solid     {}", size_in_words(object.solid_size())));
  say(fmt::format("entities  {}", object.entities.size()));
  say(fmt::format("cubes     {}", object.cube_count()));
  say(fmt::format("states    {}", fmt::join(object.states(), ", ")));
}

}  // namespace

Command model_command() {
  return {"model",
          "Measure a map object: length x width x height, in pixels",
          {{"FILE", "A map object's .xml or .amdl file"}, json_flag},
          {"bsx model barrel.xml", "bsx model barrel.xml --json"},
          run_model};
}

}  // namespace bsx::cli
