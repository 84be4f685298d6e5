#include "efuns/game/sight.h"

#include <algorithm>

namespace bsx::efuns {

Time Sight::to_view(const Stage& stage, Time now, View& view) const {
  Time next = never;
  if (!scene)
    view.scene = &stage.darkness();
  else
    view.scene = scene->outfit->art ? &scene->drawing(now, next) : &stage.backdrop();
  view.objects.resize(objects.size());
  std::ranges::transform(objects, view.objects.begin(), [&](const Item& item) {
    return View::Object{item.key, &item.drawing(now, next), item.spot, item.copy};
  });
  return next;
}

}  // namespace bsx::efuns
