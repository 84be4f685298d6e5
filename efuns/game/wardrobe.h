// Which picture an object shows, and in which state.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "efuns/game/shelf.h"
#include "efuns/game/things.h"

namespace bsx::efuns {

struct Outfit {
  ArtPtr art;                  // null if there is nothing to show
  const Pose* pose = nullptr;  // of `art`
  Time since{};                // when its first frame began
  bool is_unknown = false;     // the store could not be read
};

// What a thing gets from where it is.
struct Surroundings {
  std::string_view room, assigned_use;
};

class Wardrobe {
 public:
  Wardrobe(Turn& turn, Shelf& shelf) : turn_(turn), shelf_(shelf) {}

  Outfit outfit_of(Thing& thing, Object* object, const Surroundings& around, Patience patience);
  Outfit outfit_of(std::string_view name, Patience patience);

  // The latest call whose glob matches decides. An empty state takes back that glob's call, and
  // with an empty glob, every call.
  void set_ambient(std::string_view state, std::string_view glob);

  // When any outfit may last have changed, apart from what was chosen for one thing.
  Stamp changed() const { return std::max(shelf_.changed(), ambient_changed_); }

 private:
  struct Ambient {
    std::string glob, state;
    Time since;
  };

  Holding picture_of(const Thing& thing, Object* object, std::string_view assigned_use,
                     Patience patience);
  Outfit dressed(const Holding& holding, std::string_view state, Time since) const;
  Outfit dressed_by_ambient(const Holding& holding, const std::string& name,
                            const std::string& room) const;

  Turn& turn_;
  Shelf& shelf_;
  std::vector<Ambient> ambients_;  // the latest first
  Stamp ambient_changed_ = 0;
};

}  // namespace bsx::efuns
