// The entry of bsx.so: offers Module's efuns to bsxmud, and passes the driver's events to it.
#include <algorithm>
#include <exception>

#include "efuns/hosts/bundled/bundled_host.h"
#include "efuns/module.h"

namespace bsx::efuns {
namespace {

std::string declaration_of(const Signature& signature) {
  std::string text = std::string(signature.returns) + " " + signature.name + "(";
  for (std::size_t i = 0; i < signature.max_arguments; ++i) {
    text += std::string(i > 0 ? ", " : "") + (i < signature.min_arguments ? "mixed" : "mixed?");
  }
  return text + ")";
}

struct Loaded {
  explicit Loaded(const plugin::Driver& table) : driver(table), host(table, this), module(host) {}

  const plugin::Driver& driver;
  BundledHost host;
  Module module;
  plugin::Plugin table{};
};

Module& module_in(void* self) { return static_cast<Loaded*>(self)->module; }

void call_efun(void* self, std::size_t id, plugin::Object* caller,
               const plugin::Value* const* arguments, std::size_t count) {
  Loaded& loaded = *static_cast<Loaded*>(self);
  try {
    std::vector<const Raw*> raw(count);
    std::transform(arguments, arguments + count, raw.begin(),
                   [](auto* each) { return to_module(each); });
    loaded.host.push(loaded.module.call(id, to_module(caller), raw));
  } catch (const std::exception& error) {
    loaded.driver.raise(to_driver(error.what()));
  }
}

const plugin::Plugin* open_plugin(const plugin::Driver& driver) {
  driver.define_macro("__PACKAGE_BSX__");
  for (std::size_t id = 0; id < signatures().size(); ++id) {
    driver.add_efun(declaration_of(signatures()[id]).c_str(), id);
  }
  auto* loaded = new Loaded(driver);
  loaded->table = {
      .version = plugin::version,
      .self = loaded,
      .call_efun = call_efun,
      .on_input =
          [](void* self, plugin::Connection* link, plugin::Bytes bytes) {
            return to_driver(module_in(self).on_input(to_module(link), to_module(bytes)));
          },
      .on_text =
          [](void* self, plugin::Connection* link, plugin::Bytes text) {
            return to_driver(module_in(self).on_text(to_module(link), to_module(text)));
          },
      .on_close = [](void* self,
                     plugin::Connection* link) { module_in(self).on_close(to_module(link)); },
      .on_wake = [](void* self) { module_in(self).on_wake(); },
      .close = [](void* self) { delete static_cast<Loaded*>(self); },
  };
  return &loaded->table;
}

}  // namespace
}  // namespace bsx::efuns

const mud::plugin::Plugin* mud_plugin_open(const mud::plugin::Driver* driver) {
  return driver->version == mud::plugin::version ? bsx::efuns::open_plugin(*driver) : nullptr;
}
