#include "driver/lpc/user.h"

#include <ctime>

#include "driver/log.h"
#include "driver/lpc/commands.h"
#include "driver/lpc/machine.h"

namespace mud::lpc {

User::User(Machine& machine) : machine_(machine), last_input_(std::time(nullptr)) {}

std::int64_t User::idle_seconds() const { return std::time(nullptr) - last_input_; }

void User::move_to(Object& object) {
  if (object_) object_->user = nullptr;
  object_ = &object;
  object.user = this;
}

bool User::await_line(Callback callback, int flags) {
  if (input_to_) return false;
  input_to_ = std::move(callback);
  input_flags_ = flags;
  if (flags & no_echo) hide_input(true);
  return true;
}

void User::disconnect() {
  if (object_) std::exchange(object_, nullptr)->user = nullptr;
  std::erase(machine_.users, this);
  hang_up();
}

void User::log_on(int port) {
  Object& master = *machine_.objects.master();
  if (master.user) return disconnect();
  machine_.users.push_back(this);
  move_to(master);  // so that connect() can write
  Value answer;
  machine_.run_for(&master,
                   [&] { answer = machine_.apply(master, "connect", {port}).value_or(0); });
  Object* body = answer.object();
  if (!object_ || !body || body->user) {
    log("A connection was closed: the master's connect() gave no object for it.");
    return disconnect();
  }
  move_to(*body);
  bool greeted = false;
  machine_.run_for(body, [&] { greeted = machine_.apply(*body, "logon").has_value(); });
  if (greeted) return;
  log(fmt::format("A connection was closed: logon() in {} is missing or failed.", body->name));
  lose_link();
}

void User::take_line(const std::string& line) {
  if (!object_) return;
  last_input_ = std::time(nullptr);
  failure = 0;
  const bool was_hidden = input_flags_ & no_echo;
  input_flags_ &= ~no_echo;
  const Object* player = object_;
  machine_.run_for(object_, [&] {
    machine_.context.interactive = object_;
    if (line.starts_with('!') && input_to_ && !(input_flags_ & no_escape)) {
      process(line.substr(1));
    } else if (!answer_input_to(line)) {
      process(line);
    }
    player = machine_.context.player;
  });
  // Only now: some clients would echo a second password that follows "show, hide" at once.
  if (was_hidden && !(input_flags_ & no_echo)) hide_input(false);
  // As on FluffOS, an action that calls exec() is followed by no prompt.
  if (player == object_) prompt();
}

bool User::answer_input_to(const Value& line) {
  const auto callback = std::exchange(input_to_, std::nullopt);
  if (!callback || !callback->object.object()) return false;
  machine_.call(*callback, {&line, 1}, Machine::Origin::callback);
  return true;
}

void User::process(const Value& line) {
  Value answer;
  machine_.guard([&] { answer = machine_.apply(*object_, "process_input", {line}).value_or(0); });
  if (!object_ || (answer.is(Type::integer) && answer.is_true())) return;
  run_command(machine_, *object_, (answer.is(Type::string) ? answer : line).string());
}

void User::prompt() {
  if (object_ && !input_to_) {
    bool written = false;
    machine_.run_for(object_, [&] {
      machine_.context.interactive = object_;
      written = machine_.apply(*object_, "write_prompt").has_value();
    });
    if (!written && object_) send("> ");
  }
  if (object_) end_prompt();
}

// The name becomes a Value inside run_for(), since it may be too long for one.
void User::take_terminal_type(const std::string& name) {
  if (!object_) return;
  machine_.run_for(nullptr, [&] { machine_.apply(*object_, "terminal_type", {name}); });
}

void User::take_window_size(int width, int height) {
  if (!object_) return;
  machine_.run_for(nullptr, [&] { machine_.apply(*object_, "window_size", {width, height}); });
}

void User::lose_link() {
  hang_up();
  if (object_) machine_.run_for(object_, [&] { machine_.apply(*object_, "net_dead"); });
  disconnect();
}

void tell(Machine& machine, Object& object, const Value& text) {
  if (object.user) {
    object.user->send(text.string());
  } else {
    machine.apply(object, "catch_tell", {text});
  }
}

}  // namespace mud::lpc
