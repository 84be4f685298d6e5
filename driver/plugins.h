// The loaded plugins, as the rest of the driver sees them. plugin_api.cpp is how they see it.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "driver/lpc/machine.h"
#include "driver/net/connection.h"
#include "driver/net/event.h"
#include "driver/plugin.h"

namespace mud {

class Plugins final : public net::Filter {
 public:
  Plugins(lpc::Machine& machine, net::Loop& loop) : machine_(machine), loop_(loop) {}
  ~Plugins() override;

  // Throws std::runtime_error with the cause.
  void load(const std::string& name);
  // Runs the wakes that were asked for after the turn.
  void end_turn();
  bool wants_wake() const;

  std::string_view on_input(net::Connection& connection, std::string_view bytes) override;
  std::string_view on_text(net::Connection& connection, std::string_view text) override;
  void on_close(net::Connection& connection) override;

  // For plugin_api.cpp.
  lpc::Machine& machine() { return machine_; }
  const plugin::Plugin* const& opening() const { return loaded_.back().table; }
  void wake_after_turn(const void* self) { named(self).wants_wake = true; }
  void wake_in(const void* self, std::chrono::microseconds delay) { named(self).timer->add(delay); }

 private:
  struct Loaded {
    const plugin::Plugin* table = nullptr;
    std::unique_ptr<net::Event> timer;
    bool wants_wake = false;
  };

  Loaded& named(const void* self);

  lpc::Machine& machine_;
  net::Loop& loop_;
  std::deque<Loaded> loaded_;
};

// The table's functions take no context, so it serves one Plugins: the last that was named here.
const plugin::Driver& driver_table(Plugins& plugins);

inline plugin::Connection* handle_of(net::Connection* connection) {
  return reinterpret_cast<plugin::Connection*>(connection);
}
inline plugin::Bytes bytes_of(std::string_view text) { return {text.data(), text.size()}; }
inline std::string_view view_of(plugin::Bytes bytes) { return {bytes.data, bytes.size}; }

}  // namespace mud
