#include "bsx/art/svg_drawing.h"

#include <librsvg/rsvg.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <memory>

#include "bsx/art/limits.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

constexpr int svg_side = 1024;  // the longer one, as drawn
constexpr double svg_dpi = 96;
constexpr int svg_stuck_seconds = 120;  // for a child that waits, and so uses no CPU time

// What the child leaves for its parent, in memory that they share.
struct SvgSheet {
  std::array<char, 256> failure;
  int width, height;
  double density;
  std::array<std::uint32_t, svg_side * svg_side> pixels;  // cairo's: ARGB, multiplied by alpha
};

void check_svg(const GError* error) {
  if (!error) return;
  const std::string_view cause = error->message;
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
}

// How the child ends, unless a signal ends it.
enum SvgExit : std::uint8_t { svg_finished = 70, svg_too_slow, svg_too_large };

// Of the child, when it starts. It has its parent's pages.
long svg_first_kilobytes = 0;

void end_if_past_a_limit(int) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  if (usage.ru_maxrss - svg_first_kilobytes > long{max_svg_memory_bytes / 1024})
    _exit(svg_too_large);
  if (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec >= max_svg_cpu_seconds) _exit(svg_too_slow);
}

// It looks at what it has used, and sets no limit on address space, which the threads of a large
// machine would use up with little in it.
void limit_this_process() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  svg_first_kilobytes = usage.ru_maxrss;
  std::signal(SIGPROF, end_if_past_a_limit);
  const timeval interval{0, 20'000};
  const itimerval timer{interval, interval};
  setitimer(ITIMER_PROF, &timer, nullptr);
  alarm(svg_stuck_seconds);
}

[[noreturn]] void be_the_child(std::string_view bytes, SvgSheet& sheet) {
  limit_this_process();
  close(STDERR_FILENO);  // the libraries' warnings would quote the file on the user's terminal
  try {
    draw_on_sheet(bytes, sheet);
  } catch (const std::exception& error) {
    std::string_view(error.what()).copy(sheet.failure.data(), sheet.failure.size() - 1);
  }
  _exit(svg_finished);
}

Rgba without_premultiplying(std::uint32_t argb) {
  const std::uint32_t alpha = argb >> 24;
  const auto channel = [&](int shift) -> std::uint8_t {
    const std::uint32_t value = argb >> shift & 255;
    return alpha == 0 || alpha == 255 ? value : value * 255 / alpha;
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

void wait_for_svg(pid_t child) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (code == svg_too_slow)
    throw Error("the SVG takes more than {} seconds to draw, which is the limit",
                max_svg_cpu_seconds);
  if (code == svg_too_large)
    throw Error("the SVG takes more than {} MiB of memory to draw, which is the limit",
                max_svg_memory_bytes >> 20);
  if (code != svg_finished) throw Error("the SVG cannot be drawn (librsvg crashed or stuck on it)");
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
  wait_for_svg(child);
  if (sheet->failure[0]) throw Error("{}", sheet->failure.data());

  Image image(sheet->width, sheet->height);
  std::transform(sheet->pixels.begin(), sheet->pixels.begin() + std::ssize(image.pixels),
                 image.pixels.begin(), without_premultiplying);
  return {std::move(image), sheet->density};
}

}  // namespace bsx
