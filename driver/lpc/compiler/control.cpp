#include "driver/lpc/compiler/control.h"

#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

Flow run_from(const Statements& statements, std::size_t first, Frame& frame) {
  for (auto each = statements.begin() + first; each != statements.end(); ++each) {
    if (const Flow flow = (*each)(frame); flow != Flow::onward) return flow;
  }
  return Flow::onward;
}

// One round of a loop. Nothing if the loop goes on.
std::optional<Flow> run_round(const Statement& body, Frame& frame, Where where) {
  frame.where = where;
  frame.machine->budget.spend();
  const Flow flow = body(frame);
  if (flow == Flow::returned) return flow;
  if (flow == Flow::broke) return Flow::onward;
  return std::nullopt;
}

Flow each_item(const Value& whole, const Code<Place>& variable, const Statement& body,
               Frame& frame) {
  const Where where = frame.where;
  if (whole.is(Type::array)) {
    for (const Value& item : whole.array()) {
      variable(frame).set(item);
      if (const auto end = run_round(body, frame, where)) return *end;
    }
    return Flow::onward;
  }
  if (!whole.is(Type::string)) {
    fail("Bad argument 2 to foreach\nExpected: array Got: {}.", name_of(whole.type()));
  }
  for (std::string_view rest = whole.string(); !rest.empty();) {
    variable(frame).set(first_character(rest));
    rest.remove_prefix(offset_of_character(rest, 1));
    if (const auto end = run_round(body, frame, where)) return *end;
  }
  return Flow::onward;
}

Flow each_pair(const Value& whole, const std::vector<Code<Place>>& variables, const Statement& body,
               Frame& frame) {
  const Where where = frame.where;
  if (!whole.is(Type::mapping)) {
    fail("Bad argument 2 to foreach\nExpected: mapping Got: {}.", name_of(whole.type()));
  }
  Array keys;  // the body may change the mapping
  for (const auto& pair : whole.mapping()) keys.push_back(pair.first);
  for (const Value& key : keys) {
    variables[0](frame).set(key);
    variables[1](frame).set(item_of(whole, {key}));
    if (const auto end = run_round(body, frame, where)) return *end;
  }
  return Flow::onward;
}

}  // namespace

void Cases::add(const Value& low, const Value& high, std::size_t target) {
  if (low.is(Type::string)) {
    if (!strings_.emplace(low.string(), target).second) reject("Duplicate case.");
  } else {
    if (low.integer() > high.integer()) unsupported("a case range that runs backwards");
    const auto after = ranges_.upper_bound(high.integer());
    if (after != ranges_.begin() && std::prev(after)->second.high >= low.integer()) {
      reject("Duplicate or overlapping case.");
    }
    ranges_[low.integer()] = {high.integer(), target};
  }
  // Only 0 may stand among strings.
  if (strings_.empty() || ranges_.empty()) return;
  if (ranges_.begin()->first != 0 || ranges_.rbegin()->second.high != 0) {
    reject("Mixed case label list not allowed");
  }
}

void Cases::add_default(std::size_t target) {
  if (default_) reject("Duplicate default label");
  default_ = target;
}

std::optional<std::size_t> Cases::find(const Value& value) const {
  if (value.is(Type::string) && !strings_.empty()) {
    const auto found = strings_.find(value.string());
    return found == strings_.end() ? default_ : found->second;
  }
  if (!value.is(Type::integer) || (!strings_.empty() && value.is_true())) {
    fail("Bad argument 1 to switch\nExpected: {} Got: {}.", strings_.empty() ? "int" : "string",
         name_of(value.type()));
  }
  auto range = ranges_.upper_bound(value.integer());
  if (range == ranges_.begin() || (--range)->second.high < value.integer()) return default_;
  return range->second.target;
}

Statement effect(const Expression& expression) {
  return [value = expression.as_effect()](Frame& frame) {
    value(frame);
    return Flow::onward;
  };
}

Statement jump(Flow flow) {
  return [flow](Frame&) { return flow; };
}

Statement returning(const Expression& value) {
  return [value = value.value](Frame& frame) {
    frame.result = value(frame);
    return Flow::returned;
  };
}

Statement block(Statements statements) {
  if (statements.size() == 1) return statements[0];
  return [all = std::move(statements)](Frame& frame) { return run_from(all, 0, frame); };
}

Statement branches(std::vector<Branch> choices) {
  return [choices = std::move(choices)](Frame& frame) {
    for (const auto& [test, body] : choices) {
      if (!test || test(frame).is_true()) return body(frame);
    }
    return Flow::onward;
  };
}

Statement looping(Loop loop, Where where) {
  return [loop = std::move(loop), where](Frame& frame) {
    for (bool testing = loop.tests_first;; testing = true) {
      if (testing && loop.test && !loop.test(frame).is_true()) return Flow::onward;
      if (const auto end = run_round(loop.body, frame, where)) return *end;
      if (loop.step) loop.step(frame);
    }
  };
}

Statement for_each(const Expressions& variables, const Expression& whole, Statement body,
                   Where where) {
  std::vector<Code<Place>> places;
  for (const Expression& variable : variables) places.push_back(place_of(variable));
  return [places, whole = whole.value, body = std::move(body), where](Frame& frame) {
    const Value all = whole(frame);
    frame.where = where;
    return places.size() == 1 ? each_item(all, places[0], body, frame)
                              : each_pair(all, places, body, frame);
  };
}

Statement switching(const Expression& value, Cases cases, Statements statements, Where where) {
  if (cases.is_empty()) reject("need case statements in switch/case, not just default:");
  return [value = value.value, cases = std::move(cases), all = std::move(statements),
          where](Frame& frame) {
    const Value chosen = value(frame);
    frame.where = where;
    const Flow flow = run_from(all, cases.find(chosen).value_or(all.size()), frame);
    return flow == Flow::broke ? Flow::onward : flow;
  };
}

Expression catching(Statement body) {
  return {Declared::mixed, [body = std::move(body)](Frame& frame) {
            return frame.machine->catching([&] { body(frame); });
          }};
}

}  // namespace mud::lpc
