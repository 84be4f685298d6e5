#include "tests/support/client_display.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "tests/support/client_graphic.h"

namespace bsx::test {

ClientDisplay::ClientDisplay(ClientKind kind, std::shared_ptr<Meanings> meanings)
    : kind_(kind),
      traits_(&traits_of(kind)),
      meanings_(meanings ? std::move(meanings) : std::make_shared<Meanings>()),
      cache_(*traits_) {}

void ClientDisplay::clear_record() {
  record_ = {.faults = std::move(record_.faults), .ended = record_.ended};
}

void ClientDisplay::fault(std::string_view what, bool fatal) {
  record_.faults.push_back(fmt::format("{}: {}", traits_->name, what));
  record_.ended |= fatal;
}

Painting ClientDisplay::painting() const {
  std::vector<Figure> figures;
  figures.reserve(canvas_.objects.size());
  for (const Drawn& each : canvas_.objects) {
    figures.push_back({each.definition->graphic, each.x, each.y});
  }
  Painting painting = Painting::of(canvas_.scene ? canvas_.scene->graphic : "", std::move(figures));
  painting.shows_through = canvas_.shows_through;
  painting.incomplete = canvas_.incomplete;
  return painting;
}

std::vector<std::string> ClientDisplay::object_idents() const {
  std::vector<std::string> idents;
  idents.reserve(objects_.size());
  for (const Shown& each : objects_) idents.push_back(each.ident);
  return idents;
}

bool ClientDisplay::is_shown(std::string_view ident) const {
  return ident == scene_ || std::ranges::find(objects_, ident, &Shown::ident) != objects_.end();
}

bool ClientDisplay::forget(std::string_view ident) {
  if (is_shown(ident) || !cache_.forget(ident)) return false;
  has_forgotten_ = true;
  return true;
}

SharedDefinition ClientDisplay::meaning_of(std::string_view ident, std::string_view graphic) {
  SharedDefinition& known = (*meanings_)[std::string(ident)];
  if (known && known->graphic == graphic) return known;
  if (known) fault(fmt::format("{} meant {} and now means {}", ident, known->graphic, graphic));
  return known = std::make_shared<Definition>(Definition{std::string(ident), std::string(graphic)});
}

void ClientDisplay::define(Use use, std::string_view ident, std::string_view graphic) {
  ++record_.counts.definitions;
  if (cache_.find(use, ident)) ++record_.counts.repeats;
  cache_.define(use, meaning_of(ident, graphic), [this](auto held) { return is_shown(held); });
  unanswered_.erase(std::string(ident));
  if (use == Use::object || ident == scene_) repaint_due_ = is_shown(ident);
}

void ClientDisplay::ask(Use use, std::string_view ident) {
  const bool again = !unanswered_.emplace(ident).second;
  if (again && use == Use::scene && traits_->asks_once_for_scene) return;
  ++record_.counts.requests;
  record_.requests.push_back(fmt::format("#RQ{} {}", use == Use::scene ? 'S' : 'O', ident));
  replies_ += record_.requests.back() + (kind_ == ClientKind::dos ? "\r\n" : "\n");
}

void ClientDisplay::show_scene(std::string_view ident) {
  if (traits_->scene_keeps_objects) {
    left_in_scenes_[scene_] = std::move(objects_);
    objects_ = std::move(left_in_scenes_[std::string(ident)]);
  } else {
    objects_.clear();
  }
  repaint_due_ |= ident != scene_;
  scene_ = ident;
  ghosts_ = 0;
  if (!cache_.find(Use::scene, ident)) ask(Use::scene, ident);
}

void ClientDisplay::show_object(std::string_view ident, int x, int y) {
  const auto old = std::ranges::find(objects_, ident, &Shown::ident);
  if (old != objects_.end() && !traits_->draws_twice) {
    old->x = x;
    old->y = y;
  } else if (objects_.size() >= 32 + ghosts_) {
    return fault(fmt::format("{} is the 33rd object", ident));
  } else {
    objects_.push_back({std::string(ident), x, y});
  }
  repaint_due_ = true;
  if (!cache_.find(Use::object, ident)) ask(Use::object, ident);
}

void ClientDisplay::remove_object(std::string_view ident) {
  const auto old = std::ranges::find(objects_, ident, &Shown::ident);
  if (old == objects_.end()) {
    // Most clients let this pass, but the module promises never to send it.
    return fault(fmt::format("@RMO of {}, which is not shown", ident),
                 kind_ == ClientKind::jta2 && scene_.empty());
  }
  if (traits_->loses_removals &&
      !(cache_.find(Use::scene, scene_) && cache_.find(Use::object, ident))) {
    ++record_.counts.lost_removals;
    if (has_forgotten_) ++ghosts_;
    return;
  }
  objects_.erase(old);
  repaint_due_ = true;
}

SharedDefinition ClientDisplay::draw(Use use, std::string_view ident) {
  SharedDefinition definition = cache_.draw(use, ident);
  if (!definition && !unanswered_.contains(ident)) ask(use, ident);
  return definition;
}

// No client clears its canvas, so a scene with gaps is clean only over a bare backdrop, or over
// itself with nothing taken away.
bool ClientDisplay::hides_earlier(const Canvas& next) const {
  if (!next.scene) return false;
  if (!next.scene->covers) next.scene->covers = covers_canvas(next.scene->graphic);
  if (*next.scene->covers) return true;
  if (!canvas_.scene || canvas_.shows_through) return false;
  const bool backdrop = *canvas_.scene->covers && hex_pair(canvas_.scene->graphic, 0) == 1;
  const auto stays = [&](const Drawn& old) { return std::ranges::count(next.objects, old) > 0; };
  return (backdrop || canvas_.scene == next.scene) && std::ranges::all_of(canvas_.objects, stays);
}

void ClientDisplay::refresh() {
  ++record_.counts.frames;
  if (!std::exchange(repaint_due_, false) && traits_->repaints_lazily) return;
  Canvas next{.scene = scene_.empty() ? nullptr : draw(Use::scene, scene_)};
  next.objects.reserve(objects_.size());
  for (const Shown& each : objects_) {
    SharedDefinition definition = draw(Use::object, each.ident);
    if (definition) next.objects.push_back({std::move(definition), each.x, each.y});
  }
  next.incomplete = !next.scene || next.objects.size() < objects_.size();
  next.shows_through = !hides_earlier(next);
  canvas_ = std::move(next);
}

}  // namespace bsx::test
