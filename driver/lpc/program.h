// A compiled file. Code is a tree of C++ closures in which every name is already an index.
//
// A program's tables of functions and variables hold whole copies of its parents' tables. Inherited
// code thus runs unchanged at an offset, and an override is one assignment to a slot.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "driver/lpc/types.h"
#include "driver/lpc/value.h"

namespace mud::lpc {

struct Frame;
struct Program;

// Like std::function, but copies share the closure, and so do not copy the tree below it.
template <typename Result>
class Code {
 public:
  Code() = default;
  template <std::invocable<Frame&> Lambda>
  Code(Lambda lambda) : node_(std::unique_ptr<Node>(new Holder<Lambda>(std::move(lambda)))) {}

  Result operator()(Frame& frame) const { return node_->run(frame); }
  explicit operator bool() const { return node_ != nullptr; }

 private:
  struct Node {
    virtual ~Node() = default;
    virtual Result run(Frame& frame) = 0;
  };
  template <typename Lambda>
  struct Holder final : Node {
    explicit Holder(Lambda&& from) : lambda(std::move(from)) {}
    Result run(Frame& frame) override { return lambda(frame); }
    Lambda lambda;
  };

  std::shared_ptr<Node> node_;
};

enum class Flow : std::uint8_t { onward, broke, continued, returned };
using Statement = Code<Flow>;

struct Where {
  std::uint32_t file = 0;  // in Program::files
  std::uint32_t line = 0;
};

// `hidden` is private to a parent.
enum class Access : std::uint8_t { hidden, own, heirs, open };

struct Modifiers {
  Access access = Access::open;
  bool nomask = false, nosave = false, varargs = false;
};

struct Function {
  const Program* program = nullptr;
  std::string name;
  Where where;
  Declared returns;
  std::vector<Declared> parameters;
  bool gathers = false;    // the last parameter takes the remaining arguments
  std::size_t locals = 0;  // with the parameters
  Statement body;          // none in a prototype
};

struct Slot {
  const Function* function = nullptr;
  Modifiers modifiers;
  // Where the tables of the function's program lie in those of the program that has this slot.
  std::uint32_t slot_offset = 0, variable_offset = 0;
};

struct Variable {
  std::string name;
  Declared type;
  Modifiers modifiers;
};

struct NameHash : std::hash<std::string_view> {
  using is_transparent = void;
};
template <typename T>
using ByName = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

struct Program {
  struct Parent {
    std::shared_ptr<const Program> program;
    Modifiers modifiers;
    std::uint32_t slot_offset, variable_offset;
  };

  const std::string& file() const { return files.front(); }
  // Null unless there is such a function, with a body.
  const Slot* find(std::string_view name) const {
    const auto found = slot_named.find(name);
    if (found == slot_named.end()) return nullptr;
    const Slot& slot = slots[found->second];
    return slot.function->body ? &slot : nullptr;
  }

  std::uint64_t serial = 0;        // unlike the address, never used again
  std::vector<std::string> files;  // the source, then what it includes
  std::vector<Parent> parents;
  std::deque<Function> functions;
  std::vector<Slot> slots;
  ByName<std::uint32_t> slot_named;
  std::vector<Variable> variables;
  std::vector<Slot> initializers;
};

// A call by name, which remembers what it found in the program that it last met.
struct CallSite {
  const Slot* find(const Program& program) {
    if (serial != program.serial) slot = program.find(name);
    serial = program.serial;
    return slot;
  }

  std::string name;
  std::uint64_t serial = 0;
  const Slot* slot = nullptr;
};

}  // namespace mud::lpc
