// Host on bsxmud's plugin interface. The module's handles are the driver's own, under other names.
#pragma once

#include "driver/plugin.h"
#include "efuns/host.h"

namespace bsx::efuns {

namespace plugin = mud::plugin;

inline plugin::Bytes to_driver(std::string_view text) { return {text.data(), text.size()}; }
inline plugin::Object* to_driver(Object* object) {
  return reinterpret_cast<plugin::Object*>(object);
}
inline plugin::Connection* to_driver(Link* link) {
  return reinterpret_cast<plugin::Connection*>(link);
}
inline std::string_view to_module(plugin::Bytes bytes) { return {bytes.data, bytes.size}; }
inline Object* to_module(plugin::Object* object) { return reinterpret_cast<Object*>(object); }
inline Link* to_module(plugin::Connection* link) { return reinterpret_cast<Link*>(link); }
inline const Raw* to_module(const plugin::Value* value) {
  return reinterpret_cast<const Raw*>(value);
}

class BundledHost final : public Host {
 public:
  // `self` is the plugin's, by which the driver knows whom to wake.
  BundledHost(const plugin::Driver& driver, void* self) : driver_(driver), self_(self) {}

  void push(const Value& value);

  Opened open(const Raw* value) override;
  Facts facts(Object* object) override;
  std::string_view program(Object* object) override { return to_module(about(object).program); }
  Object* find(const std::string& name) override {
    return to_module(driver_.find(to_driver(name)));
  }
  Object* environment(Object* object) override { return to_module(about(object).environment); }
  void inventory(Object* object, std::vector<Facts>& contents) override;
  Object* master() override { return to_module(driver_.master()); }

  bool defines(Object* object, const char* function) override {
    return driver_.defines(to_driver(object), function);
  }
  Answer apply(Object* object, const char* function, std::span<const Value> arguments) override;

  Link* link_of(Object* player) override { return to_module(about(player).connection); }
  Object* player_of(Link* link) override { return to_module(driver_.object_of(to_driver(link))); }
  bool can_guard(Link*) override { return true; }
  void write(Link* link, std::string_view bytes) override {
    driver_.write(to_driver(link), to_driver(bytes));
  }
  std::size_t unsent(Link* link) override { return driver_.unsent(to_driver(link)); }
  void release_input(Link* link, std::string_view bytes) override {
    driver_.add_input(to_driver(link), to_driver(bytes));
  }

  void wake_after_turn() override { driver_.wake_after_turn(self_); }
  void wake_at(Clock::time_point time) override {
    driver_.wake_in(self_, std::chrono::ceil<std::chrono::microseconds>(time - now()).count());
  }

  std::string mudlib_directory() override { return driver_.mudlib_directory(); }
  void log(std::string_view line) override { driver_.log(to_driver(line)); }

 private:
  plugin::Facts about(Object* object) const { return driver_.facts(to_driver(object)); }

  const plugin::Driver& driver_;
  void* self_;
};

}  // namespace bsx::efuns
