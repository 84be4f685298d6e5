#include "bsx/art/svg_drawing.h"

#include <librsvg/rsvg.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <fstream>
#include <memory>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

constexpr int svg_side = 1024;  // the longer one, as drawn
constexpr double svg_dpi = 96;

// What the child leaves for its parent, in memory that they share.
struct SvgSheet {
  bool drawn;
  std::array<char, 256> failure;
  int width, height;
  double density;
  std::array<std::uint32_t, svg_side * svg_side> pixels;  // cairo's: ARGB, multiplied by alpha
};

// Running out of memory mostly ends the child, which cannot be told from a crash.
[[noreturn]] void fail_for_svg_memory() {
  throw Error("the SVG needs more than {} MiB of memory, or is more than librsvg can handle",
              max_svg_memory_bytes >> 20);
}

void check_svg(const GError* error) {
  if (!error) return;
  const std::string_view cause = error->message;
  if (cause.ends_with("NoMemory")) fail_for_svg_memory();
  throw Error("the SVG cannot be drawn ({})", cause.substr(0, cause.find('\n')));
}

// The SVG's page in its own pixels: its size, else its view box's, else around what it draws.
RsvgRectangle svg_page(RsvgHandle* svg) {
  RsvgRectangle page{}, box{};
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.width, &page.height)) return page;
  gboolean has_box = false;
  rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  if (has_box) return {0, 0, box.width, box.height};
  const RsvgRectangle canvas{0, 0, 512, 256};  // what lengths in percent refer to
  GError* error = nullptr;
  rsvg_handle_get_geometry_for_layer(svg, nullptr, &canvas, &page, nullptr, &error);
  check_svg(error);
  return page;
}

bool has_own_viewport(RsvgHandle* svg) {
  gboolean has_box = false;
  rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_box, nullptr);
  return has_box || rsvg_handle_get_intrinsic_size_in_pixels(svg, nullptr, nullptr);
}

// Frees nothing, as the process ends straight after.
void draw_on_sheet(std::string_view bytes, SvgSheet& sheet) {
  GError* error = nullptr;
  RsvgHandle* const svg = rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()),
                                                    bytes.size(), &error);
  check_svg(error);
  rsvg_handle_set_dpi(svg, svg_dpi);
  const RsvgRectangle page = svg_page(svg);
  if (!std::isnormal(page.width) || !std::isnormal(page.height))
    throw Error("the SVG has no width or no height, and nothing to take them from");
  sheet.density = svg_side / std::max(page.width, page.height);
  sheet.width = std::clamp<int>(std::lround(page.width * sheet.density), 1, svg_side);
  sheet.height = std::clamp<int>(std::lround(page.height * sheet.density), 1, svg_side);
  cairo_t* const cairo = cairo_create(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(sheet.pixels.data()), CAIRO_FORMAT_ARGB32, sheet.width,
      sheet.height, sheet.width * 4));
  cairo_scale(cairo, sheet.width / page.width, sheet.height / page.height);
  cairo_translate(cairo, -page.x, -page.y);
  const RsvgRectangle viewport = has_own_viewport(svg) ? page : RsvgRectangle{0, 0, 512, 256};
  rsvg_handle_render_document(svg, cairo, &viewport, &error);
  check_svg(error);
  cairo_surface_flush(cairo_get_target(cairo));
  sheet.drawn = true;
}

void limit_this_process() {
  rlim_t pages_in_use = 0;
  std::ifstream("/proc/self/statm") >> pages_in_use;
  const rlim_t bytes = pages_in_use * getpagesize() + max_svg_memory_bytes;
  const rlimit memory{bytes, bytes}, time{max_svg_cpu_seconds, max_svg_cpu_seconds + 1}, none{};
  setrlimit(RLIMIT_AS, &memory);
  setrlimit(RLIMIT_CPU, &time);
  setrlimit(RLIMIT_CORE, &none);
}

[[noreturn]] void be_the_child(std::string_view bytes, SvgSheet& sheet) {
  limit_this_process();
  close(STDERR_FILENO);  // the libraries' warnings would quote the file on the user's terminal
  try {
    draw_on_sheet(bytes, sheet);
  } catch (const std::exception& error) {
    std::string_view(error.what()).copy(sheet.failure.data(), sheet.failure.size() - 1);
  }
  _exit(0);
}

Rgba without_premultiplying(std::uint32_t argb) {
  const std::uint32_t alpha = argb >> 24;
  const auto channel = [&](int shift) -> std::uint8_t {
    const std::uint32_t value = argb >> shift & 255;
    return alpha == 0 || alpha == 255 ? value : value * 255 / alpha;
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

[[noreturn]] void fail_to_start_svg() {
  throw Error("cannot start to draw the SVG: {}", std::generic_category().message(errno));
}

}  // namespace

SvgDrawing draw_svg(std::string_view bytes) {
  if (bytes.empty()) throw Error("the file is empty");
  void* const memory =
      mmap(nullptr, sizeof(SvgSheet), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail_to_start_svg();
  const auto unmap = [](SvgSheet* sheet) { munmap(sheet, sizeof(SvgSheet)); };
  const std::unique_ptr<SvgSheet, decltype(unmap)> sheet(static_cast<SvgSheet*>(memory), unmap);

  const pid_t child = fork();
  if (child < 0) fail_to_start_svg();
  if (child == 0) be_the_child(bytes, *sheet);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  if (sheet->failure[0]) throw Error("{}", sheet->failure.data());
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
    throw Error("the SVG takes more than {} seconds to draw, which is the limit",
                max_svg_cpu_seconds);
  if (!sheet->drawn) fail_for_svg_memory();

  Image image(sheet->width, sheet->height);
  std::transform(sheet->pixels.begin(), sheet->pixels.begin() + std::ssize(image.pixels),
                 image.pixels.begin(), without_premultiplying);
  return {std::move(image), sheet->density};
}

}  // namespace bsx
