#include "efuns/game/wardrobe.h"

#include <sqlite3.h>

#include "bsx/format/name.h"
#include "efuns/limits.h"

namespace bsx::efuns {

Outfit Wardrobe::outfit_of(Thing& thing, Object* object, const Surroundings& around,
                           Patience patience) {
  const Holding holding = picture_of(thing, object, around.assigned_use, patience);
  if (!holding.art) return {.is_unknown = holding.is_unknown};
  Outfit outfit = thing.state.empty() && !ambients_.empty()
                      ? dressed_by_ambient(holding, thing.name(), std::string(around.room))
                      : dressed(holding, thing.state, {});
  if (outfit.pose->is_animated()) {
    if (thing.state_since == Time{}) thing.state_since = turn_.host.now();
    outfit.since = std::max(outfit.since, thing.state_since);
  }
  return outfit;
}

Outfit Wardrobe::outfit_of(std::string_view name, Patience patience) {
  const Holding holding = shelf_.find(name, patience);
  if (!holding.art) return {.is_unknown = holding.is_unknown};
  return dressed_by_ambient(holding, std::string(name), {});
}

// It stops at a name that cannot be read: what lies under a disguise is not to show meanwhile.
Holding Wardrobe::picture_of(const Thing& thing, Object* object, std::string_view assigned_use,
                             Patience patience) {
  Holding holding;
  const auto settles = [&](std::string_view name) {
    if (!name.empty()) holding = shelf_.find(name, patience);
    return holding.art || holding.is_unknown;
  };
  const std::string name = thing.name();
  if (thing.own) {
    // A virtual object set it while it was a clone. A builder's edit of its name comes first.
    if (is_clone_name(name) || !settles(name)) return {thing.own};
    holding = {};
  }
  if (settles(thing.use) || settles(assigned_use) || settles(blueprint_of(name))) return holding;
  const std::string program = name_of(turn_.host.program(object));
  if (program != blueprint_of(name)) settles(program);
  return holding;
}

Outfit Wardrobe::dressed(const Holding& holding, std::string_view state, Time since) const {
  return {holding.art, &holding.art->pose(state), std::max(since, holding.art->changed())};
}

Outfit Wardrobe::dressed_by_ambient(const Holding& holding, const std::string& name,
                                    const std::string& room) const {
  for (const Ambient& ambient : ambients_) {
    const auto matches = [&](const std::string& text) {
      return !text.empty() && sqlite3_strglob(ambient.glob.c_str(), text.c_str()) == 0;
    };
    if (!matches(room) && !matches(name)) continue;
    const bool has_state = holding.art->picture().states.contains(ambient.state);
    return dressed(holding, ambient.state, has_state ? ambient.since : Time{});
  }
  return dressed(holding, default_state, {});
}

void Wardrobe::set_ambient(std::string_view state, std::string_view glob) {
  if (state.empty() && glob.empty()) ambients_.clear();
  if (glob.empty()) glob = "*";
  std::erase_if(ambients_, [&](const Ambient& ambient) { return ambient.glob == glob; });
  if (!state.empty()) {
    if (ambients_.size() == max_ambient_globs)
      throw Error("{} globs have an ambient state, which is the limit", max_ambient_globs);
    ambients_.insert(ambients_.begin(), {std::string(glob), std::string(state), turn_.host.now()});
  }
  ambient_changed_ = turn_.stamp();
  turn_.wake_after();
}

}  // namespace bsx::efuns
