// Efuns about time.
#include <array>
#include <ctime>

#include "driver/lpc/machine.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

Value efun_ctime(Machine&, Arguments args) {
  const std::time_t time = optional(args, 0, std::time(nullptr)).integer();
  std::tm parts{};
  std::array<char, 26> text{};
  const bool made = localtime_r(&time, &parts) && asctime_r(&parts, text.data());
  return made ? trimmed(text.data()) : "ctime failed!";
}

Value efun_perf_counter_ns(Machine&, Arguments) {
  return std::chrono::nanoseconds(Schedule::Clock::now().time_since_epoch()).count();
}

Value add_call_out(Machine& machine, Arguments args, bool exact) {
  const Value owner = args[0].is(Type::function) ? args[0].closure().owner : &machine.object();
  if (!owner.object() || machine.object().destructed) return 0;
  return machine.schedule.add({owner, args[0], Array(args.begin() + 2, args.end())}, args[1].real(),
                              exact);
}

Value efun_remove_call_out(Machine& machine, Arguments args) {
  if (args.empty()) {
    machine.schedule.remove_all(machine.object());
    return 0;
  }
  if (args[0].is(Type::integer)) return machine.schedule.remove(args[0].integer());
  return machine.schedule.remove(machine.object(), args[0].string());
}

Value efun_set_heart_beat(Machine& machine, Arguments args) {
  machine.schedule.set_heart_beat(machine.object(), args[0].integer());
  return 0;
}

}  // namespace

void add_time_efuns(Efuns& efuns) {
  efuns.add("int time()", [](Machine&, Arguments) { return std::time(nullptr); });
  efuns.add("string ctime(int?)", efun_ctime);
  efuns.add("int perf_counter_ns()", efun_perf_counter_ns);
  efuns.add("int call_out(string|function, int|float, ...)",
            [](Machine& machine, Arguments args) { return add_call_out(machine, args, false); });
  efuns.add("int call_out_walltime(string|function, int|float, ...)",
            [](Machine& machine, Arguments args) { return add_call_out(machine, args, true); });
  efuns.add("int remove_call_out(int|string?)", efun_remove_call_out);
  efuns.add("void set_heart_beat(int)", efun_set_heart_beat);
}

}  // namespace mud::lpc
