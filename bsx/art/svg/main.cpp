// draw-svg: draws one SVG on the sheet that is its standard input. librsvg is given the bytes and
// no address, so it reads no other file and nothing from the network.
#include <librsvg/rsvg.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdio>

#include "bsx/art/limits.h"
#include "bsx/art/svg/sheet.h"
#include "bsx/format/error.h"

namespace bsx::svg {
namespace {

constexpr double dpi = 96;
constexpr int stuck_seconds = 120;  // for when it waits, and so uses no CPU time

void check(const GError* error) {
  if (!error) return;
  const std::string_view cause = error->message;
  throw Error("the SVG cannot be drawn ({})", cause.substr(0, cause.find('\n')));
}

// The SVG's page in its own pixels: its size, else its view box's, else around what it draws.
RsvgRectangle page_of(RsvgHandle* svg) {
  RsvgRectangle page{}, box{};
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.width, &page.height)) return page;
  gboolean has_box = false;
  rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  if (has_box) return {0, 0, box.width, box.height};
  const RsvgRectangle canvas{0, 0, 512, 256};  // what lengths in percent refer to
  GError* error = nullptr;
  rsvg_handle_get_geometry_for_layer(svg, nullptr, &canvas, &page, nullptr, &error);
  check(error);
  return page;
}

bool has_own_viewport(RsvgHandle* svg) {
  gboolean has_box = false;
  rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_box, nullptr);
  return has_box || rsvg_handle_get_intrinsic_size_in_pixels(svg, nullptr, nullptr);
}

// Frees nothing, as the process ends straight after.
void draw_on_sheet(std::string_view bytes, Sheet& sheet) {
  GError* error = nullptr;
  RsvgHandle* const svg = rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()),
                                                    bytes.size(), &error);
  check(error);
  rsvg_handle_set_dpi(svg, dpi);
  const RsvgRectangle page = page_of(svg);
  if (!std::isnormal(page.width) || !std::isnormal(page.height))
    throw Error("the SVG has no width or no height, and nothing to take them from");
  sheet.density = side / std::max(page.width, page.height);
  sheet.width = std::clamp<int>(std::lround(page.width * sheet.density), 1, side);
  sheet.height = std::clamp<int>(std::lround(page.height * sheet.density), 1, side);
  cairo_t* const cairo = cairo_create(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(sheet.pixels.data()), CAIRO_FORMAT_ARGB32, sheet.width,
      sheet.height, sheet.width * 4));
  cairo_scale(cairo, sheet.width / page.width, sheet.height / page.height);
  cairo_translate(cairo, -page.x, -page.y);
  const RsvgRectangle viewport = has_own_viewport(svg) ? page : RsvgRectangle{0, 0, 512, 256};
  rsvg_handle_render_document(svg, cairo, &viewport, &error);
  check(error);
  cairo_surface_flush(cairo_get_target(cairo));
}

// A new program starts with its parent's peak.
long first_kilobytes = 0;

void end_if_past_a_limit(int) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  if (usage.ru_maxrss - first_kilobytes > long{max_svg_memory_bytes / 1024}) _exit(too_large);
  if (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec >= max_svg_cpu_seconds) _exit(too_slow);
}

// It looks at what it has used, and sets no limit on address space, which the threads of a large
// machine would use up with little in it.
void limit_this_process() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  first_kilobytes = usage.ru_maxrss;
  std::signal(SIGPROF, end_if_past_a_limit);
  const timeval interval{0, 20'000};
  const itimerval timer{interval, interval};
  setitimer(ITIMER_PROF, &timer, nullptr);
  alarm(stuck_seconds);
}

}  // namespace
}  // namespace bsx::svg

int main() {
  using namespace bsx::svg;
  const off_t size = lseek(STDIN_FILENO, 0, SEEK_END);
  void* const memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, STDIN_FILENO, 0);
  if (memory == MAP_FAILED || size <= off_t{sizeof(Sheet)}) {
    std::fputs("draw-svg is a part of bsx. Try: bsx convert IN.svg OUT.png\n", stderr);
    return 2;
  }
  Sheet& sheet = *static_cast<Sheet*>(memory);
  limit_this_process();
  close(STDERR_FILENO);  // the libraries' warnings would quote the file on the user's terminal
  try {
    draw_on_sheet(std::string_view(static_cast<char*>(memory), size).substr(sizeof(Sheet)), sheet);
  } catch (const std::exception& error) {
    std::string_view(error.what()).copy(sheet.failure.data(), sheet.failure.size() - 1);
  }
  _exit(finished);
}
