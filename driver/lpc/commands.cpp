#include "driver/lpc/commands.h"

#include <algorithm>

#include "driver/lpc/machine.h"
#include "driver/lpc/user.h"

namespace mud::lpc {
namespace {

bool takes_command(const Action& action, std::string_view line, std::string_view verb) {
  if (action.match != Action::whole_word) return line.starts_with(action.verb);
  return action.verb.empty() || action.verb == verb;
}

bool try_action(Machine& machine, const Action& action, std::string_view line,
                std::string_view verb) {
  Value argument;
  if (action.match & Action::no_space) {
    argument = line.substr(action.verb.size());
    verb.remove_prefix(std::min(verb.size(), action.verb.size()));
  } else if (line.size() > verb.size()) {
    argument = line.substr(verb.size() + 1);
  }
  machine.context.verb = verb;
  const auto origin = machine.frames().empty() ? Machine::Origin::driver : Machine::Origin::other;
  const auto answer = machine.call(action.callback, {&argument, 1}, origin);
  machine.context.verb = 0;
  if (!answer) fail("Function for verb '{}' not found.", action.verb);
  return !answer->is_zero();
}

bool try_actions(Machine& machine, Object& living, std::string_view line) {
  const std::string_view verb = line.substr(0, line.find(' '));
  std::vector<std::shared_ptr<const Action>> candidates;
  std::copy_if(living.actions.rbegin(), living.actions.rend(), std::back_inserter(candidates),
               [&](const auto& action) { return takes_command(*action, line, verb); });
  for (const auto& action : candidates) {
    if (!action->callback.object.object()) continue;
    const auto offered = living.actions;
    machine.context.player = &living;
    if (try_action(machine, *action, line, verb)) return true;
    if (living.actions.size() < offered.size() ||
        !std::equal(offered.begin(), offered.end(), living.actions.begin())) {
      fail(
          "Illegal to move or destruct an object defining actions from a verb function({}) "
          "which returns zero.",
          verb);
    }
  }
  return false;
}

void tell_failure(Machine& machine, Object& living) {
  Value message = std::exchange(living.user->failure, 0);
  if (!message.is_true()) message = machine.config.fail_message + "\n";
  if (message.is(Type::function)) message = machine.evaluate(message, {});
  if (message.is(Type::string) && living.user) living.user->send(message.string());
}

}  // namespace

bool run_command(Machine& machine, Object& living, std::string_view line) {
  line = line.substr(0, line.find_last_not_of(' ') + 1);
  if (line.empty()) return false;
  Object* const before = machine.context.player;
  const bool taken = try_actions(machine, living, line);
  machine.context.player = &living;
  if (!taken && living.user) tell_failure(machine, living);
  machine.context.player = before;
  return taken;
}

}  // namespace mud::lpc
