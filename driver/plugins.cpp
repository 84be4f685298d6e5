#include "driver/plugins.h"

#include <dlfcn.h>

#include <algorithm>
#include <filesystem>

namespace mud {

Plugins::~Plugins() {
  for (const Loaded& each : loaded_) each.table->close(each.table->self);
}

void Plugins::load(const std::string& name) {
  const auto refuse = [&](std::string_view cause) {
    throw std::runtime_error(fmt::format("plugin {}: {}", name, cause));
  };
  if (name.find('/') != std::string::npos) refuse("give its name, not a path");
  const auto programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const auto path = programs.parent_path() / "lib" / "bsxmud" / (name + ".so");
  void* library = dlopen(path.c_str(), RTLD_NOW);
  void* entry = library ? dlsym(library, "mud_plugin_open") : nullptr;
  if (!entry) refuse(dlerror());
  Loaded& loaded = loaded_.emplace_back();
  loaded.timer =
      std::make_unique<net::Event>(loop_, -1, 0, [&loaded] { loaded.wants_wake = true; });
  loaded.table = reinterpret_cast<decltype(&mud_plugin_open)>(entry)(&driver_table(*this));
  if (!loaded.table || loaded.table->version != plugin::version) {
    loaded_.pop_back();
    refuse("it was built for another version of bsxmud");
  }
}

// While a plugin opens it has no table yet, and is the last.
Plugins::Loaded& Plugins::named(const void* self) {
  return *std::find_if(loaded_.begin(), loaded_.end() - 1,
                       [&](const Loaded& each) { return each.table->self == self; });
}

void Plugins::end_turn() {
  for (Loaded& each : loaded_) {
    // A wake may ask for another. One that always does must not hold up the game.
    for (int round = 0; round < 4 && std::exchange(each.wants_wake, false); ++round) {
      each.table->on_wake(each.table->self);
    }
  }
}

bool Plugins::wants_wake() const {
  return std::any_of(loaded_.begin(), loaded_.end(), [](auto& each) { return each.wants_wake; });
}

std::string_view Plugins::on_input(net::Connection& connection, std::string_view bytes) {
  for (const Loaded& each : loaded_) {
    bytes =
        view_of(each.table->on_input(each.table->self, handle_of(&connection), bytes_of(bytes)));
  }
  return bytes;
}

std::string_view Plugins::on_text(net::Connection& connection, std::string_view text) {
  for (const Loaded& each : loaded_) {
    text = view_of(each.table->on_text(each.table->self, handle_of(&connection), bytes_of(text)));
  }
  return text;
}

void Plugins::on_close(net::Connection& connection) {
  for (const Loaded& each : loaded_) each.table->on_close(each.table->self, handle_of(&connection));
}

}  // namespace mud
