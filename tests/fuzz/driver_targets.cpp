#include <algorithm>
#include <optional>

#include "driver/lpc/efuns/save_format.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

namespace bsx::fuzz {
namespace {

// Its master lets nothing be written, so that each input meets the same files.
const test::Scratch& small_mudlib() {
  static const test::Scratch folder;
  if (folder.exists("master.c")) return folder;
  folder.write("master.c", R"(
    string get_root_uid() {} string get_bb_uid() {} string creator_file() {}
    int valid_write() { return 0; } int valid_override() { return 1; } void error_handler() {})");
  folder.write("thing.c", R"(
    mixed a, b; private string name = "thing"; nosave int passing;
    int id(string s) { return s == name; } void move(object to) { move_object(to); })");
  folder.write("one.h", "#define ONE 1\n");
  return folder;
}

mud::Config small_game() {
  return {.mudlib_directory = small_mudlib().path(),
          .master_file = "/master",
          .maxima = {.evaluation_microseconds = 5000,
                     .array_size = 300,
                     .mapping_size = 300,
                     .string_length = 5000}};
}

}  // namespace

// Compiles the program and runs its create(). A game takes long to make, so each serves many
// inputs.
bool lpc(std::string_view bytes) {
  static std::optional<mud::lpc::Machine> game;
  static unsigned inputs = 0;
  if (inputs++ % 100 == 0) require(game.emplace(small_game()).objects.boot(), "the mudlib boots");
  mud::lpc::Machine& machine = *game;
  small_mudlib().write("fuzzed.c", bytes);
  const mud::lpc::Value* bottom = machine.top();
  const bool ran = machine.run_for(nullptr, [&] { machine.objects.load("/fuzzed"); });
  require(machine.top() == bottom && machine.frames().empty(), "the stack is left as it was");
  machine.run_for(nullptr, [&] {
    if (auto* object = machine.objects.find("/fuzzed")) machine.objects.destruct(*object);
  });
  machine.objects.sweep();
  require(machine.run_for(nullptr, [&] { machine.objects.load("/thing"); }), "the game goes on");
  return ran;
}

bool restore(std::string_view bytes) {
  using namespace mud::lpc;
  static Machine machine(small_game());
  static Object& object = *machine.objects.load("/thing");
  // A mapping may come back in another order.
  const auto sorted_text = [] {
    std::string text = saved_text(object, true);
    std::sort(text.begin(), text.end());
    return text;
  };
  restore_text(object, "a 1\n", false);
  const std::string before = saved_text(object, true);
  try {
    restore_text(object, bytes, false);
  } catch (const Error&) {
    require(saved_text(object, true) == before, "a bad file changes nothing");
    return false;
  }
  require(is_utf8(saved_text(object, true)), "strings are UTF-8");
  // Floats are saved with six decimals, so the first save may round.
  restore_text(object, saved_text(object, true), false);
  const std::string saved = sorted_text();
  restore_text(object, saved_text(object, true), false);
  require(sorted_text() == saved, "what is saved is restored");
  return true;
}

bool config(std::string_view bytes) {
  mud::Config parsed;
  try {
    parsed = mud::parse_config(bytes, "fuzzed.cfg");
  } catch (const std::runtime_error& error) {
    require(std::string_view(error.what()).starts_with("fuzzed.cfg:"), "an error names the file");
    return false;
  }
  require(!parsed.address.empty() && !parsed.master_file.empty(), "what is needed is there");
  require(parsed.tick_milliseconds > 0 && parsed.maxima.call_depth > 0, "numbers are positive");
  for (const mud::Port& port : parsed.ports) {
    require(port.number > 0 && port.number < 65536, "ports are ports");
  }
  return true;
}

}  // namespace bsx::fuzz
