// Statements, and the functions that make larger ones of smaller.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "driver/lpc/compiler/expression.h"

namespace mud::lpc {

using Statements = std::vector<Statement>;

// The labels of a switch, each with the index of the statement that follows it.
class Cases {
 public:
  void add(const Value& low, const Value& high, std::size_t target);
  void add_default(std::size_t target);
  bool is_empty() const { return ranges_.empty() && strings_.empty(); }
  std::optional<std::size_t> find(const Value& value) const;

 private:
  struct Range {
    std::int64_t high;
    std::size_t target;
  };

  std::map<std::int64_t, Range> ranges_;  // by their low ends
  ByName<std::size_t> strings_;
  std::optional<std::size_t> default_;
};

struct Branch {
  Code<Value> test;  // none for the last `else`
  Statement body;
};

struct Loop {
  Code<Value> test, step;  // either may be missing
  Statement body;
  bool tests_first = true;
};

Statement effect(const Expression& expression);
Statement jump(Flow flow);
Statement returning(const Expression& value);
Statement block(Statements statements);
Statement branches(std::vector<Branch> choices);
Statement looping(Loop loop, Where where);
// Over an array or a string with one variable, and over a mapping with two.
Statement for_each(const Expressions& variables, const Expression& whole, Statement body,
                   Where where);
Statement switching(const Expression& value, Cases cases, Statements statements, Where where);
Expression catching(Statement body);

}  // namespace mud::lpc
