#include "cli/output.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <cwchar>
#include <cwctype>
#include <nlohmann/json.hpp>
#include <utility>

#include "bsx/format/error.h"

namespace bsx::cli {
namespace {

constexpr std::chrono::milliseconds progress_interval{100};
constexpr std::size_t json_page_items = 256;

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

bool reorders_text(wchar_t letter) {
  return (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
}

std::string text_of(const Json& value) {
  return value.dump(2, ' ', true, Json::error_handler_t::replace);
}

void write_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    std::mbstate_t state{};
    wchar_t letter = 0;
    const std::size_t size = std::mbrtowc(&letter, text.data(), text.size(), &state);
    const bool safe = size <= text.size() && std::iswprint(letter) && !reorders_text(letter);
    shown += safe ? std::string(text.substr(0, size))
                  : fmt::format("\\x{:02X}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(safe ? size : 1);
  }
  return shown;
}

void say(std::string_view line) {
  is_plain_ascii(line) ? write_line(line) : write_line(printable(line));
}

void warn(std::string_view line) {
  std::fflush(stdout);
  std::fprintf(stderr, "bsx: %s\n", printable(line).c_str());
}

void print_json(const Json& value) { write_line(text_of(value)); }

JsonList::JsonList() : page_(std::make_unique<Json>(Json::array())) {}

JsonList::~JsonList() = default;

void JsonList::add(Json item) {
  if (page_->size() == json_page_items) print_page();
  page_->push_back(std::move(item));
}

void JsonList::finish() {
  if (page_->empty()) return print_json(*page_);
  print_page();
  write_line("\n]");
}

// Without its closing "\n]".
void JsonList::print_page() {
  std::string text = text_of(*page_);
  if (std::exchange(has_begun_, true)) text[0] = ',';
  std::fwrite(text.data(), 1, text.size() - 2, stdout);
  page_->clear();
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout))
    throw Error("cannot write the output: {}", std::strerror(errno));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Progress::Progress(std::string_view doing, std::size_t total)
    : doing_(doing), total_(total), next_(std::chrono::steady_clock::now() + progress_interval) {
  if (!isatty(STDERR_FILENO)) next_ = decltype(next_)::max();
}

Progress::~Progress() {
  if (shown_) std::fputs("\r\x1B[K", stderr);
}

void Progress::show(std::size_t done) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + progress_interval;
  shown_ = true;
  fmt::print(stderr, "\r{} {} of {}", doing_, done, total_);
}

}  // namespace bsx::cli
