#include "bsx/stage/screen.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace bsx {

void Screen::start_over_as(const ClientKind& kind) {
  kind_ = &kind;
  cache_ = ClientCache(kind);
  start_over();
}

bool Screen::show(const View& view, std::string& out) {
  const DefinitionPtr& scene = view.scene->as_scene(stage_->catalogue);
  if (!is_in_doubt_ && is_showing(*scene, view)) return true;
  // A client loses the removal of what it lacks, so an arrival could be its 33rd object.
  if (is_left_to_ask_ && has_arrivals(view)) start_over();
  if (layout_.use_count() > 1) layout_ = std::make_shared<Layout>(*layout_);

  const Drawing& backdrop = stage_->backdrop();
  const Drawing& first = scene->see_through ? backdrop : *view.scene;
  if (std::exchange(is_in_doubt_, false) &&
      layout_->has_scene(*first.as_scene(stage_->catalogue))) {
    // JTA 2 does not repaint for the scene that it has, so go by way of another.
    const Drawing& other = &first == &backdrop ? stage_->darkness() : backdrop;
    change_scene(other.as_scene(stage_->catalogue), out);
  }
  if (scene->see_through) paint(backdrop.as_scene(stage_->catalogue), View{}, out);
  return paint(scene, view, out);
}

bool Screen::paint(const DefinitionPtr& scene, const View& view, std::string& out) {
  const bool is_same_scene = layout_->has_scene(*scene);
  if (!is_same_scene) change_scene(scene, out);
  const bool has_only_moved = change_objects(view, out) && is_same_scene;
  out += command::refresh;
  if (cache_.minds_drawing()) cache_.draw(serials(Which::drawn));
  return has_only_moved;
}

bool Screen::is_showing(const Definition& scene, const View& view) const {
  const Layout& layout = *layout_;
  if (!layout.has_scene(scene) || layout.objects.size() != view.objects.size()) return false;
  std::size_t guess = 0;
  return std::ranges::all_of(view.objects, [&](const View::Object& object) {
    const std::size_t index = layout.index_of(object.key, object.drawing->fingerprint(), guess);
    guess = index + 1;
    return index < layout.objects.size() && layout.objects[index].spot == object.spot;
  });
}

bool Screen::has_arrivals(const View& view) const {
  return std::ranges::any_of(view.objects, [&](const View::Object& object) {
    return layout_->index_of(object.key, object.drawing->fingerprint(), 0) ==
           layout_->objects.size();
  });
}

void Screen::change_scene(const DefinitionPtr& scene, std::string& out) {
  define_if_lacking(*scene, out);
  for (Shown& object : layout_->objects) {
    if (!kind_->scene_clears_objects) command::remove_object(out, object.definition->ident);
    recent_.add(std::move(object.definition));
  }
  layout_->objects.clear();
  if (layout_->scene) recent_.add(std::move(layout_->scene));
  layout_->scene = scene;
  command::show_scene(out, scene->ident);
  has_removed_ = is_left_to_ask_ = false;
}

// Removals go before definitions to make room in a small cache. A definition cancels JTA 2's
// repaint, but each is followed by its @VIO, which asks for one again.
bool Screen::change_objects(const View& view, std::string& out) {
  std::array<const View::Object*, max_objects_in_view> arrivals;
  std::size_t arrived = 0, guess = 0;
  for (Shown& shown : layout_->objects) shown.is_wanted = false;
  for (const View::Object& object : view.objects) {
    const std::size_t index = layout_->index_of(object.key, object.drawing->fingerprint(), guess);
    if (index == layout_->objects.size()) {
      arrivals.at(arrived++) = &object;
      continue;
    }
    Shown& shown = layout_->objects[index];
    shown.is_wanted = true;
    shown.is_in_place = std::exchange(shown.spot, object.spot) == object.spot;
    guess = index + 1;
  }
  const std::size_t left = take_down_unwanted(out);
  for (std::size_t index = 0; index < arrived; ++index) add(*arrivals[index]);
  // Without a new definition or a new object, the cache has all that it had.
  if (arrived != 0) define_all_lacking(out);
  for (Shown& shown : layout_->objects) {
    if (!shown.is_in_place) command::show_object(out, shown.definition->ident, shown.spot);
    shown.is_drawn = shown.is_in_place = true;
  }
  return left == 0 && arrived == 0;
}

// Returns how many have left the view.
std::size_t Screen::take_down_unwanted(std::string& out) {
  for (Shown& shown : layout_->objects) {
    if (shown.is_wanted && (shown.is_in_place || kind_->show_again_moves)) continue;
    command::remove_object(out, shown.definition->ident);
    shown.is_drawn = false;
    has_removed_ = true;
    if (!shown.is_wanted) recent_.add(std::move(shown.definition));
  }
  return std::erase_if(layout_->objects, [](const Shown& shown) { return !shown.is_wanted; });
}

void Screen::add(const View::Object& object) {
  const std::uint64_t fingerprint = object.drawing->fingerprint();
  std::uint64_t copies_taken = 0;
  for (const Shown& shown : layout_->objects)
    if (shown.fingerprint == fingerprint) copies_taken |= std::uint64_t{1} << shown.copy;
  const bool is_free = object.copy < 64 && (copies_taken >> object.copy & 1) == 0;
  const auto copy =
      static_cast<std::uint8_t>(is_free ? object.copy : std::countr_one(copies_taken));
  layout_->objects.push_back({object.drawing->as_object(stage_->catalogue, copy), object.key,
                              fingerprint, copy, object.spot});
}

// One definition can push another of the same view out of the cache. Each round leaves fewer old
// entries to be pushed out, unless the cache is clogged: then the client has to ask for the rest.
void Screen::define_all_lacking(std::string& out) {
  for (std::size_t defined = 0; defined < 2 * max_objects_in_view;) {
    const std::size_t before = defined;
    defined += define_if_lacking(*layout_->scene, out);
    for (const Shown& shown : layout_->objects)
      defined += define_if_lacking(*shown.definition, out);
    if (defined == before) return;
  }
  is_left_to_ask_ = true;
}

bool Screen::define_if_lacking(const Definition& definition, std::string& out) {
  if (cache_.has(definition)) return false;
  if (cache_.would_clog(definition, serials(Which::all))) {
    is_left_to_ask_ = true;
    return false;
  }
  define(definition, out);
  return true;
}

void Screen::define(const Definition& definition, std::string& out) {
  out += definition.command;
  cache_.define(definition, serials(Which::drawn));
}

const Serials& Screen::serials(Which which) {
  serials_.clear();
  if (layout_->scene) serials_ += layout_->scene->serial;
  for (const Shown& shown : layout_->objects)
    if (shown.is_drawn || which == Which::all) serials_ += shown.definition->serial;
  return serials_;
}

bool Screen::request(Role role, std::string_view ident) {
  const DefinitionPtr* definition = find(ident);
  if (definition == nullptr || (*definition)->role != role) return false;
  const auto is_same = [&](const DefinitionPtr& other) { return other->ident == ident; };
  if (std::ranges::none_of(requested_, is_same)) requested_.push_back(*definition);
  return true;
}

void Screen::answer(std::string& out, std::size_t enough) {
  auto next = requested_.begin();
  for (; next != requested_.end() && out.size() < enough; ++next) {
    cache_.drop(**next);
    define(**next, out);
    define_all_lacking(out);
    out += command::refresh;
    if (layout_->scene->see_through || (has_removed_ && kind_->loses_removals)) start_over();
  }
  const bool outgrows_cache = next != requested_.begin() && layout_->scene->see_through &&
                              layout_->objects.size() + 2 == kind_->oldest_out + 1;
  if (outgrows_cache) empty_cache(out);
  requested_.erase(requested_.begin(), next);
}

// A full view and its backdrop are one more than the DOS client holds. That works out only where
// the order in its cache is known, and a request shows that it is not. So fill it with padding.
void Screen::empty_cache(std::string& out) {
  for (std::size_t copy = 0; copy < kind_->oldest_out; ++copy)
    define(*stage_->backdrop().as_object(stage_->catalogue, copy), out);
}

const DefinitionPtr* Screen::find(std::string_view ident) const {
  if (layout_->scene && layout_->scene->ident == ident) return &layout_->scene;
  for (const Shown& shown : layout_->objects)
    if (shown.definition->ident == ident) return &shown.definition;
  return recent_.find(ident);
}

}  // namespace bsx
