#include "adapter.h"

#include <filesystem>

#include "base/package_api.h"
#include "values.h"

namespace bsx::fluffos {

using efuns::Answer;
using efuns::Facts;
using efuns::Object;

efuns::Opened Adapter::open(const efuns::Raw* value) { return open_value(*native(value)); }

Facts Adapter::facts(Object* object) {
  const object_t& facts = *native(object);
  // The load time counts whole seconds. A reload within the second has another address, because its
  // predecessor's memory is kept until the next sweep.
  const auto born = (std::uint64_t(facts.load_time) << 40) ^ std::uintptr_t(&facts);
  return {.object = object,
          .name = facts.obname,
          .born = std::int64_t(born),
          .living = (facts.flags & O_LISTENER) != 0,
          .hidden = (facts.flags & O_HIDDEN) != 0,
          .destructed = (facts.flags & O_DESTRUCTED) != 0};
}

std::string_view Adapter::program(Object* object) { return native(object)->prog->filename; }

Object* Adapter::find(const std::string& name) {
  return handle(ObjectTable::instance().find(name));
}

Object* Adapter::environment(Object* object) { return handle(native(object)->super); }

void Adapter::inventory(Object* object, std::vector<Facts>& contents) {
  contents.clear();
  for (object_t* thing = native(object)->contains; thing; thing = thing->next_inv) {
    contents.push_back(facts(handle(thing)));
  }
}

Object* Adapter::master() { return handle(master_ob); }

bool Adapter::defines(Object* object, const char* function) {
  const object_t* asked = native(object);
  if (apply_cache_lookup(function, asked->prog).progp) return true;
#ifndef NO_SHADOWS
  if (asked->shadowed) return defines(handle(asked->shadowed), function);
#endif
  return false;
}

// safe_apply() would do, but that it gives one answer for a missing function and for an error.
Answer Adapter::apply(Object* object, const char* function,
                      std::span<const efuns::Value> arguments) {
  Answer answer{.outcome = Answer::Outcome::failed};
  if (native(object)->flags & O_DESTRUCTED) return answer;
  if (!lpc_is_running()) renew_budget();

  error_context_t context;
  save_context(&context);
  try {
    for (const efuns::Value& argument : arguments) push_value(argument);
    const svalue_t* result = ::apply(function, native(object), arguments.size(), ORIGIN_DRIVER);
    answer = {result ? Answer::Outcome::returned : Answer::Outcome::missing, handle(result)};
  } catch (const char*) {
    restore_context(&context);
  }
  pop_context(&context);
  return answer;
}

bool Adapter::lpc_is_running() { return csp >= control_stack; }

// The budget is a timer in the kernel, and setting it costs more than a typical apply. So one that
// was set within the last millisecond counts as fresh.
void Adapter::renew_budget() {
  const auto time = now();
  if (time - budget_renewed_ < std::chrono::milliseconds(1) && !outoftime) return;
  set_eval(max_eval_cost);
  budget_renewed_ = time;
}

// The driver changes to the mudlib's folder as it starts.
std::string Adapter::mudlib_directory() {
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

void Adapter::log(std::string_view line) {
  debug_message("%.*s\n", static_cast<int>(line.size()), line.data());
}

}  // namespace bsx::fluffos

void remove_destructed_objects() { bsx::fluffos::Adapter::instance().waker().sweep(); }
