#include "efuns/game/things.h"

namespace bsx::efuns {
namespace {

bool is_worth_keeping(const Thing& thing) {
  return !thing.own_name.empty() || !thing.use.empty() || !thing.state.empty() || thing.place ||
         !thing.declared.empty() || thing.footing || thing.state_since != Time{};
}

}  // namespace

const ThingPtr& Things::of(const Facts& facts) {
  if (things_.size() >= sweep_at_size_) sweep();
  ThingPtr& thing = things_[facts.object];
  if (thing && thing->is(facts)) return thing;
  if (!thing || !thing->is_new) {
    if (thing) bury(*thing);
    thing = std::make_shared<Thing>();
    thing->key = turn_.stamp();
  }
  identify(*thing, facts);
  return thing;
}

ThingPtr Things::of(Object* object) {
  ThingPtr thing = of(turn_.host.facts(object));
  if (!thing->is_settled && !thing->is_new) {
    thing->is_new = true;
    new_.push_back(thing);
    turn_.wake_after();
  }
  return thing;
}

Thing* Things::known(Object* object) const {
  const auto found = things_.find(object);
  if (found == things_.end()) return nullptr;
  Thing& thing = *found->second;
  return thing.is_new || thing.is(turn_.host.facts(object)) ? &thing : nullptr;
}

Object* Things::object_of(const Thing& thing) const {
  Object* object = thing.is_new ? thing.address : turn_.host.find(thing.driver_name);
  if (object != thing.address) return nullptr;
  const Facts facts = turn_.host.facts(object);
  return !facts.destructed && (thing.is_new || facts.born == thing.born) ? object : nullptr;
}

void Things::end_turn() {
  for (const ThingPtr& thing : new_) {
    const Facts facts = turn_.host.facts(thing->address);
    if (!facts.destructed && !thing->is(facts)) identify(*thing, facts);
    thing->is_new = false;
    thing->is_settled = true;
  }
  new_.clear();
}

// Also when the table has doubled, so that a burst of objects cannot outrun the clock.
void Things::sweep() {
  std::erase_if(things_, [&](const auto& entry) {
    const Thing& thing = *entry.second;
    if (entry.second.use_count() == 1 && !is_worth_keeping(thing)) return true;
    if (thing.is_new || object_of(thing) != nullptr) return false;
    bury(thing);
    return true;
  });
  sweep_at_size_ = 2 * things_.size() + 1024;
}

void Things::identify(Thing& thing, const Facts& facts) {
  thing.address = facts.object;
  thing.born = facts.born;
  thing.driver_name = facts.name;
  thing.dressed = turn_.stamp();
}

void Things::bury(const Thing& thing) {
  if (!thing.own_name.empty()) catalogue_.forget(thing.own_name);
}

}  // namespace bsx::efuns
