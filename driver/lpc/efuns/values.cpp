// Efuns that test, convert and count single values.
#include <cmath>
#include <cstdlib>
#include <random>

#include "driver/lpc/machine.h"
#include "driver/lpc/operators.h"

namespace mud::lpc {
namespace {

Value efun_functionp(Machine&, Arguments args) {
  if (!args[0].is(Type::function)) return 0;
  const Closure& closure = args[0].closure();
  return closure.kind | (closure.bound.empty() ? 0 : 0x10) | (closure.owner.object() ? 0 : 0x20) |
         (closure.uses_owner ? 0x40 : 0);
}

Value efun_to_int(Machine&, Arguments args) {
  if (args[0].is(Type::real)) return truncated(args[0].real());
  if (!args[0].is(Type::string)) return args[0];
  const char* text = args[0].string().c_str();
  char* end = nullptr;
  const std::int64_t number = std::strtoll(text, &end, 10);
  return end == text && *text ? Value() : number;
}

Value efun_to_float(Machine&, Arguments args) {
  return args[0].is_number() ? args[0].real() : std::strtod(args[0].string().c_str(), nullptr);
}

Value efun_sizeof(Machine&, Arguments args) {
  if (args[0].is(Type::array)) return args[0].array().size();
  if (args[0].is(Type::mapping)) return args[0].mapping().size();
  return args[0].is(Type::string) ? args[0].characters() : 0;
}

Value efun_abs(Machine&, Arguments args) {
  if (args[0].is(Type::real)) return std::abs(args[0].real());
  return args[0].integer() < 0 ? negated(args[0]) : args[0];
}

Value extreme(Operator beats, Arguments args) {
  const Array& items = args[0].array();
  if (items.empty())
    fail("Can't find {} of an empty array.", beats == Operator::less ? "min" : "max");
  std::size_t best = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].type() > Type::string) fail("Array must consist of ints, floats or strings.");
    if (items[i].is_number() != items[best].is_number()) fail("Inhomogeneous array.");
    if (operate(beats, items[i], items[best]).is_true()) best = i;
  }
  return optional(args, 1).is_true() ? best : items[best];
}

Value efun_random(Machine&, Arguments args) {
  static std::mt19937_64 engine(std::random_device{}());
  const std::int64_t count = args[0].integer();
  return count <= 0 ? 0 : std::uniform_int_distribution<std::int64_t>(0, count - 1)(engine);
}

Value efun_sqrt(Machine&, Arguments args) {
  if (args[0].real() < 0) fail("math: sqrt(x) with (x < 0.0)");
  return std::sqrt(args[0].real());
}

}  // namespace

void add_value_efuns(Efuns& efuns) {
  const auto add_test = [&](std::string_view name, Type type) {
    efuns.add(fmt::format("int {}(mixed)", name),
              [type](Machine&, Arguments args) { return args[0].is(type); });
  };
  add_test("intp", Type::integer);
  add_test("floatp", Type::real);
  add_test("stringp", Type::string);
  add_test("objectp", Type::object);
  add_test("arrayp", Type::array);
  add_test("pointerp", Type::array);
  add_test("mapp", Type::mapping);
  efuns.add("int functionp(mixed)", efun_functionp);
  efuns.add("int undefinedp(mixed)",
            [](Machine&, Arguments args) { return args[0].is_undefined(); });
  efuns.add("int to_int(string|float|int)", efun_to_int);
  efuns.add("float to_float(string|float|int)", efun_to_float);
  efuns.add("int sizeof(mixed)", efun_sizeof);
  // Once compiled it is sizeof(), as on FluffOS, so strlen(0) is 0.
  efuns.add("int strlen(string)", efun_sizeof).parameters[0].types = ~0U;
  efuns.add("mixed abs(int|float)", efun_abs);
  efuns.add("mixed min(mixed *, int?)",
            [](Machine&, Arguments args) { return extreme(Operator::less, args); });
  efuns.add("mixed max(mixed *, int?)",
            [](Machine&, Arguments args) { return extreme(Operator::greater, args); });
  efuns.add("int random(int)", efun_random);
  efuns.add("float sin(float)", [](Machine&, Arguments args) { return std::sin(args[0].real()); });
  efuns.add("float cos(float)", [](Machine&, Arguments args) { return std::cos(args[0].real()); });
  efuns.add("float sqrt(float|int)", efun_sqrt);
}

}  // namespace mud::lpc
