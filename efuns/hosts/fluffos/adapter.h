// FluffOS as a host of the efuns. A package has no start or stop hook, so the one Adapter is made
// on first use and never destroyed. It holds no counted reference to any LPC value.
// Objects and applies are in adapter.cpp, and all that touches a connection is in connections.cpp.
#pragma once

#include "efuns/host.h"
#include "efuns/module.h"
#include "waker.h"

namespace bsx::fluffos {

class Adapter final : public efuns::Host {
 public:
  using Object = efuns::Object;
  using Link = efuns::Link;

  static Adapter& instance() {
    static auto* const adapter = new Adapter;
    return *adapter;
  }

  efuns::Module& module() { return module_; }
  Waker& waker() { return waker_; }

  efuns::Opened open(const efuns::Raw* value) override;

  efuns::Facts facts(Object* object) override;
  std::string_view program(Object* object) override;
  Object* find(const std::string& name) override;
  Object* environment(Object* object) override;
  void inventory(Object* object, std::vector<efuns::Facts>& contents) override;
  Object* master() override;

  bool defines(Object* object, const char* function) override;
  efuns::Answer apply(Object* object, const char* function,
                      std::span<const efuns::Value> arguments) override;

  Link* link_of(Object* player) override;
  Object* player_of(Link* link) override;
  bool can_guard(Link* link) override;
  void write(Link* link, std::string_view bytes) override;
  std::size_t unsent(Link* link) override;
  bool reads_keys(Link* link) override;
  void release_input(Link* link, std::string_view bytes) override;

  void wake_after_turn() override { waker_.wake_after_turn(); }
  void wake_at(Clock::time_point time) override { waker_.wake_at(time); }

  std::string mudlib_directory() override;
  void log(std::string_view line) override;

 private:
  Adapter() = default;

  static bool lpc_is_running();
  void renew_budget();

  efuns::Module module_{*this};
  Waker waker_{module_};
  Clock::time_point budget_renewed_;
};

}  // namespace bsx::fluffos
