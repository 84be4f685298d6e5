#include "bsx/art/read_picture.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "bsx/art/decode.h"
#include "bsx/art/map_picture.h"
#include "bsx/art/map_reader.h"
#include "bsx/art/svg_drawing.h"
#include "bsx/art/trace_frames.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

// A reader's errors and notes leave out the path.
using PictureReader = Reading (*)(const std::string& path, std::string_view bytes,
                                  const ReadOptions& options);

Reading read_bsx_file(const std::string&, std::string_view bytes, const ReadOptions&) {
  return {parse_picture_file(bytes)};
}

Reading read_image_file(const std::string&, std::string_view bytes, const ReadOptions& options) {
  return trace_frames(decode_frames(bytes), 1, options.kind);
}

Reading read_svg_file(const std::string&, std::string_view bytes, const ReadOptions& options) {
  SvgDrawing drawing = draw_svg(bytes);
  std::vector<TimedImage> frames;
  frames.push_back({std::move(drawing.image)});
  return trace_frames(std::move(frames), drawing.density, options.kind);
}

Reading read_map_file(const std::string& path, std::string_view bytes, const ReadOptions& options) {
  return draw_map_object(parse_map_object(bytes), path, options);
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
    {".xml", read_map_file},
    {".amdl", read_map_file},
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

// Calls `use` with the path's reader, and puts the path before its errors and notes.
Reading with_path(const std::string& path, const auto& use) {
  try {
    const PictureReader read = reader_for(path);
    if (!read) fail_for_extension();
    Reading reading = use(read);
    for (std::string& note : reading.notes) note = fmt::format("{}: {}", path, note);
    return reading;
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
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
  return with_path(
      path, [&](PictureReader read) { return read(path, read_picture_bytes(path), options); });
}

Reading read_picture(const std::string& path, std::string_view bytes, const ReadOptions& options) {
  return with_path(path, [&](PictureReader read) {
    check_picture_file_size(bytes.size());
    return read(path, bytes, options);
  });
}

}  // namespace bsx
