// Efuns on arrays and mappings.
#include <algorithm>

#include "driver/lpc/machine.h"
#include "driver/lpc/operators.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

// From `function, extra...` or `name, object, extra...` after the collection.
auto caller_of(Machine& machine, Arguments args, std::string_view efun) {
  Callback callback{&machine.object(), args[1]};
  Arguments extra = args.subspan(2);
  if (args[1].is(Type::string) && !extra.empty()) {
    if (!extra[0].object() && !extra[0].is(Type::string)) fail("Bad argument 3 to {}()", efun);
    callback.object = &machine.objects.need(extra[0], efun);
    extra = extra.subspan(1);
  }
  callback.arguments.assign(extra.begin(), extra.end());
  return [&machine, callback = std::move(callback)](std::initializer_list<Value> first) {
    auto result = machine.call(callback, first, Machine::Origin::other);
    if (!result) fail("The function {}() is missing or out of reach.", callback.function.string());
    return std::move(*result);
  };
}

Value efun_allocate(Machine& machine, Arguments args) {
  check_array_size(args[0].integer());
  Array items(args[0].integer(), optional(args, 1));
  if (optional(args, 1).is(Type::function)) {
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = machine.evaluate(args[1], {{i}});
  }
  return Value(std::move(items));
}

Value efun_member_array(Machine&, Arguments args) {
  const std::int64_t start = optional(args, 2).integer();
  if (start < 0) fail("Bad argument 3 to member_array()");
  if (args[1].is(Type::string)) {
    const std::string& text = args[1].string();
    if (!args[0].is(Type::integer)) fail("Bad argument 1 to member_array()");
    if (start > std::ssize(text))
      fail("Index to start search from in member_array() is > string length.");
    const std::string_view with_end(text.c_str(), text.size() + 1);
    return static_cast<std::int64_t>(with_end.find(static_cast<char>(args[0].integer()), start));
  }
  const Array& items = args[1].array();
  for (std::size_t i = start; i < items.size(); ++i) {
    if (items[i].type() == args[0].type() && are_equal(items[i], args[0])) return i;
  }
  return -1;
}

// Arrays compare by their first items.
bool comes_before(const Value& left, const Value& right) {
  const bool nested = left.is(Type::array) && right.is(Type::array);
  if (nested && (left.array().empty() || right.array().empty())) {
    fail("Illegal to have empty array in array for sort_array()");
  }
  const Value &a = nested ? left.array()[0] : left, &b = nested ? right.array()[0] : right;
  if (a.type() != b.type() || a.type() > Type::string) {
    fail("built-in sort_array() can only handle homogeneous arrays of strings/ints/floats/arrays");
  }
  return a.is(Type::string) ? a.string() < b.string() : operate(Operator::less, a, b).is_true();
}

// A merge sort as in glibc's qsort(), which FluffOS calls. Unlike std::stable_sort(), it is safe
// with a comparison that contradicts itself.
Array merge_sorted(Arguments items, const std::function<bool(const Value&, const Value&)>& after) {
  if (items.size() < 2) return {items.begin(), items.end()};
  const Array left = merge_sorted(items.first(items.size() / 2), after);
  const Array right = merge_sorted(items.subspan(items.size() / 2), after);
  Array merged;
  merged.reserve(items.size());
  auto a = left.begin(), b = right.begin();
  while (a != left.end() && b != right.end()) merged.push_back(after(*a, *b) ? *b++ : *a++);
  merged.insert(merged.end(), a, left.end());
  merged.insert(merged.end(), b, right.end());
  return merged;
}

Value efun_sort_array(Machine& machine, Arguments args) {
  if (args[1].is(Type::integer)) {
    const bool falling = args[1].integer() < 0;
    return Value(merge_sorted(args[0].array(), [&](const Value& a, const Value& b) {
      machine.budget.spend();
      return falling ? comes_before(a, b) : comes_before(b, a);
    }));
  }
  const auto compare = caller_of(machine, args, "sort_array");
  return Value(merge_sorted(args[0].array(), [&](const Value& a, const Value& b) {
    return compare({a, b}).integer() > 0;
  }));
}

Value efun_filter(Machine& machine, Arguments args) {
  const auto test = caller_of(machine, args, "filter");
  if (args[0].is(Type::mapping)) {
    Mapping pairs = args[0].mapping();
    std::erase_if(pairs, [&](const auto& pair) {
      return test({pair.first, pair.second}).is_zero();
    });
    return Value(std::move(pairs));
  }
  if (args[0].is(Type::string)) {
    std::string text = args[0].string();
    std::erase_if(text, [&](signed char byte) { return test({byte}).is_zero(); });
    return mended(text);
  }
  Array kept;
  for (const Value& item : args[0].array()) {
    if (!test({item}).is_zero()) kept.push_back(item);
  }
  return Value(std::move(kept));
}

Value efun_map(Machine& machine, Arguments args) {
  const auto change = caller_of(machine, args, "map");
  if (args[0].is(Type::mapping)) {
    Mapping pairs = args[0].mapping();
    for (auto& [key, value] : pairs) value = change({key, value});
    return Value(std::move(pairs));
  }
  if (args[0].is(Type::string)) {
    std::string text = args[0].string();
    for (char& byte : text) {
      const auto changed = static_cast<char>(change({static_cast<unsigned char>(byte)}).integer());
      if (changed != 0) byte = changed;
    }
    return mended(text);
  }
  Array items = args[0].array();
  for (Value& item : items) item = change({item});
  return Value(std::move(items));
}

Value column_of(const Value& mapping, bool keys) {
  Array column;
  column.reserve(mapping.mapping().size());
  for (const auto& [key, value] : mapping.mapping()) column.push_back(keys ? key : value);
  return Value(std::move(column));
}

Value efun_map_delete(Machine&, Arguments args) {
  args[0].mapping().erase(args[1].is_undefined() ? 0 : args[1]);
  return 0;
}

Value efun_evaluate(Machine& machine, Arguments args) {
  return args[0].is(Type::function) ? machine.evaluate(args[0], args.subspan(1)) : args[0];
}

}  // namespace

void add_collection_efuns(Efuns& efuns) {
  efuns.add("mixed *allocate(int, mixed?)", efun_allocate);
  efuns.add("int member_array(mixed, string|mixed *, int?)", efun_member_array);
  efuns.add("mixed *sort_array(mixed *, int|string|function, ...)", efun_sort_array);
  efuns.add("mixed filter(string|mixed *|mapping, string|function, ...)", efun_filter);
  efuns.add("mixed map(string|mixed *|mapping, string|function, ...)", efun_map);
  efuns.add("mixed *keys(mapping)",
            [](Machine&, Arguments args) { return column_of(args[0], true); });
  efuns.add("mixed *values(mapping)",
            [](Machine&, Arguments args) { return column_of(args[0], false); });
  efuns.add("void map_delete(mapping, mixed)", efun_map_delete);
  efuns.add("mixed evaluate(mixed, ...)", efun_evaluate);
}

}  // namespace mud::lpc
