// What one viewer is meant to see at one moment. It borrows its drawings, and is made anew for each
// frame.
#pragma once

#include <cstdint>
#include <vector>

#include "bsx/stage/art.h"

namespace bsx {

struct View {
  struct Object {
    std::uint64_t key = 0;  // the same for a thing from frame to frame, so it keeps its ident
    const Drawing* drawing = nullptr;
    Spot spot;
    std::uint8_t copy = 0;  // which of its like it is, for viewers to agree on its ident
  };

  const Drawing* scene = nullptr;
  std::vector<Object> objects;  // no more than the client holds
};

// What all screens of one game share.
class Stage {
 public:
  Catalogue catalogue;

  // For a viewer who may see nothing, and for a room without a picture.
  const Drawing& darkness() const { return darkness_; }
  const Drawing& backdrop() const { return backdrop_; }

 private:
  // Every name starts with a slash, so these are no name's.
  Graphic black_ = Graphic::filled(black), lightgrey_ = Graphic::filled(lightgrey);
  Drawing darkness_{"black", black_}, backdrop_{"backdrop", lightgrey_};
};

}  // namespace bsx
