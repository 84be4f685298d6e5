// Prints, as JSON, streams and files that the library made, each with what it means. The browser's
// parser, raster and file reader are tested against these, so the two sides cannot drift apart.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>

#include "bsx/format/error.h"
#include "bsx/format/ident.h"
#include "bsx/format/picture_file.h"
#include "bsx/protocol/commands.h"
#include "bsx/protocol/guard.h"
#include "bsx/render/raster.h"

namespace bsx {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 8> texts{
    "me@example.org\r\n",  "@TMS",          "@@",  "@",
    "@SCEx\r\nquit\r\ny.", "Grüße, 世界 🐉", "0F.", "<b>@RFS</b>@DFOa.00"};

class Dice {
 public:
  std::uint8_t below(unsigned limit) { return static_cast<std::uint8_t>(engine_() % limit); }

  Graphic graphic(std::size_t polygon_count, unsigned least_points) {
    std::vector<Polygon> polygons(polygon_count);
    for (Polygon& polygon : polygons) {
      polygon.colour = below(palette.size());
      polygon.points.resize(least_points + below(max_points + 1 - least_points));
      for (Point& point : polygon.points) point = {below(256), below(256)};
    }
    return Graphic::encode(polygons);
  }

 private:
  std::mt19937 engine_{1992};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases every run
};

// A stream to the browser, and beside it the tokens that it stands for.
class Script {
 public:
  explicit Script(Dice& dice) : dice_(dice) {
    add(command::request_version, {{"type", "ask-version"}});
    add(command::escape_on, {{"type", "escape"}});
  }

  void define(Role role, const std::string& ident, const Graphic& graphic) {
    command::define(stream_, role, ident, graphic);
    done({{"type", "define"},
          {"kind", role == Role::scene ? "scene" : "object"},
          {"ident", ident},
          {"graphic", graphic.hex()}});
  }

  void scene(const std::string& ident) {
    command::show_scene(stream_, ident);
    done({{"type", "scene"}, {"ident", ident}});
  }

  void show(const std::string& ident, Spot spot) {
    command::show_object(stream_, ident, spot);
    done({{"type", "show"}, {"ident", ident}, {"spot", {{"x", spot.x}, {"y", spot.y}}}});
  }

  void remove(const std::string& ident) {
    command::remove_object(stream_, ident);
    done({{"type", "remove"}, {"ident", ident}});
  }

  Json finish(const Tableau& tableau) {
    add(command::refresh, {{"type", "refresh"}});
    add(command::terminate, {{"type", "terminate"}});
    tokens_.push_back({{"type", "text"}, {"text", "\r\n"}});
    std::string pixels;
    for (const Colour colour : draw(tableau).pixels) pixels += "0123456789abcdef"[colour];
    return {{"stream", stream_}, {"tokens", tokens_}, {"pixels", pixels}};
  }

 private:
  void add(std::string_view bytes, Json token) {
    stream_ += bytes;
    tokens_.push_back(std::move(token));
  }

  // Text follows every other command.
  void done(Json token) {
    tokens_.push_back(std::move(token));
    if (dice_.below(2) == 0) return;
    const std::string_view text = texts[dice_.below(texts.size())];
    std::string scratch;
    add(guarded(text, Escape::doubled, scratch), {{"type", "text"}, {"text", text}});
  }

  Dice& dice_;
  std::string stream_;
  Json tokens_ = Json::array();
};

Json stream_case(Dice& dice, const Graphic& scene, std::uint8_t object_count) {
  Script script(dice);
  const std::string room = ident_of("/d/café/a.b@c/" + std::string(dice.below(80), 'x'));
  script.define(Role::scene, room, scene);
  script.scene(room);

  std::vector<Graphic> graphics(object_count);
  Tableau tableau{&scene};
  for (std::uint8_t number = 0; number < object_count; ++number) {
    const std::string ident = ident_of("/obj/thing", number);
    graphics[number] = dice.graphic(dice.below(3), 0);
    script.define(Role::object, ident, graphics[number]);
    script.show(ident, {dice.below(floor_columns), dice.below(floor_rows)});
    // From left to right, since the library draws one row of the floor in the order given.
    const Spot spot{static_cast<std::uint8_t>(3 * number), dice.below(floor_rows)};
    script.show(ident, spot);
    if (dice.below(4) == 0)
      script.remove(ident);
    else
      tableau.objects.push_back({&graphics[number], spot});
  }
  return script.finish(tableau);
}

// `hex` is the file's first graphic, or null where the library refuses the file.
Json file_case(const std::string& text) {
  try {
    const Graphic first = parse_picture_file(text).picture.states.begin()->second.frames[0].graphic;
    return {{"text", text}, {"hex", first.hex()}, {"covers", covers(first)}};
  } catch (const Error&) {
    return {{"text", text}, {"hex", nullptr}};
  }
}

Json file_cases(Dice& dice) {
  Record plain, rich;
  plain.picture.states["default"].frames = {{dice.graphic(3, 3)}};
  rich.picture.states["closed"].frames = {{dice.graphic(2, 3), 100}, {dice.graphic(1, 3), 0}};
  rich.picture.states["open"].frames = {{Graphic::filled(black)}};
  rich.assignments["old man"] = {"/obj/man", Spot{1, 2}};
  Json files = {{"plain", file_case(format_picture_file(plain))},
                {"rich", file_case(format_picture_file(rich))},
                {"others", Json::array()}};
  const std::string hex = Graphic::filled(lightgrey).hex();
  for (const std::string& text :
       {hex, "\uFEFF#BSX 1.0\r\n" + hex + "\r\n\x1A", "@DFS/a/b." + hex, "@DFOb.\n" + hex,
        "/a/b." + hex, "#BSX\r" + hex, "state open\r\nframe 0\r\n" + hex, hex + "00", hex + "!",
        hex.substr(0, 9), "two words." + hex, std::string("01 03 0c\n\t10 20 ff 20 aa bb\n"),
        std::string("00"), std::string("010310000000000000"), std::string("21"), std::string()})
    files["others"].push_back(file_case(text));
  return files;
}

Json cases() {
  Dice dice;
  Json streams = Json::array();
  streams.push_back(stream_case(dice, dice.graphic(max_polygons, max_points), 0));
  streams.push_back(stream_case(dice, Graphic(), 6));
  for (std::uint8_t count = 1; count <= 6; ++count)
    streams.push_back(stream_case(dice, dice.graphic(3, 0), count));
  return {{"streams", streams}, {"files", file_cases(dice)}};
}

}  // namespace
}  // namespace bsx

int main() try { fmt::print("{}\n", bsx::cases().dump()); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
