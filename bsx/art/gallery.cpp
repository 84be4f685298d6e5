#include "bsx/art/gallery.h"

#include <fmt/core.h>

#include "bsx/render/raster.h"
#include "gallery_parts.h"

namespace bsx {
namespace {

std::string html_text(std::string_view text) {
  std::string html;
  for (const unsigned char byte : text) {
    if (byte < ' ' || byte == 0x7F)
      html += fmt::format("\\x{:02X}", byte);
    else if (std::string_view("&<>\"'").find(static_cast<char>(byte)) != text.npos)
      html += fmt::format("&#{};", byte);
    else
      html += static_cast<char>(byte);
  }
  return html;
}

// "hex:ms hex:ms ..."
std::string frames_attribute(const State& state) {
  std::string text;
  for (const auto& [graphic, ms] : state.frames)
    text += fmt::format("{}{}:{}", text.empty() ? "" : " ", graphic.hex(), ms);
  return text;
}

std::string palette_attribute() {
  std::string text;
  for (const auto& [name, red, green, blue] : palette)
    text += fmt::format("#{:02X}{:02X}{:02X} ", red, green, blue);
  return text;
}

}  // namespace

Gallery::Gallery(std::string_view title)
    : html_(fmt::format(fmt::runtime(gallery_head), fmt::arg("title", html_text(title)),
                        fmt::arg("style", gallery_style),
                        fmt::arg("palette", palette_attribute()))) {}

void Gallery::add(std::string_view name, const Picture& picture) {
  const State& first = picture.shown().second;
  html_ += fmt::format(R"(<figure class="{}" hidden><figcaption>{}</figcaption><p>)",
                       covers(first.frames[0].graphic) ? "scene" : "object", html_text(name));
  for (const auto& [state_name, state] : picture.states)
    html_ += fmt::format(R"(<button aria-pressed="{}" data-frames="{}">{}</button>)",
                         &state == &first, frames_attribute(state), html_text(state_name));
  html_ += "</p></figure>\n";
}

std::string Gallery::page() && {
  html_ += fmt::format("</main>\n<footer></footer>\n<script>\n{}</script>\n", gallery_script);
  return std::move(html_);
}

}  // namespace bsx
