#include "efuns/table/clone_art.h"

#include "bsx/format/name.h"

namespace bsx::efuns {

bool follows_blueprint(const Call& call, Thing& clone, const Declaration& declaration) {
  if (call.caller() != clone.address) return false;
  Object* object = call.host.find(std::string(blueprint_of(clone.driver_name)));
  const Thing* blueprint = object != nullptr ? call.game.things.known(object) : nullptr;
  if (blueprint == nullptr) return false;
  const auto declared = blueprint->declared.find(declaration.state);
  if (declared == blueprint->declared.end() || declared->second != declaration.hash) return false;
  if (clone.own) {
    const Picture::States& states = clone.own->picture().states;
    const bool is_replaced =
        declaration.state.empty() || (states.size() == 1 && states.contains(declaration.state));
    if (!is_replaced) return false;
    give_own_picture(call, clone, {});
  }
  clone.declared.insert(*declared);
  return true;
}

Picture picture_so_far(const Call& call, const Thing& clone) {
  if (clone.own) return clone.own->picture();
  if (clone.declared.empty()) return {};
  const ArtPtr art = call.game.shelf.find(blueprint_of(clone.name()), Patience::efun).art;
  Picture picture = art ? art->picture() : Picture{};
  if (!clone.declared.contains(""))
    std::erase_if(picture.states,
                  [&](const auto& state) { return !clone.declared.contains(state.first); });
  return picture;
}

void give_own_picture(const Call& call, Thing& clone, Picture picture) {
  check_picture(picture);
  if (clone.own && clone.own->picture() == picture) return;
  if (clone.own_name.empty()) clone.own_name = clone.name();
  clone.declared.clear();
  clone.own = picture.states.empty() ? nullptr
                                     : std::make_shared<const Art>(
                                           clone.own_name, std::move(picture), call.host.now());
  call.game.note_dressed(clone);
}

}  // namespace bsx::efuns
