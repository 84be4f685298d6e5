#include "efuns/game/cast.h"

#include <algorithm>
#include <bit>
#include <span>

#include "bsx/stage/floor.h"

namespace bsx::efuns {
namespace {

// Slot 0 is the room's.
void give_slots(Cast& cast) {
  std::vector<bool> taken(cast.visible.size() + 1);
  for (const Member* member : cast.visible)
    if (member->slot < taken.size()) taken[member->slot] = true;
  std::uint32_t next = 1;
  for (Member* member : cast.visible) {
    if (member->slot != 0) continue;
    while (taken[next]) ++next;
    member->slot = next++;
  }
}

// Only for the first few, since no viewer is shown many more. A screen numbers any other itself.
void give_copy_numbers(Cast& cast) {
  const std::span foremost =
      std::span(cast.visible).first(std::min<std::size_t>(cast.visible.size(), 63));
  for (Member* member : foremost) {
    if (member->copy != Member::unnumbered) continue;
    std::uint64_t taken = 0;
    for (const Member* other : foremost)
      if (other->outfit.art == member->outfit.art && other->copy != Member::unnumbered)
        taken |= std::uint64_t{1} << other->copy;
    member->copy = std::countr_one(taken);
  }
}

}  // namespace

void arrange(Cast& cast) {
  cast.visible.reserve(cast.members.size());
  // Drivers list the newest first, so this is nearly sorted.
  for (auto member = cast.members.rbegin(); member != cast.members.rend(); ++member)
    if (member->outfit.art) cast.visible.push_back(&*member);
  std::ranges::sort(cast.visible, {}, [](const Member* member) {
    return std::pair(!member->is_living, member->arrived);
  });
  give_slots(cast);
  give_copy_numbers(cast);
}

void give_free_spots(Cast& cast) {
  if (std::ranges::all_of(cast.visible, &Member::is_placed)) return;
  Floor floor;
  const auto add = [&](const Member& member) {
    floor.add(member.spot(), member.outfit.art->extent(), member.outfit.pose->solid());
  };
  std::vector<Member*> waiting;
  for (Member* member : cast.visible) {
    if (member->is_placed())
      add(*member);
    else
      waiting.push_back(member);
  }
  for (Member* member : waiting) {
    const Outfit& outfit = member->outfit;
    stand(*member, cast, floor.free_spot(outfit.art->extent(), outfit.pose->solid()));
    add(*member);
  }
}

void stand(Member& member, const Cast& cast, Spot spot) {
  member.given = spot;
  member.thing->footing = {cast.room.thing->key, spot, member.has_stepped};
}

}  // namespace bsx::efuns
