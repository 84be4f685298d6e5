// The commands that make pictures to look at: convert, show and gallery.
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "bsx/art/encode.h"
#include "bsx/art/gallery.h"
#include "bsx/render/terminal.h"
#include "cli/command.h"
#include "cli/folder.h"
#include "cli/output.h"
#include "cli/read_options.h"

namespace bsx::cli {
namespace {

constexpr Parameter state_to_draw{"--state STATE", "Draw this state"};
constexpr Parameter frame_to_draw{"--frame N", "Draw this frame; the first is 1"};

void write_output_file(const std::string& path, std::string_view bytes) {
  const std::filesystem::path whole(path);
  Folder(whole.has_parent_path() ? whole.parent_path() : ".")
      .write(whole.filename().string(), bytes);
}

Record read_and_tell(const std::string& path, const Arguments& arguments) {
  Reading reading = read_picture(path, read_options(arguments));
  for (const std::string& note : reading.notes) warn(note);
  return std::move(reading.record);
}

// The graphic that --state and --frame ask for.
const Graphic& chosen_graphic(const Picture& picture, std::string_view source,
                              const Arguments& arguments) {
  if (picture.states.empty()) throw Error("{} has no picture", source);
  const std::string wanted = arguments.text("--state");
  const auto& [name, state] = picture.shown(wanted);
  if (arguments.has("--state") && name != wanted)
    warn(fmt::format("{} has no state '{}', so this is '{}'", source, wanted, name));
  const std::size_t number = arguments.has("--frame") ? arguments.count("--frame") : 1;
  if (number > state.frames.size())
    throw Error("--frame is {}, but {} has {}", number, source,
                counted(state.frames.size(), "frame"));
  return state.frames[number - 1].graphic;
}

void run_convert(const Arguments& arguments) {
  const std::string in = arguments.text("IN"), out = arguments.text("OUT");
  const std::string extension = extension_of(out);
  if (extension != ".bsx" && extension != ".png" && extension != ".svg")
    throw Error("{}: the name of what is written ends in .bsx, .png or .svg", out);
  if (std::error_code absent; extension != ".bsx" && std::filesystem::equivalent(in, out, absent))
    throw Error("{}: the traced picture would replace its original", out);
  Record record = read_and_tell(in, arguments);
  if (extension == ".bsx" && !arguments.has("--state") && !arguments.has("--frame"))
    return write_output_file(out, format_picture_file(record));
  const Graphic& graphic = chosen_graphic(record.picture, in, arguments);
  const bool as_scene = arguments.has("--scene");
  if (extension == ".png") return write_output_file(out, encode_png(graphic, as_scene));
  if (extension == ".svg") return write_output_file(out, encode_svg(graphic, as_scene));
  write_output_file(out, format_picture_file({{{{std::string(default_state), {{{graphic}}}}}}}));
}

// As large as the terminal shows whole, with two lines left for the prompt.
std::int64_t columns_that_fit() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0)
    return TerminalOptions{}.columns;
  return std::clamp(std::min<int>(window.ws_col, 4 * (window.ws_row - 2)), min_terminal_columns,
                    max_terminal_columns);
}

TerminalOptions terminal_options(const Arguments& arguments) {
  TerminalOptions options;
  options.columns = arguments.has("--columns") ? arguments.count("--columns") : columns_that_fit();
  const char* const depth = std::getenv("COLORTERM");
  if (arguments.has("--mode"))
    options.mode = terminal_mode_named(arguments.text("--mode"));
  else if (depth && (depth == std::string_view("truecolor") || depth == std::string_view("24bit")))
    options.mode = TerminalMode::truecolor;
  return options;
}

// What ends like a picture file is one, unless there is no such file and the store has the name.
Record record_to_show(const std::string& what, const Arguments& arguments) {
  const auto stored = [&] { return open_store(arguments).read(arguments.name("NAME|FILE")); };
  if (!is_picture_file(what)) return stored();
  if (access(what.c_str(), F_OK) != 0) {
    try {
      if (Record record = stored(); !record.empty()) return record;
    } catch (const Error&) {
      // The missing file is the likelier mistake, and is reported below.
    }
  }
  return read_and_tell(what, arguments);
}

void run_show(const Arguments& arguments) {
  const std::string what = arguments.text("NAME|FILE");
  const TerminalOptions options = terminal_options(arguments);
  const Record record = record_to_show(what, arguments);
  const Graphic& graphic = chosen_graphic(record.picture, what, arguments);
  const std::string cells = arguments.has("--scene") ? terminal_view({&graphic}, options)
                                                     : terminal_picture(graphic, options);
  std::fputs(cells.c_str(), stdout);
}

void run_gallery(const Arguments& arguments) {
  const std::string out = arguments.text("OUT.html");
  // A forgotten OUT must not make a file of the glob, nor a slip replace the store.
  if (extension_of(out) != ".html" && extension_of(out) != ".htm")
    throw Error("{}: the page's name ends in .html", out);
  Store store = open_store(arguments);
  const std::string glob = glob_in(store, arguments);
  std::vector<std::string> names;
  store.each_name(glob, [&](std::string_view name, std::int64_t) { names.emplace_back(name); });
  Gallery gallery(
      printable(glob.empty() ? std::filesystem::path(store.path()).filename().string() : glob));
  std::size_t count = 0;
  for (Progress progress("Drawing", names.size()); const std::string& name : names) {
    store.set_wait_budget(patience);
    const Picture picture = store.read(name).picture;
    if (picture.states.empty()) continue;
    gallery.add(printable(name), picture);
    progress.show(++count);
  }
  write_output_file(out, std::move(gallery).page());
  say(fmt::format("Wrote {} to {}", counted(count, "picture"), out));
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Trace a picture file into BSX, or draw it as clients would",
          with_read_parameters({{"IN", "A .bsx, .png, .jpg, .gif or .svg file, or a map object"},
                                {"OUT", "A .bsx, .png or .svg file"},
                                state_to_draw,
                                frame_to_draw}),
          {"bsx convert square.svg square.bsx --scene", "bsx convert goblin.png preview.png",
           "bsx convert door.bsx open.svg --state open"},
          run_convert};
}

Command show_command() {
  return {
      "show",
      "Draw a stored picture or a picture file in the terminal",
      with_read_parameters({{"NAME|FILE", "A path in the mudlib, or a file that convert reads"},
                            state_to_draw,
                            frame_to_draw,
                            {"--columns N", "The width; else as large as the terminal shows"},
                            {"--mode MODE", "ansi16, ansi256 or truecolor; else by $COLORTERM"}}),
      {"bsx show /d/town/square", "bsx show goblin.png --columns 40"},
      run_show};
}

Command gallery_command() {
  return {"gallery",
          "Write one searchable page with every picture",
          {{"OUT.html", "The page, which needs no other file"}, glob_parameter},
          {"bsx gallery all.html", "bsx gallery town.html '/d/town/*'"},
          run_gallery};
}

}  // namespace bsx::cli
