// A small game in which everything happens at random, watched by every kind of client. Whenever it
// has been still for a while each must show what the oracle says, and none may ever get a secret.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "tests/efuns/oracle.h"
#include "tests/support/graphics.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

using namespace std::chrono_literals;

class Simulation : public testing::TestWithParam<int> {
 protected:
  void SetUp() override;
  void act();
  void dance();
  void settle_and_judge();

 private:
  static constexpr int kind_count = 50;
  const std::string title = scene_graphic(0), marker = object_graphic(0);

  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  bool one_in(int count) { return below(count) == 0; }
  FakeObject* any(const std::vector<FakeObject*>& objects) {
    return objects[below(objects.size())];
  }
  FakeObject* any_piece() { return any(one_in(5) ? players_ : things_); }
  FakeObject* any_object() { return one_in(6) ? any(rooms_) : any_piece(); }
  std::string any_kind() { return fmt::format("/obj/kind{}", below(one_in(2) ? 4 : kind_count)); }
  std::string any_state() { return std::array{"default", "night", "open"}.at(below(3)); }
  std::string any_id() { return fmt::format("word{}", below(5)); }
  Oracle::Cell any_cell() { return {below(16), below(8)}; }

  void observe() {
    for (FakeObject* player : players_) oracle_.observe(player);
  }

  void pass(std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 100ms) {
      driver_.advance(std::min(time, 100ms));
      observe();
    }
  }

  std::string new_graphic(bool scene) {
    ++graphics_;
    if (one_in(scene ? 5 : 30)) return full_graphic(graphics_);
    return scene && !one_in(4) ? scene_graphic(graphics_) : object_graphic(graphics_);
  }

  void draw(const std::string& name, const std::string& state, FakeObject* clone = nullptr) {
    Oracle::Reel reel{.loops = one_in(2)};
    Value::Array frames;
    for (int left = one_in(5) ? 3 : 1; left > 0; --left) {
      reel.frames.push_back(new_graphic(name.starts_with("/room/")));
      frames.push_back(array_of(reel.frames.back(), left == 1 && !reel.loops ? 0 : 80 + 40 * left));
    }
    oracle_.pictures[name][state] = reel;
    observe();
    driver_.call("bsx_set", clone ? value_of(clone) : value_of(name),
                 frames.size() == 1 ? value_of(reel.frames[0]) : Value{frames}, state);
  }

  // Some changes the mudlib reports, and the module must find the others by itself.
  void perhaps_update(FakeObject* object) {
    observe();
    if (one_in(2)) driver_.call("bsx_update", object);
  }

  void look(FakeObject* player) {
    oracle_.cutscenes.erase(player);
    observe();
    driver_.call("bsx_look", player);
  }

  void show_cutscene(FakeObject* player) {
    const int x = below(16);
    oracle_.cutscenes[player] = Painting::of(title, {{marker, x, 0}});
    observe();
    driver_.call("bsx_scene", player, "/art/title");
    driver_.call("bsx_show", player, "/art/marker", x, 0);
  }

  void enter(FakeObject* object, FakeObject* room) {
    driver_.move(object, room);
    observe();
    if (object->link && (!object->applies.contains("bsx_can_see") || one_in(2))) {
      look(object);
    }
  }

  void destruct(FakeObject* object) {
    oracle_.forget(object);
    driver_.destruct(object);
  }

  void add_thing(FakeObject* thing) {
    if (std::ranges::count(things_, thing) > 0) return;
    const std::string id = oracle_.choices[thing].id = any_id();
    thing->living = one_in(4);
    thing->applies["id"] = [id](std::span<const Value> word) {
      return value_of(std::get<std::string>(word[0].held) == id);
    };
    things_.push_back(thing);
    enter(thing, one_in(2) ? rooms_[0] : any(rooms_));
  }

  std::optional<Value> can_see(FakeObject* body, FakeObject* object) {
    const bool seen = !oracle_.choices[object].unseen_by.contains(body);
    if (unruly_ && one_in(300)) {
      unruly_ = false;
      if (one_in(2) && !object->link && object->environment) {
        remove_thing(object);
      } else {
        one_in(10) ? replace_player(body) : change_world();
      }
      observe();
    }
    return seen || one_in(2) ? std::optional(value_of(seen)) : std::nullopt;
  }

  void add_player(ClientKind kind) {
    FakeObject* player = driver_.clone("/player");
    FakeLink& link = driver_.connect(player, kind);
    if (kind != ClientKind::dos && kind != ClientKind::browser && one_in(3)) {
      link.client.claim("Unheard-of 2.0");
    }
    if (!one_in(6)) {
      player->applies["bsx_can_see"] = [this, player](std::span<const Value> asked) {
        return can_see(player, object_in(asked[0]));
      };
    }
    players_.push_back(player);
    driver_.move(player, any(rooms_));
    driver_.call("bsx_request", player);
    look(player);
  }

  // Half of the clients never drop from their caches, start over or make up requests.
  static bool is_honest(const FakeLink& link) { return link.player->born % 2 == 0; }

  void judge_conduct(FakeObject* player) {
    FakeLink& link = *player->link;
    ASSERT_EQ(link.client.faults(), std::vector<std::string>{});
    ASSERT_FALSE(link.client.ended()) << link.client.version();
    ASSERT_EQ(oracle_.judge_secrecy(player), "") << link.client.version();
    ASSERT_EQ(link.input, "") << link.client.version();
    // An unknown client may be an xtush, whose cache repeats would clog, so it may be left to ask.
    if (is_honest(link) && link.client.version() == traits_of(link.client.kind()).version) {
      ASSERT_EQ(link.client.requests(), std::vector<std::string>{}) << link.client.version();
    }
  }

  void replace_player(FakeObject* player) {
    const ClientKind kind = player->link->client.kind();
    std::erase(players_, player);
    destruct(player);
    add_player(kind);
  }

  void remove_thing(FakeObject* thing) {
    if (things_.size() == 1) return;
    std::erase(things_, thing);
    destruct(thing);
  }

  void reload_thing(FakeObject* thing) {
    const std::string name = thing->name.substr(0, thing->name.find('#'));
    remove_thing(thing);
    if (!in_turn_) driver_.end_turn();  // frees the address for its successor
    add_thing(driver_.load(name));
  }

  void reload_room() {
    FakeObject*& room = rooms_[below(rooms_.size())];
    const FakeObject old = *room;
    destruct(room);
    room = driver_.load(old.name);
    for (FakeObject* thing : old.inventory) driver_.move(thing, room);
    observe();
    std::vector<FakeObject*> blind = old.inventory;
    std::erase_if(blind, [](auto* ob) { return !ob->link || ob->applies.contains("bsx_can_see"); });
    for (FakeObject* player : blind) look(player);
  }

  void add_secret() {
    const std::string name = fmt::format("/obj/secret{}", graphics_);
    draw(name, "default");
    FakeObject* secret = driver_.load(name);
    secret->hidden = one_in(3);
    for (FakeObject* player : players_) {
      if (!one_in(4)) oracle_.choices[secret].unseen_by.insert(player);
    }
    add_thing(secret);
  }

  void change_visibility(FakeObject* object) {
    std::set<FakeObject*>& unseen_by = oracle_.choices[object].unseen_by;
    if (unseen_by.empty() || one_in(2)) {
      unseen_by.insert(any(players_));
    } else {
      unseen_by.clear();
    }
    perhaps_update(object);
  }

  void place(FakeObject* piece) {
    std::optional<Oracle::Cell>& cell = oracle_.choices[piece].place;
    if (!cell || one_in(3)) {
      cell = any_cell();
      driver_.call("bsx_place", piece, cell->first, cell->second);
      return;
    }
    const bool inside = cell->first < 15 && cell->second > 0;
    if (inside) cell = {cell->first + 1, cell->second - 1};
    EXPECT_EQ(number_in(driver_.call("bsx_step", piece, "se")), inside);
  }

  void wear(FakeObject* object) {
    const std::string other = object->environment ? any_kind() : any(rooms_)->name;
    const std::string use = oracle_.choices[object].use = one_in(3) ? "" : other;
    observe();
    driver_.call("bsx_use", object, use.empty() ? value_of(0) : value_of(use));
  }

  void choose_state(FakeObject* object) {
    const std::string state = oracle_.choices[object].state = any_state();
    observe();
    driver_.call("bsx_state", object, state);
  }

  void change_ambient() {
    oracle_.ambient = one_in(2) ? "" : "night";
    observe();
    driver_.call("bsx_ambient", oracle_.ambient.empty() ? value_of(0) : value_of("night"));
  }

  void assign() {
    const std::string room = any(rooms_)->name, id = any_id();
    Oracle::Choices& given = oracle_.assigned[{room, id}] = {};
    Value::Mapping how;
    if (one_in(2)) how.emplace_back("use", value_of(given.use = any_kind()));
    if (one_in(2)) given.place = any_cell();
    if (given.place) how.emplace_back("place", array_of(given.place->first, given.place->second));
    observe();
    driver_.call("bsx_assign", room, id, how.empty() ? value_of(0) : Value{how});
  }

  void erase_picture() {
    const std::string name = one_in(4) ? any(rooms_)->name : any_kind();
    const bool held = oracle_.pictures.erase(name) > 0;
    observe();
    EXPECT_EQ(number_in(driver_.call("bsx_delete", name)), held);
  }

  void change_world();
  void trouble_client(FakeLink& link);

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  FakeDriver driver_;
  Oracle oracle_{driver_};
  std::vector<FakeObject*> rooms_, things_, players_;
  int graphics_ = 0;
  bool unruly_ = false;   // the next bsx_can_see() may change the world
  bool in_turn_ = false;  // LPC is running, so the turn cannot be ended
};

void Simulation::SetUp() {
  driver_.master_object().applies["get_bsx_config"] = [](auto) {
    return Value{Value::Mapping{{"max_pending", value_of(8192)}}};
  };
  for (int room = 0; room < 4; ++room)
    rooms_.push_back(driver_.load(fmt::format("/room/{}", room)));
  for (int room = 0; room < 3; ++room) draw(rooms_[room]->name, "default");
  for (int kind = 0; kind < kind_count; ++kind) draw(fmt::format("/obj/kind{}", kind), "default");
  draw("/player", "default");
  driver_.call("bsx_set", "/art/title", title);
  driver_.call("bsx_set", "/art/marker", marker);
  for (int count = 10 + below(70); count > 0; --count) add_thing(driver_.clone(any_kind()));
  for (const ClientKind kind : client_kinds) add_player(kind);
  for (int count = 0; count < 3; ++count)
    add_player(client_kinds.at(GetParam() % client_kinds.size()));
}

void Simulation::change_world() {
  const int dice = below(100);
  if (dice < 1) return show_cutscene(any(players_));
  if (dice < 12) return enter(any(players_), any(rooms_));
  if (dice < 24) return enter(any(things_), any(rooms_));
  if (dice < 32) return add_thing(driver_.clone(any_kind()));
  if (dice < 42) return remove_thing(any(things_));
  if (dice < 45) return reload_thing(any(things_));
  if (dice < 47) return reload_room();
  if (dice < 49) return add_secret();
  if (dice < 57) return change_visibility(any_object());
  if (dice < 73) return place(any_piece());
  if (dice < 77) return wear(any_object());
  if (dice < 84) return choose_state(any_object());
  if (dice < 85) return change_ambient();
  if (dice < 87) return assign();
  if (dice < 88) return erase_picture();
  if (dice < 93) return draw(any_kind(), any_state());
  if (dice < 96) return draw(any(rooms_)->name, any_state());
  FakeObject* piece = any_piece();
  if (piece->name.find('#') != std::string::npos) draw(piece->name, "default", piece);
}

void Simulation::trouble_client(FakeLink& link) {
  const int dice = below(20);
  if (dice < 2) {
    link.stalled = !link.stalled;
  } else if (dice < 5) {
    link.lagging = !link.lagging;
  } else if (dice < 15 && is_honest(link)) {
    return;
  } else if (dice < 10) {
    for (const std::string& ident : link.client.cached()) {
      if (one_in(3)) link.client.forget(ident);
    }
  } else if (dice < 11) {
    link.replies += (one_in(2) ? "#VER\n" : "") + link.client.announcement();
  } else if (dice < 15) {
    // A guess at what the player may not see, a byte at a time.
    for (const char byte : fmt::format("#RQ{} {}\n", one_in(2) ? 'O' : 'S', any(things_)->name)) {
      driver_.receive(link, {&byte, 1});
    }
  } else if (dice < 19) {
    if (link.client.counts().commands == 0) return;  // the guard starts with #VER
    driver_.tell(link, "me@example.org says @TM");
    driver_.tell(link, one_in(2) ? "S\r\n" : "S @");
  } else {
    judge_conduct(link.player);
    replace_player(link.player);
  }
}

void Simulation::act() {
  one_in(5) ? trouble_client(*any(players_)->link) : change_world();
  observe();
  if (one_in(3)) return;  // the turn goes on
  in_turn_ = unruly_ = true;
  pass(std::chrono::milliseconds(1 + below(one_in(10) ? 600 : 40)));
  in_turn_ = unruly_ = false;
}

// Viewers of one room share the frames that only move things, so here little else happens.
void Simulation::dance() {
  FakeObject* room = any(rooms_);
  for (FakeObject* player : players_) driver_.move(player, room);
  for (FakeObject* player : players_) look(player);
  for (int round = 0; round < 30; ++round) {
    FakeObject* dancer = any(room->inventory);
    if (oracle_.choices[dancer].place) {
      place(dancer);
    } else if (!oracle_.assigned[{room->name, oracle_.choices[dancer].id}].place) {
      driver_.call("bsx_step", dancer, one_in(2) ? "ne" : "sw");
    }
    if (one_in(10)) trouble_client(*any(players_)->link);
    if (one_in(20)) change_visibility(any(room->inventory));
    pass(std::chrono::milliseconds(1 + below(70)));
  }
}

void Simulation::settle_and_judge() {
  for (FakeObject* player : players_) player->link->stalled = player->link->lagging = false;
  pass(2s);
  for (FakeObject* player : players_) {
    // An animation that needs a dropped frame may be caught in the midst of asking for it.
    for (int tries = 0; tries < 10 && !oracle_.judge_picture(player).empty(); ++tries) pass(20ms);
    ASSERT_EQ(oracle_.judge_picture(player), "") << player->link->client.version();
    ASSERT_NO_FATAL_FAILURE(judge_conduct(player));
    player->link->writes.clear();
  }
  ASSERT_EQ(driver_.logged(), std::vector<std::string>{});
}

TEST_P(Simulation, EveryClientEndsRightAndGetsNoSecret) {
  for (int step = 1; step <= 1000 && !HasFailure(); ++step) {
    SCOPED_TRACE(fmt::format("step {}", step));
    act();
    if (step % 150 == 0) dance();
    if (step % 50 == 0) settle_and_judge();
  }
}

INSTANTIATE_TEST_SUITE_P(Seed, Simulation, testing::Range(0, long_tests() ? 300 : 3));

}  // namespace
}  // namespace bsx::test
