// The running game: its stack and frames, the ways to call LPC, and the state that efuns work on.
//
// An error unwinds the C++ stack but leaves frames and Context as they were, for guard() to report
// and then put right. So a call needs no clean-up code, and error_handler() sees the true place.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/config.h"
#include "driver/folder.h"
#include "driver/lpc/budget.h"
#include "driver/lpc/efun.h"
#include "driver/lpc/error.h"
#include "driver/lpc/object.h"
#include "driver/lpc/objects.h"
#include "driver/lpc/schedule.h"

namespace mud::lpc {

struct Frame {
  Machine* machine = nullptr;
  Object* object = nullptr;
  Object* previous = nullptr;
  bool entered = false;  // from outside, and not by a local call
  Slot slot;
  Value* locals = nullptr;
  Value* globals = nullptr;
  const Value* captured = nullptr;  // the $() values
  Where where;
  Value result;
};

// What throw() throws.
struct Thrown {
  Value value;
};

struct Context {
  Object* player = nullptr;       // this_player()
  Object* interactive = nullptr;  // this_player(1)
  Value verb;
  int load_depth = 0;
};

class Machine {
 public:
  // Who calls by name, which decides whether private and protected functions can be reached.
  enum class Origin { driver, callback, other };

  explicit Machine(Config settings);

  // The innermost frame; there is one whenever an efun runs.
  Frame& frame() { return frames_[depth_ - 1]; }
  Object& object() { return *frame().object; }
  // An efun's object argument, which is this object if it is left out.
  Object& subject(Arguments arguments, std::size_t index) {
    return index < arguments.size() ? *arguments[index].object() : object();
  }
  std::span<const Frame> frames() const { return {frames_.data(), depth_}; }

  Value* top() { return top_; }
  void push(Value value) {
    if (top_ == stack_end_) fail("Stack overflow.");
    *top_++ = std::move(value);
  }
  void push_all(Arguments values);
  void pop_to(Value* mark) {
    while (top_ != mark) *--top_ = Value();
  }

  // These take the arguments from `arguments` to the top of the stack, and pop them.
  Value call_local(const Slot& slot, Value* arguments);
  Value call_in(Object& object, const Slot& slot, Value* arguments);
  Value call_simul_efun(CallSite& site, Value* arguments);
  Value call_efun(const Efun& efun, Value* arguments);

  // Nothing if there is no such function, or `origin` may not call it.
  std::optional<Value> apply(Object& target, const Slot* slot, Arguments arguments, Origin origin);
  std::optional<Value> apply(Object& object, std::string_view function,
                             std::initializer_list<Value> arguments = {});
  std::optional<Value> call(const Callback& callback, Arguments first, Origin origin);
  Value evaluate(const Value& function, Arguments arguments);

  // Runs `work` and reports its error. False if there was one.
  bool guard(const std::function<void()>& work);
  // Like guard(), for the driver's own calls: with a fresh budget unless LPC is running.
  bool run_for(Object* player, const std::function<void()>& work);
  // Nothing if the master lacks the function; 0 if it fails.
  std::optional<Value> ask_master(std::string_view function,
                                  std::initializer_list<Value> arguments);
  // LPC's catch.
  Value catching(const std::function<void()>& work);

  const Config config;
  const Folder mudlib;
  Efuns efuns;
  ByName<std::string> predefined;
  Objects objects{*this};
  Schedule schedule{*this};
  std::vector<User*> users;
  Context context;
  Budget budget;
  std::optional<int> exit_status;  // set by shutdown()

 private:
  Frame& open_frame(Object& object, const Slot& slot, bool entered);
  Value run(Frame& frame, Value* arguments);
  std::optional<Value> attempt(const std::function<void()>& work, bool caught);
  void report(const std::string& text, bool caught);
  Value describe_error(const std::string& text);

  std::vector<Frame> frames_;
  std::size_t depth_ = 0;
  Array stack_;
  Value *top_, *stack_end_;
  const char* native_stack_ = nullptr;  // where the outermost frame was opened
  bool too_deep_ = false, reporting_ = false;
};

}  // namespace mud::lpc
