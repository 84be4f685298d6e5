#include "bsx/stage/chorus.h"

#include <algorithm>

namespace bsx {
namespace {

// Where nearly every screen differs, comparing each with all the others would cost more than it
// saves.
constexpr std::size_t max_parts = 16;

bool look_alike(const Layout& one, const Layout& other) {
  if (!one.has_scene(*other.scene) || one.objects.size() != other.objects.size()) return false;
  std::size_t index = 0;
  return std::ranges::all_of(other.objects, [&](const Layout::Object& object) {
    index = one.index_of(object.key, object.fingerprint, index + 1);
    return index < one.objects.size() && one.objects[index].spot == object.spot &&
           one.objects[index].definition->serial == object.definition->serial;
  });
}

}  // namespace

void Chorus::show(Screen& screen, const View& view, std::string& out) {
  std::shared_ptr<Layout> from = screen.layout_.use_count() > 1 ? screen.layout_ : nullptr;
  const std::size_t start = out.size();
  if (!screen.show(view, out)) from = nullptr;

  const auto twin = std::ranges::find_if(parts_, [&](const Part& part) {
    return part.to == screen.layout_ || look_alike(*part.to, *screen.layout_);
  });
  if (twin != parts_.end()) screen.layout_ = twin->to;
  const bool show_again_moves = screen.kind_->show_again_moves;
  const auto is_same_step = [&](const Part& part) {
    return part.from == from && part.show_again_moves == show_again_moves;
  };
  const bool is_news = from ? std::ranges::none_of(parts_, is_same_step) : twin == parts_.end();
  if (is_news && parts_.size() < max_parts)
    parts_.push_back({from, screen.layout_, show_again_moves, from ? out.substr(start) : ""});
}

const std::string* Chorus::join(Screen& screen) const {
  if (screen.is_in_doubt_ || screen.has_requests()) return nullptr;
  for (const Part& part : parts_) {
    if (part.from != screen.layout_ || part.show_again_moves != screen.kind_->show_again_moves)
      continue;
    screen.layout_ = part.to;
    screen.has_removed_ |= !part.show_again_moves && !part.bytes.empty();
    return &part.bytes;
  }
  return nullptr;
}

}  // namespace bsx
