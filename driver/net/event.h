// libevent's loop and events as C++ objects. Each event that fires is one turn.
#pragma once

#include <chrono>
#include <functional>

struct event;
struct event_base;

namespace mud::net {

class Loop {
 public:
  // `end_turn` runs after each event.
  explicit Loop(std::function<void()> end_turn);
  Loop(const Loop&) = delete;
  ~Loop();

  event_base* base() { return base_; }
  void end_turn() { end_turn_(); }
  // Runs the events that are ready, and waits for one unless hurry() was called.
  void run_once();
  void hurry() { hurried_ = true; }

 private:
  event_base* base_;
  std::function<void()> end_turn_;
  bool hurried_ = false;
};

class Event {
 public:
  // `descriptor` and `what` are as for event_new(): -1 and 0 make a timer.
  Event(Loop& loop, int descriptor, short what, std::function<void()> action);
  Event(const Event&) = delete;
  ~Event();

  void add();
  void add(std::chrono::microseconds delay);
  void remove();

 private:
  Loop& loop_;
  std::function<void()> action_;
  event* event_;
};

}  // namespace mud::net
