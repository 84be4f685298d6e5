#include "bsx/art/svg_drawing.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>

#include "bsx/art/descriptor.h"
#include "bsx/art/limits.h"
#include "bsx/art/svg/sheet.h"
#include "bsx/format/error.h"

namespace bsx {
namespace {

Rgba without_premultiplying(std::uint32_t argb) {
  const std::uint32_t alpha = argb >> 24;
  const auto channel = [&](int shift) -> std::uint8_t {
    const std::uint32_t value = argb >> shift & 255;
    return alpha == 0 || alpha == 255 ? value : value * 255 / alpha;
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

[[noreturn]] void fail_to_start_svg(std::string_view what, int cause) {
  throw Error("cannot start to draw the SVG: {}: {}", what, std::generic_category().message(cause));
}

pid_t start_svg(const Descriptor& sheet) {
  std::string program =
      std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / BSX_DRAW_SVG;
  const std::array<char*, 2> words{program.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, sheet.get(), STDIN_FILENO);
  pid_t child = 0;
  const int cause = posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (cause != 0) fail_to_start_svg(program, cause);
  return child;
}

void wait_for_svg(pid_t child) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (code == svg::too_slow)
    throw Error("the SVG takes more than {} seconds to draw, which is the limit",
                max_svg_cpu_seconds);
  if (code == svg::too_large)
    throw Error("the SVG takes more than {} MiB of memory to draw, which is the limit",
                max_svg_memory_bytes >> 20);
  if (code != svg::finished)
    throw Error("the SVG cannot be drawn (librsvg crashed or stuck on it)");
}

}  // namespace

SvgDrawing draw_svg(std::string_view bytes) {
  if (bytes.empty()) throw Error("the file is empty");
  const Descriptor file(memfd_create("svg", MFD_CLOEXEC));
  if (!file ||
      pwrite(file.get(), bytes.data(), bytes.size(), sizeof(svg::Sheet)) < std::ssize(bytes))
    fail_to_start_svg("its memory", errno);
  void* const memory = mmap(nullptr, sizeof(svg::Sheet), PROT_READ, MAP_SHARED, file.get(), 0);
  if (memory == MAP_FAILED) fail_to_start_svg("its memory", errno);
  const auto unmap = [](svg::Sheet* sheet) { munmap(sheet, sizeof(svg::Sheet)); };
  const std::unique_ptr<svg::Sheet, decltype(unmap)> sheet(static_cast<svg::Sheet*>(memory), unmap);

  wait_for_svg(start_svg(file));
  if (sheet->failure[0]) throw Error("{}", sheet->failure.data());

  Image image(sheet->width, sheet->height);
  std::transform(sheet->pixels.begin(), sheet->pixels.begin() + std::ssize(image.pixels),
                 image.pixels.begin(), without_premultiplying);
  return {std::move(image), sheet->density};
}

}  // namespace bsx
