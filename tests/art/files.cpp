#include "tests/art/files.h"

#include <gif_lib.h>
#include <png.h>
#include <stb/stb_image_write.h>

#include <array>

#include "bsx/format/palette.h"

namespace bsx::test {
namespace {

void append_bytes(void* text, void* bytes, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

std::string written_png(int width, int height, int bit_depth, int colour_type,
                        const std::function<void(png_structp)>& write_rest) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto write = [](png_structp from, png_bytep bytes, std::size_t size) {
    append_bytes(png_get_io_ptr(from), bytes, static_cast<int>(size));
  };
  png_set_write_fn(png, &file, write, [](png_structp) {});
  png_set_IHDR(png, info, width, height, bit_depth, colour_type, 0, 0, 0);
  const std::array<png_color, 2> colours{{{0, 0, 255}, {0, 0, 0}}};
  const std::array<png_byte, 2> alphas{255, 0};
  if (colour_type == PNG_COLOR_TYPE_PALETTE) {
    png_set_PLTE(png, info, colours.data(), colours.size());
    png_set_tRNS(png, info, alphas.data(), alphas.size(), nullptr);
  }
  png_write_info(png, info);
  write_rest(png);
  png_destroy_write_struct(&png, &info);
  return file;
}

void write_gif_patch(GifFileType* gif, const GifPatch& patch) {
  const GraphicsControlBlock control{patch.disposal, false, patch.hundredths,
                                     *colour_named("magenta")};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data());
  const Area& area = patch.area;
  EGifPutImageDesc(gif, area.left, area.top, area.width(), area.height(), patch.interlaced,
                   nullptr);
  using Passes = std::vector<std::pair<int, int>>;
  for (const auto& [first, step] :
       patch.interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int row = first; row < area.height(); row += step) {
      std::vector<GifPixelType> line(area.width(), patch.rows[row % patch.rows.size()]);
      EGifPutLine(gif, line.data(), area.width());
    }
  }
}

}  // namespace

Image image_of(int width, int height, const std::function<Rgba(int x, int y)>& pixel) {
  Image image(width, height);
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) image.at(x, y) = pixel(x, y);
  return image;
}

std::string png_of(const Image& image) {
  return written_png(image.width, image.height, 8, PNG_COLOR_TYPE_RGBA, [&](png_structp png) {
    for (int y = 0; y < image.height; ++y) png_write_row(png, &image.at(0, y).red);
    png_write_end(png, nullptr);
  });
}

std::string png_row(int width, int bit_depth, int colour_type, const std::string& row) {
  return written_png(width, 1, bit_depth, colour_type, [&](png_structp png) {
    png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
    png_write_end(png, nullptr);
  });
}

std::string png_header(int width, int height) {
  return written_png(width, height, 8, PNG_COLOR_TYPE_RGB, [](png_structp png) {
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("IDAT"), nullptr, 0);
  });
}

std::string jpeg_of(const Image& image, int exif_orientation) {
  std::string file;
  stbi_write_jpg_to_func(append_bytes, &file, image.width, image.height, 4, image.pixels.data(),
                         95);
  if (exif_orientation == 0) return file;
  using namespace std::string_literals;
  const std::string header = "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08"s;
  const std::string one_tag = "\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + char(exif_orientation);
  return file.insert(2, header + one_tag + std::string(6, '\0'));
}

std::string gif_of(int width, int height, const std::vector<GifPatch>& patches, bool loops) {
  std::string file;
  const auto write = [](GifFileType* from, const GifByteType* bytes, int size) {
    static_cast<std::string*>(from->UserData)->append(reinterpret_cast<const char*>(bytes), size);
    return size;
  };
  GifFileType* const gif = EGifOpen(&file, write, nullptr);
  std::vector<GifColorType> colours;
  colours.reserve(palette.size());
  for (const auto& [name, red, green, blue] : palette) colours.push_back({red, green, blue});
  const ColorMapObject map{16, 4, false, colours.data()};
  EGifSetGifVersion(gif, true);
  EGifPutScreenDesc(gif, width, height, 8, 0, &map);
  if (loops) EGifPutExtension(gif, APPLICATION_EXT_FUNC_CODE, 11, "NETSCAPE2.0");
  for (const GifPatch& patch : patches) write_gif_patch(gif, patch);
  EGifCloseFile(gif, nullptr);
  return file;
}

std::string svg_of(const std::string& attributes, const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )" +
         attributes + ">" + body + "</svg>";
}

}  // namespace bsx::test
