#include "efuns/game/sight.h"

namespace bsx::efuns {

Time Sight::to_view(const Stage& stage, Time now, View& view) const {
  Time next = never;
  if (!scene)
    view.scene = &stage.darkness();
  else
    view.scene = scene->outfit->art ? &scene->drawing(now, next) : &stage.backdrop();
  view.objects.clear();
  for (const Item& item : objects)
    view.objects.push_back({item.key, &item.drawing(now, next), item.spot, item.copy});
  return next;
}

}  // namespace bsx::efuns
