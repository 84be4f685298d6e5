#include "driver/lpc/objects.h"

#include "driver/limits.h"
#include "driver/log.h"
#include "driver/lpc/compiler/compiler.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/places.h"
#include "driver/lpc/rights.h"
#include "driver/lpc/text.h"
#include "driver/lpc/user.h"

namespace mud::lpc {

std::string object_name(std::string_view path) {
  while (path.ends_with(".c") || path.ends_with(".lpc")) path = path.substr(0, path.rfind('.'));
  std::string name = "/";
  for (const char c : path) {
    if (c != '/' || name.back() != '/') name += c;
  }
  return name;
}

// Objects point to each other in circles, which counting alone would never free.
Objects::~Objects() {
  for (auto& [name, held] : by_name_) dead_.emplace_back(held.object(), held);
  sweep();
}

bool Objects::boot() {
  const Config& config = machine_.config;
  const bool loaded = machine_.run_for(nullptr, [&] {
    if (!config.simul_efun_file.empty()) simul_efuns_ = &need(config.simul_efun_file, "bsxmud");
    master_ = &need(config.master_file, "bsxmud");
    // bsxmud has no uids, but a master that lacks these would not boot on FluffOS.
    for (const char* function : {"get_root_uid", "get_bb_uid", "creator_file"}) {
      if (!master()->program->find(function)) fail("The master has no {}().", function);
    }
  });
  if (!loaded) return false;
  Value files;
  machine_.run_for(nullptr, [&] { files = machine_.ask_master("epilog", {0}).value_or(0); });
  for (const Value& file : files.is(Type::array) ? files.array() : Array()) {
    if (!file.is(Type::string)) continue;
    machine_.run_for(nullptr, [&] { machine_.ask_master("preload", {file}); });
  }
  return true;
}

Object* Objects::find(std::string_view path) const {
  auto found = by_name_.find(path);
  if (found == by_name_.end()) found = by_name_.find(object_name(path));
  return found == by_name_.end() ? nullptr : found->second.object();
}

// Empty if there is none.
std::string Objects::source_of(std::string_view path) {
  if (path.find('#') != std::string_view::npos) fail("Cannot load a clone.");
  const auto allowed = permitted_path(machine_, path, master(), "load_object", Use::read);
  if (!allowed) fail("Read access denied.");
  const std::string name = object_name(*allowed);
  if (!path.ends_with(".c") && machine_.mudlib.has_file(name + ".lpc")) return name + ".lpc";
  if (!path.ends_with(".lpc") && machine_.mudlib.has_file(name + ".c")) return name + ".c";
  return "";
}

std::shared_ptr<const Program> Objects::compile_file(const std::string& file) {
  std::string mistake;
  try {
    const auto source = machine_.mudlib.read(file, max_source_bytes + 1);
    if (!source) fail("Could not read the file '{}'.", file);
    return compile(machine_, file, *source);
  } catch (const CompileError& error) {
    mistake = mended(error.what()) + "\n";
  }
  log(mistake);
  machine_.ask_master("log_error", {mistake.substr(0, mistake.find(':')), mistake});
  fail("Error in loading object '{}'", object_name(file));
}

Object* Objects::load(std::string_view path) {
  if (Object* loaded = find(path)) return loaded;
  if (++machine_.context.load_depth > max_load_depth) {
    fail("Inherit chain too deep: > {} when trying to load '{}'.", max_load_depth, path);
  }
  Object* object = nullptr;
  if (const std::string file = source_of(path); !file.empty()) {
    auto program = compile_file(file);
    object = find(path);  // a parent's create() may have loaded it meanwhile
    if (!object) object = create(object_name(path), std::move(program), {});
  }
  --machine_.context.load_depth;
  return object;
}

Object& Objects::need(const Value& object_or_path, std::string_view efun) {
  if (Object* object = object_or_path.object()) return *object;
  Object* object = load(object_or_path.string());
  if (!object) fail("{}() couldn't find object '{}'.", efun, object_or_path.string());
  return *object;
}

Object* Objects::clone(std::string_view path, Arguments arguments) {
  Object* blueprint = load(path);
  if (!blueprint) return nullptr;
  if (blueprint->clone) fail("Cannot clone from a clone");
  machine_.schedule.set_heart_beat(*blueprint, 0);
  return create(fmt::format("{}#{}", blueprint->name, clones_made_++), blueprint->program,
                arguments);
}

Object* Objects::create(std::string name, std::shared_ptr<const Program> program,
                        Arguments arguments) {
  auto* object = new Object;
  by_name_[name] = object;
  object->clone = name.find('#') != std::string::npos;
  object->name = std::move(name);
  object->serial = ++objects_made_;
  object->variables.resize(program->variables.size());
  object->program = std::move(program);
  Object* const player = machine_.context.player;
  for (const Slot& slot : object->program->initializers) {
    machine_.call_in(*object, slot, machine_.top());
  }
  machine_.apply(*object, object->program->find("create"), arguments, Machine::Origin::driver);
  machine_.context.player = player;
  return object->destructed ? nullptr : object;
}

void Objects::destruct(Object& object) {
  // Innermost first, and in a loop, because containers may nest to any depth.
  std::vector<Object*> doomed = {&object};
  while (!doomed.empty()) {
    Object& next = *doomed.back();
    if (next.inventory.empty()) {
      doomed.pop_back();
      if (!next.destructed) remove(next);
      continue;
    }
    Object& content = *next.inventory.front();
    machine_.apply(content, "move_or_destruct", {next.environment});
    if (content.environment == &next) doomed.push_back(&content);
  }
}

// The master and the simul_efuns are loaded anew first, and stay if that fails.
void Objects::replace_vital(Value& vital) {
  const std::string name = vital.object()->name;
  if (find(name) != vital.object()) fail("{} is already being loaded anew.", name);
  by_name_.erase(name);
  Object* fresh = nullptr;
  machine_.guard([&] { fresh = load(name); });
  if (!fresh) {
    if (Object* unfinished = find(name)) destruct(*unfinished);
    by_name_[name] = vital;
    fail("Destruct on vital object failed: new copy failed to reload.");
  }
  vital = fresh;
}

void Objects::remove(Object& object) {
  const Value held = &object;
  if (&object == master() || &object == simul_efuns()) {
    replace_vital(&object == master() ? master_ : simul_efuns_);
    for (Object* latecomer : contents_of(object)) leave_environment(*latecomer);
  } else {
    by_name_.erase(object.name);
  }
  dead_.emplace_back(&object, held);
  leave_environment(object);
  machine_.schedule.forget(object);
  object.living = false;
  object.destructed = true;
  if (object.user) object.user->disconnect();
}

void Objects::sweep() {
  for (const auto& [object, held] : std::exchange(dead_, {})) {
    object->variables = Array();
    object->actions.clear();
    object->program.reset();
  }
}

}  // namespace mud::lpc
