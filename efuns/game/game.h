// All that the module holds for one running game, and its slow clock.
#pragma once

#include <chrono>
#include <cstdint>

#include "efuns/game/director.h"

namespace bsx::efuns {

class Game {
 public:
  explicit Game(Host& host) : turn(host) {}

  // A package has no start hook, so the first efun that needs the game does this. Throws Error.
  void start();
  void wake();

  // Its picture or its state is now another.
  void note_dressed(Thing& thing);

  Turn turn;
  Settings settings;
  Stage stage;
  Things things{turn, stage.catalogue};
  Shelf shelf{turn, settings};
  Wardrobe wardrobe{turn, shelf};
  Rooms rooms{turn, things, shelf, wardrobe};
  World world{turn, things, rooms, wardrobe};
  Director director{world, stage, settings};
  std::chrono::nanoseconds time_awake{0};

 private:
  void tick(Time now);

  Time next_tick_ = never;
  std::int64_t ticks_ = 0;
  Stamp shown_ = 0;  // the wardrobe's changes up to then have been passed on
};

}  // namespace bsx::efuns
