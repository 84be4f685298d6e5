// A gaze worked out for one moment: who is seen, in which outfit and where. It owns what its
// pointers lead to, so it stays good whatever LPC does next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bsx/stage/view.h"
#include "efuns/game/cast.h"

namespace bsx::efuns {

// An efun's `what`.
struct Subject {
  std::string name;
  ThingPtr thing;  // null for a bare name
};

struct Sight {
  struct Item {
    const Thing* thing = nullptr;  // else it is `subject`
    const Subject* subject = nullptr;
    const Outfit* outfit = nullptr;
    Stamp key = 0;
    Spot spot;
    std::uint8_t copy = Member::unnumbered;

    std::string name() const { return thing != nullptr ? thing->name() : subject->name; }
    // The frame that shows at `now`. Lowers `next` to when it ends.
    const Drawing& drawing(Time now, Time& next) const {
      return outfit->pose->at(outfit->since, now, next);
    }
  };
  struct Extra {
    Subject subject;
    Stamp key = 0;
    Time since{};
    std::optional<Spot> spot;  // none where it is hidden
    Outfit outfit;
  };

  std::optional<Item> scene;  // none is black; one without art is the plain backdrop
  std::vector<Item> objects;

  CastPtr cast;
  std::vector<Extra> extras;  // a given scene is among them, with the key 0

  // Fills `view`, and returns when a frame in it next ends.
  Time to_view(const Stage& stage, Time now, View& view) const;
};

}  // namespace bsx::efuns
