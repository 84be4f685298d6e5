// What the efuns need from a driver. An adapter implements this, and calls Module (module.h) in
// return. It converts values, walks inventories and moves bytes; every decision is made below it,
// where all drivers share it. No method throws, and only apply() runs LPC.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "efuns/value.h"

namespace bsx::efuns {

struct Facts {
  Object* object = nullptr;
  std::string_view name;  // file_name() without its leading slash; good until LPC next runs
  std::int64_t born = 0;  // the load time, or anything finer: tells a reload from its predecessor
  bool living = false;
  bool hidden = false;  // by set_hide()
  bool destructed = false;
};

struct Answer {
  enum class Outcome { returned, missing, failed };

  Outcome outcome = Outcome::missing;
  const Raw* value = nullptr;  // if it returned
};

class Host {
 public:
  using Clock = std::chrono::steady_clock;

  virtual ~Host() = default;

  virtual Opened open(const Raw* value) = 0;

  virtual Facts facts(Object* object) = 0;
  // The file that the object's program was compiled from, in any spelling that name_of() takes.
  virtual std::string_view program(Object* object) = 0;
  // A live object, hidden or not, by its Facts::name; or null. Loads nothing.
  virtual Object* find(const std::string& name) = 0;
  virtual Object* environment(Object* object) = 0;
  // Replaces `contents` with what all_inventory() gives, and the hidden objects too.
  virtual void inventory(Object* object, std::vector<Facts>& contents) = 0;
  // Null while the master itself is loading.
  virtual Object* master() = 0;

  // `function` is always a literal, so its address may key a cache.
  virtual bool defines(Object* object, const char* function) = 0;
  // Calls as the driver does, so protected functions too. An LPC error is logged as usual and
  // comes back as `failed`. Outside an efun, each call has a fresh evaluation budget.
  virtual Answer apply(Object* object, const char* function, std::span<const Value> arguments) = 0;

  // Null if the object is not interactive.
  virtual Link* link_of(Object* player) = 0;
  // Asked afresh each time, because exec() gives no notice. May be null.
  virtual Object* player_of(Link* link) = 0;
  // Whether Module sees all of this connection's input and text. If not, BSX stays off there.
  virtual bool can_guard(Link* link) = 0;
  // In order with the text, but past Module::on_text(), snoopers and line-end conversion.
  virtual void write(Link* link, std::string_view bytes) = 0;
  virtual std::size_t unsent(Link* link) = 0;
  // Whether the driver takes single keys here, as for get_char(), and not lines.
  virtual bool reads_keys(Link* /*link*/) { return false; }
  // Hands the driver input that Module::on_input() had held back, as if it had just come.
  virtual void release_input(Link* link, std::string_view bytes) = 0;

  virtual Clock::time_point now() { return Clock::now(); }
  // One Module::on_wake() when the running callback has ended, before its text is written.
  virtual void wake_after_turn() = 0;
  // One Module::on_wake() at that time, in place of the one that this call asked for before.
  virtual void wake_at(Clock::time_point time) = 0;

  // An absolute path.
  virtual std::string mudlib_directory() = 0;
  // One line for the admin, without its line end.
  virtual void log(std::string_view line) = 0;
};

}  // namespace bsx::efuns
