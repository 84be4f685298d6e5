// What each viewer ought to see, worked out from the interface's rules alone. The simulation tells
// the oracle every change that it tells the module.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/efuns/fake_driver.h"

namespace bsx::test {

class Oracle {
 public:
  using Cell = std::pair<int, int>;

  struct Reel {
    std::vector<std::string> frames;
    bool loops = false;
  };
  using States = std::map<std::string, Reel>;

  // What an object's code chose, or what a room assigns.
  struct Choices {
    std::string use;
    std::optional<Cell> place;
    std::string state;
    std::string id;
    std::set<FakeObject*> unseen_by;
  };

  explicit Oracle(FakeDriver& driver) : driver_(driver) {}

  std::map<std::string, States> pictures;  // by name, a clone's too
  std::map<FakeObject*, Choices> choices;
  std::map<std::pair<std::string, std::string>, Choices> assigned;  // by room and id
  std::string ambient;
  std::map<FakeObject*, Painting>
      cutscenes;  // what bsx_scene() and bsx_show() put in a room's place

  void forget(FakeObject* object);
  bool sees(FakeObject* body, FakeObject* object);
  // Notes what the body may know from now on. To be called after every change.
  void observe(FakeObject* body);

  // Each gives "" or what is wrong. The first is for when the game has been still for a while.
  std::string judge_picture(FakeObject* body);
  std::string judge_secrecy(FakeObject* body);

 private:
  struct Knowledge {
    std::map<FakeObject*, efuns::Host::Clock::time_point> last_seen;
    std::set<std::string> graphics;
  };

  const Choices& assignment_of(FakeObject* object);
  const States* picture_of(FakeObject* object);
  const Reel* reel_of(FakeObject* object);
  Cell cell_of(FakeObject* object);
  std::string scene_for(FakeObject* body, const std::string& painted);

  FakeDriver& driver_;
  std::map<FakeObject*, Knowledge> knowledge_;
};

}  // namespace bsx::test
