// The module on the fake driver, with short ways to make rooms, things and viewers.
#pragma once

#include <gtest/gtest.h>

#include <set>

#include "tests/efuns/fake_driver.h"
#include "tests/support/graphics.h"

namespace bsx::test {

using namespace std::chrono_literals;

class ModuleTest : public testing::Test {
 protected:
  void TearDown() override {
    for (const FakeLink* link : links_)
      EXPECT_EQ(link->client.faults(), std::vector<std::string>{});
  }

  // Before the first efun.
  void configure(const std::string& key, const Value& value) {
    driver.master_object().applies["get_bsx_config"] = [=](auto) {
      return Value{Value::Mapping{{key, value}}};
    };
  }

  FakeObject* room(int number) {
    FakeObject* made = driver.load("/room/" + std::to_string(number));
    driver.call("bsx_set", made, scene_graphic(number));
    return made;
  }

  // A clone that shows object_graphic(number).
  FakeObject* thing(int number, FakeObject* where) {
    const std::string name = "/obj/" + std::to_string(number);
    driver.call("bsx_set", name, object_graphic(number));
    FakeObject* made = driver.clone(name);
    driver.move(made, where);
    return made;
  }

  FakeObject* thing_at(int number, FakeObject* where, int x, int y) {
    FakeObject* made = thing(number, where);
    driver.call("bsx_place", made, x, y);
    return made;
  }

  // A player who has looked at the room some time ago, and sees all that is not in `unseen`.
  FakeLink& viewer(FakeObject* where, ClientKind kind = ClientKind::jta2) {
    FakeObject* player = driver.clone("/player");
    player->applies["bsx_can_see"] = [this](std::span<const Value> asked) {
      return value_of(!unseen.contains(object_in(asked[0])));
    };
    FakeLink& link = driver.connect(player, kind);
    links_.push_back(&link);
    driver.move(player, where);
    driver.call("bsx_request", player);
    driver.call("bsx_look", player);
    driver.advance(2s);
    link.client.clear_record();
    link.writes.clear();
    return link;
  }

  std::set<FakeObject*> unseen;
  FakeDriver driver;

 private:
  std::vector<const FakeLink*> links_;
};

}  // namespace bsx::test
