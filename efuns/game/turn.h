// The driver, and the module's sense of order in time.
#pragma once

#include <cstdint>
#include <span>

#include "efuns/host.h"

namespace bsx::efuns {

// Of two events, the later has the higher stamp. "Is this answer still good?" is then one
// comparison, and nothing has to be found and told that it is out of date.
using Stamp = std::uint64_t;

class Turn {
 public:
  explicit Turn(Host& host) : host(host) {}

  Host& host;

  Stamp stamp() { return ++latest_; }

  // An efun or a wake begins, and LPC may have moved anything since the last.
  void begin() { began_ = stamp(); }
  Stamp began() const { return began_; }

  // A wake finishes its own business, and asks for no other: LPC that it calls could keep the
  // driver from its sockets that way.
  void wake_after() {
    if (!is_wake_coming_) host.wake_after_turn();
    is_wake_coming_ = true;
  }
  void begin_wake() {
    is_wake_coming_ = true;
    begin();
  }
  void end_wake() { is_wake_coming_ = false; }

  // Whether the apply returned anything but 0.
  bool says_yes(const Answer& answer) const {
    if (answer.outcome != Answer::Outcome::returned) return false;
    const Opened value = host.open(answer.value);
    return value.type != Opened::Type::integer || value.integer != 0;
  }
  bool asks(Object* object, const char* function, const Value& argument) const {
    return says_yes(host.apply(object, function, {&argument, 1}));
  }

 private:
  Stamp latest_ = 0, began_ = 0;
  bool is_wake_coming_ = false;
};

}  // namespace bsx::efuns
