#include "bsx/art/decode.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <stb/stb_image.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include "bsx/art/decode_gif.h"
#include "bsx/art/limits.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

Image decode_png(std::string_view bytes) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&png, png_image_free);
  const auto check = [&](int succeeded) {
    if (!succeeded) throw Error("the PNG is damaged or cut short ({})", png.message);
  };
  check(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  Image image(png.width, png.height);
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as viewers do; libpng would take 16 bits for linear
  check(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
  return image;
}

// From 1, which is upright, to 8.
int exif_orientation(const unsigned char* bytes, int size) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(bytes, size), exif_data_unref);
  if (!exif) return 1;
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (!entry || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Image upright(const Rgba* pixels, int width, int height, int orientation) {
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image(transposed ? height : width, transposed ? width : height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int across = from_right ? width - 1 - x : x, down = from_bottom ? height - 1 - y : y;
      (transposed ? image.at(down, across) : image.at(across, down)) = *pixels++;
    }
  }
  return image;
}

Image decode_jpeg(std::string_view text) {
  const auto* const bytes = reinterpret_cast<const unsigned char*>(text.data());
  const int size = static_cast<int>(text.size());
  int width = 0, height = 0, channels = 0;
  if (stbi_info_from_memory(bytes, size, &width, &height, &channels))
    check_image_size(width, height);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes, size, &width, &height, &channels, 4), stbi_image_free);
  if (!pixels) throw Error("the JPEG is damaged or cut short");
  return upright(reinterpret_cast<const Rgba*>(pixels.get()), width, height,
                 exif_orientation(bytes, size));
}

}  // namespace

void check_picture_file_size(std::uintmax_t size) {
  if (size > max_picture_file_bytes)
    throw Error("the file has {} bytes, but the limit is {} MiB", size,
                max_picture_file_bytes >> 20);
}

std::string read_picture_bytes(const std::string& path) {
  // Asking for the size also turns away folders, and pipes, which could block for ever.
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure == std::errc::not_supported) throw Error("not a regular file");
  if (failure) throw Error("{}", failure.message());
  check_picture_file_size(size);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("{}", std::generic_category().message(errno));
  std::string bytes(size, '\0');
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
    throw Error("the file could not be read to its end");
  return bytes;
}

std::vector<TimedImage> decode_frames(std::string_view bytes) {
  if (bytes.empty()) throw Error("the file is empty");
  if (bytes.starts_with("GIF8")) return decode_gif(bytes);
  std::vector<TimedImage> frames;
  if (bytes.starts_with("\x89PNG"))
    frames.push_back({decode_png(bytes)});
  else if (bytes.starts_with("\xFF\xD8"))
    frames.push_back({decode_jpeg(bytes)});
  else
    throw Error("the file holds no PNG, JPEG or GIF");
  return frames;
}

Image decode_image(std::string_view bytes) { return std::move(decode_frames(bytes)[0].image); }

}  // namespace bsx
