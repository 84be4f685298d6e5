#include "bsx/art/map_sprites.h"

#include <algorithm>
#include <filesystem>

#include "bsx/art/decode.h"
#include "bsx/art/map_limits.h"
#include "bsx/art/map_xml.h"
#include "bsx/art/read_picture.h"

namespace bsx {
namespace {

bool is_folder(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::is_directory(path, unreadable);
}

Image as_frame_shows(const Image& source, const SpriteFrame& frame) {
  Image image(source.width, source.height);
  for (int y = 0; y < image.height; ++y)
    for (int x = 0; x < image.width; ++x) {
      const Rgba pixel = source.at(frame.mirrored_x ? image.width - 1 - x : x,
                                   frame.mirrored_y ? image.height - 1 - y : y);
      if (!frame.mask || pixel != Rgba{0xFF, 0x00, 0xFF, pixel.alpha}) image.at(x, y) = pixel;
    }
  return image;
}

// Errors inside `read` get the way to their cause put before them.
template <typename Read>
auto within_sprite_file(const SpritePath& file, Read read) {
  try {
    return read();
  } catch (const Error& cause) {
    throw Error("line {}: {}: {}", file.line, excerpt(file.path), cause.what());
  }
}

}  // namespace

std::string find_data_root(const std::string& model_path) {
  std::error_code unreadable;
  for (std::filesystem::path folder = std::filesystem::canonical(model_path, unreadable);
       folder.has_relative_path();) {
    folder = folder.parent_path();
    if (is_folder(folder / "models") && is_folder(folder / "gfx")) return folder;
  }
  return "";
}

SpriteShelf::SpriteShelf(const std::string& root, std::vector<std::string>& notes) : notes_(notes) {
  if (root.empty()) return;
  if (!is_folder(root)) throw Error("the data root {} is not a folder", excerpt(root));
  root_ = std::filesystem::canonical(root);
}

std::vector<Cel> SpriteShelf::animation(const SpritePath& sprite, std::string_view state) {
  line_ = sprite.line;
  if (!sprite.path.empty()) return within_sprite_file(sprite, [&] { return cels(sprite, state); });
  note("the model names no sprite, so its cubes are drawn");
  return {};
}

void SpriteShelf::make_opaque() {
  for (auto& [key, image] : images_)
    for (Rgba& pixel : image.pixels)
      if (pixel.alpha > 0) pixel.alpha = 0xFF;
}

std::vector<Cel> SpriteShelf::cels(const SpritePath& sprite, std::string_view state) {
  if (extension_of(sprite.path) != ".xml") {
    const Image* still = image({sprite});
    return still ? std::vector<Cel>{{still}} : std::vector<Cel>{};
  }
  if (!sprites_.contains(sprite.path)) {
    const std::optional<std::string> text = bytes(sprite.path);
    if (!text) return {};
    sprites_.emplace(sprite.path, parse_sprite(*text));
  }
  const auto& [name, frames] = entry_for_state(sprites_.at(sprite.path), state);
  if (name != state)
    note(fmt::format("the sprite {} has no animation {}, so {} is drawn", excerpt(sprite.path),
                     excerpt(state), excerpt(name)));
  std::vector<Cel> found;
  for (const SpriteFrame& frame : frames)
    found.push_back({within_sprite_file(frame.picture, [&] { return image(frame); }), frame.ms});
  if (!std::ranges::all_of(found, &Cel::image)) found.clear();
  return found;
}

const Image* SpriteShelf::image(const SpriteFrame& frame) {
  const std::tuple key{frame.picture.path, frame.mask, frame.mirrored_x, frame.mirrored_y};
  if (const auto known = images_.find(key); known != images_.end()) return &known->second;
  const std::optional<std::string> file = bytes(frame.picture.path);
  if (!file) return nullptr;
  const Image source = decode_image(*file);
  pixels_ += std::ssize(source.pixels);
  if (pixels_ > max_sprite_pixels)
    throw Error("the sprites have more pixels than the limit of {}", max_sprite_pixels);
  return &images_.emplace(key, as_frame_shows(source, frame)).first->second;
}

std::optional<std::string> SpriteShelf::bytes(const std::string& path) {
  const auto missing = [&](std::string_view why) {
    note(fmt::format("the sprite {} is missing ({}), so the cubes are drawn", excerpt(path), why));
    return std::nullopt;
  };
  if (root_.empty()) return missing("no folder above holds models and gfx; give one with --root");

  // In old data, paths start one folder higher, at the one that holds "data".
  const std::filesystem::path root = root_;
  const bool old = path.starts_with("data/") && !is_folder(root / "data");
  std::error_code fault;
  const auto file = std::filesystem::canonical(root / path.substr(old ? 5 : 0), fault);
  if (fault) return missing(fmt::format("{} in {}", fault.message(), excerpt(root_)));
  if (std::ranges::mismatch(root, file).in1 != root.end())
    throw Error("the sprite path leaves the data root by a link");
  return read_picture_bytes(file);
}

void SpriteShelf::note(const std::string& text) {
  if (noted_.insert(text).second) notes_.push_back(fmt::format("line {}: {}", line_, text));
}

}  // namespace bsx
