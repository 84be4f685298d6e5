#include "driver/lpc/places.h"

#include "driver/lpc/machine.h"

namespace mud::lpc {
namespace {

void withdraw_actions(const Object& giver, Object& taker) {
  std::erase_if(taker.actions,
                [&](const auto& action) { return action->callback.object.object() == &giver; });
}

void call_init(Machine& machine, Object& object, Object& visitor) {
  if (!visitor.living) return;
  Object* const before = std::exchange(machine.context.player, &visitor);
  machine.apply(object, "init");
  machine.context.player = before;
}

}  // namespace

void leave_environment(Object& object) {
  Object* room = std::exchange(object.environment, nullptr);
  if (!room) return;
  room->inventory.erase(object.entry);
  withdraw_actions(object, *room);
  for (Object* neighbour : room->inventory) withdraw_actions(object, *neighbour);
  std::erase_if(object.actions, [&](const auto& action) {
    const Object* giver = action->callback.object.object();
    return !giver || giver == room || giver->environment == room;
  });
}

void move_object(Machine& machine, Object& object, Object& destination) {
  if (object.destructed) fail("move_object(): can't move a destructed object");
  for (const Object* around = &destination; around; around = around->environment) {
    if (around == &object) fail("Can't move object inside itself.");
  }
  leave_environment(object);
  object.environment = &destination;
  object.entry = destination.inventory.insert(destination.inventory.begin(), &object);
  introduce(machine, object, destination);
}

void introduce(Machine& machine, Object& object, Object& room) {
  const auto has_left = [&] { return object.environment != &room; };
  call_init(machine, room, object);
  if (has_left()) return;
  for (Object* neighbour : contents_of(room)) {
    if (neighbour == &object || neighbour->environment != &room) continue;
    call_init(machine, object, *neighbour);
    if (has_left()) return;
    if (neighbour->destructed) fail("An object was destructed at call of init()");
    call_init(machine, *neighbour, object);
    if (has_left()) return;
  }
  call_init(machine, object, room);
}

}  // namespace mud::lpc
