// The part of Machine that stops an error, reports it, and lets the game go on.
#include <new>

#include "driver/log.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/text.h"
#include "driver/lpc/user.h"

namespace mud::lpc {
namespace {

const std::string& file_of(const Frame& frame) {
  return frame.slot.function->program->files[frame.where.file];
}

Mapping describe_frame(const Frame& frame) {
  return {{"program", frame.slot.function->program->file()},
          {"object", frame.object},
          {"file", file_of(frame)},
          {"line", frame.where.line}};
}

std::string trace_text(std::span<const Frame> frames) {
  constexpr std::size_t shown = 12;
  std::string text;
  for (std::size_t i = 1; i <= std::min(shown, frames.size()); ++i) {
    const Frame& frame = frames[frames.size() - i];
    text += fmt::format("  at {}:{} in {}() of {}\n", file_of(frame), frame.where.line,
                        frame.slot.function->name, frame.object->name);
  }
  return text;
}

// As catch gives it. It must itself fit in a string.
std::string error_text(std::string_view cause) {
  constexpr std::int64_t longest = 65'532;  // as on FluffOS
  return fmt::format("*{}\n", mended(cause.substr(0, std::min(longest, maxima.string_length / 4))));
}

}  // namespace

Value Machine::describe_error(const std::string& text) {
  Mapping error = depth_ > 0 ? describe_frame(frame()) : Mapping();
  Array trace;
  for (const Frame& each : frames()) {
    trace.emplace_back(describe_frame(each));
    trace.back().mapping()["function"] = each.slot.function->name;
  }
  error["error"] = text;
  error["trace"] = Value(std::move(trace));
  return Value(std::move(error));
}

void Machine::report(const std::string& text, bool caught) {
  Object* master = objects.master();
  const std::string plain = text.substr(1) + trace_text(frames());
  if (std::exchange(too_deep_, false)) {
    // There is no room to call the master.
    log(plain);
    if (User* user = context.player && !caught ? context.player->user : nullptr) {
      user->send(config.error_message.empty() ? plain : config.error_message + "\n");
    }
    return;
  }
  if (reporting_ || !master || !master->program->find("error_handler")) return log(plain);
  const Budget before = std::exchange(budget, {});
  reporting_ = true;
  const bool handled = guard([&] {
    const Value error = describe_error(text);
    const auto answer = caught ? apply(*master, "error_handler", {error, 1})
                               : apply(*master, "error_handler", {error});
    if (answer && answer->is(Type::string)) log(answer->string());
  });
  if (!handled) log("The master's error_handler() failed on this error: " + plain);
  reporting_ = false;
  budget = before;
}

// What was thrown, if anything was.
std::optional<Value> Machine::attempt(const std::function<void()>& work, bool caught) {
  const struct {
    std::size_t depth;
    Value* top;
    Context context;
  } before{depth_, top_, context};
  Value thrown;
  std::string text;
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    text = error_text(error.what());
  } catch (const std::bad_alloc&) {
    text = error_text("Out of memory.");
  } catch (const Thrown& by_lpc) {
    thrown = by_lpc.value;
    if (!caught) text = error_text("Throw with no catch.");
  }
  if (!text.empty() && !exit_status) report(text, caught);
  depth_ = before.depth;
  pop_to(before.top);
  context = before.context;
  return text.empty() || !caught ? thrown : Value(text);
}

bool Machine::guard(const std::function<void()>& work) { return !attempt(work, false); }

bool Machine::run_for(Object* player, const std::function<void()>& work) {
  if (depth_ == 0) budget = {};
  const Context before = context;
  context.player = player;
  const bool succeeded = guard(work);
  context = before;
  return succeeded;
}

std::optional<Value> Machine::ask_master(std::string_view function,
                                         std::initializer_list<Value> arguments) {
  std::optional<Value> answer;
  Object* master = objects.master();
  if (master && !guard([&] { answer = apply(*master, function, arguments); })) return 0;
  return answer;
}

Value Machine::catching(const std::function<void()>& work) {
  const auto thrown = attempt(work, true);
  if (exit_status) fail("The game is shutting down.");
  if (thrown && budget.is_spent()) fail("Can't catch eval cost too big error.");
  return thrown.value_or(0);
}

}  // namespace mud::lpc
