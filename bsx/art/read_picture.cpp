#include "bsx/art/read_picture.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "bsx/art/decode.h"
#include "bsx/art/svg_drawing.h"
#include "bsx/art/trace_frames.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

// A reader's errors and notes leave out the path.
using PictureReader = Reading (*)(const std::string& path, const ReadOptions& options);

Reading read_bsx_file(const std::string& path, const ReadOptions&) {
  return {parse_picture_file(read_picture_bytes(path))};
}

Reading read_image_file(const std::string& path, const ReadOptions& options) {
  return trace_frames(decode_frames(read_picture_bytes(path)), 1, options.kind);
}

Reading read_svg_file(const std::string& path, const ReadOptions& options) {
  SvgDrawing drawing = draw_svg(read_picture_bytes(path));
  std::vector<TimedImage> frames;
  frames.push_back({std::move(drawing.image)});
  return trace_frames(std::move(frames), drawing.density, options.kind);
}

struct PictureFormat {
  std::string_view extension;
  PictureReader read;
};

constexpr auto picture_formats = std::to_array<PictureFormat>({
    {".bsx", read_bsx_file},
    {".png", read_image_file},
    {".jpg", read_image_file},
    {".jpeg", read_image_file},
    {".gif", read_image_file},
    {".svg", read_svg_file},
});

PictureReader reader_for(std::string_view path) {
  const auto format =
      std::ranges::find(picture_formats, extension_of(path), &PictureFormat::extension);
  return format == picture_formats.end() ? nullptr : format->read;
}

[[noreturn]] void fail_for_extension() {
  std::string known;
  for (const PictureFormat& format : picture_formats) (known += ' ') += format.extension;
  throw Error("a picture file's name ends in one of{}", known);
}

}  // namespace

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  if (dot == path.npos || path[dot] == '/') return {};
  std::string extension(path.substr(dot));
  for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
  return extension;
}

bool is_picture_file(std::string_view path) { return reader_for(path) != nullptr; }

Reading read_picture(const std::string& path, const ReadOptions& options) {
  try {
    const PictureReader read = reader_for(path);
    if (!read) fail_for_extension();
    Reading reading = read(path, options);
    for (std::string& note : reading.notes) note = fmt::format("{}: {}", path, note);
    return reading;
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
}

}  // namespace bsx
