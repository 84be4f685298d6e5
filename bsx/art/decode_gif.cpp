#include "bsx/art/decode_gif.h"

#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

constexpr GraphicsControlBlock no_gif_control{.TransparentColor = NO_TRANSPARENT_COLOR};

[[noreturn]] void fail_gif(int code) {
  const char* cause = GifErrorString(code);
  throw Error("the GIF is damaged or cut short ({})", cause ? cause : "no colours");
}

// The rows of a patch, in the order in which the file has them.
std::vector<int> gif_row_order(const GifImageDesc& patch) {
  std::vector<int> rows(patch.Height);
  std::iota(rows.begin(), rows.end(), 0);
  const auto pass = [](int row) { return (row % 8 > 0) + (row % 4 > 0) + row % 2; };
  if (patch.Interlace) std::ranges::stable_sort(rows, {}, pass);
  return rows;
}

class GifReader {
 public:
  explicit GifReader(std::string_view bytes) : rest_(bytes) {
    int code = 0;
    gif_.reset(DGifOpen(this, take, &code));
    if (!gif_) fail_gif(code);
    screen_ = Image(gif_->SWidth, gif_->SHeight);
  }

  std::vector<TimedImage> read() {
    for (GifRecordType record{}; record != TERMINATE_RECORD_TYPE;) {
      check(DGifGetRecordType(gif_.get(), &record));
      if (record == EXTENSION_RECORD_TYPE) read_extension();
      if (record == IMAGE_DESC_RECORD_TYPE) read_frame();
    }
    if (frames_.empty() || screen_.pixels.empty()) throw Error("the GIF holds no image");
    if (!loops_ || frames_.size() == 1) frames_.back().ms = 0;
    return std::move(frames_);
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  static int take(GifFileType* gif, GifByteType* into, int size) {
    std::string_view& rest = static_cast<GifReader*>(gif->UserData)->rest_;
    const std::size_t taken = rest.copy(reinterpret_cast<char*>(into), size);
    rest.remove_prefix(taken);
    return static_cast<int>(taken);
  }

  void check(int result) const {
    if (result == GIF_ERROR) fail_gif(gif_->Error);
  }

  void read_extension() {
    int code = 0;
    GifByteType* block = nullptr;
    check(DGifGetExtension(gif_.get(), &code, &block));
    if (block) {
      const std::string_view text(reinterpret_cast<const char*>(block + 1), block[0]);
      if (code == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control_);
      if (code == APPLICATION_EXT_FUNC_CODE && text == "NETSCAPE2.0") loops_ = true;
    }
    while (block) check(DGifGetExtensionNext(gif_.get(), &block));
  }

  void read_frame() {
    check(DGifGetImageDesc(gif_.get()));
    const GifImageDesc& patch = gif_->Image;
    count_frame(patch);
    // Browsers give a frame of under 20 ms a tenth of a second, and GIFs are made for browsers.
    frames_.push_back({screen_, control_.DelayTime < 2 ? 100 : control_.DelayTime * 10});
    paint(patch, frames_.back().image);
    if (control_.DisposalMode != DISPOSE_PREVIOUS) screen_ = frames_.back().image;
    if (control_.DisposalMode == DISPOSE_BACKGROUND) erase(patch);
    control_ = no_gif_control;
  }

  void count_frame(const GifImageDesc& patch) {
    if (frames_.size() == max_gif_frames)
      throw Error("the GIF has more than {} frames, which is the limit", max_gif_frames);
    pixels_ += std::max(std::int64_t{patch.Width} * patch.Height, std::ssize(screen_.pixels));
    if (pixels_ > max_image_pixels)
      throw Error("the GIF's frames have more than {} million pixels, which is the limit",
                  max_image_pixels / 1'000'000);
  }

  void paint(const GifImageDesc& patch, Image& image) {
    const ColorMapObject* colours = patch.ColorMap ? patch.ColorMap : gif_->SColorMap;
    if (!colours) fail_gif(D_GIF_ERR_NO_COLOR_MAP);
    std::vector<GifPixelType> line(patch.Width);
    for (const int row : gif_row_order(patch)) {
      check(DGifGetLine(gif_.get(), line.data(), patch.Width));
      if (patch.Top + row >= image.height) continue;
      for (int x = 0; x < std::min(patch.Width, image.width - patch.Left); ++x) {
        if (line[x] == control_.TransparentColor || line[x] >= colours->ColorCount) continue;
        const GifColorType& colour = colours->Colors[line[x]];
        image.at(patch.Left + x, patch.Top + row) = {colour.Red, colour.Green, colour.Blue, 255};
      }
    }
  }

  void erase(const GifImageDesc& patch) {
    for (int y = patch.Top; y < std::min(patch.Top + patch.Height, screen_.height); ++y)
      for (int x = patch.Left; x < std::min(patch.Left + patch.Width, screen_.width); ++x)
        screen_.at(x, y) = {};
  }

  std::string_view rest_;
  std::unique_ptr<GifFileType, Close> gif_;
  GraphicsControlBlock control_ = no_gif_control;  // of the next frame
  Image screen_;                                   // what the next frame is painted over
  std::vector<TimedImage> frames_;
  std::int64_t pixels_ = 0;
  bool loops_ = false;
};

}  // namespace

std::vector<TimedImage> decode_gif(std::string_view bytes) { return GifReader(bytes).read(); }

}  // namespace bsx
