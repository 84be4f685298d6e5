// A connection as the game sees it: the object behind it, and what becomes of each line that it
// sends. How bytes travel is left to net/.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "driver/lpc/object.h"

namespace mud::lpc {

class Machine;

class User {
 public:
  // The flags of input_to().
  static constexpr int no_echo = 1, no_escape = 2;

  explicit User(Machine& machine);
  virtual ~User() = default;

  virtual void send(std::string_view text) = 0;

  Object* object() const { return object_; }
  std::int64_t idle_seconds() const;
  void move_to(Object& object);
  // False if another input_to() is waiting.
  bool await_line(Callback callback, int flags);
  // Parts from the object at once, without net_dead().
  void disconnect();

  // The events of a connection.
  void log_on(int port);
  void take_line(const std::string& line);
  void take_terminal_type(const std::string& name);
  void take_window_size(int width, int height);
  void lose_link();

  Value failure;  // from notify_fail()

 protected:
  virtual void hide_input(bool hidden) = 0;
  virtual void end_prompt() = 0;
  // Sends what is waiting, and closes.
  virtual void hang_up() = 0;

 private:
  bool answer_input_to(const Value& line);
  void process(const Value& line);
  void prompt();

  Machine& machine_;
  Object* object_ = nullptr;
  std::optional<Callback> input_to_;
  int input_flags_ = 0;
  std::int64_t last_input_;
};

// To the connection if there is one, and otherwise to catch_tell().
void tell(Machine& machine, Object& object, const Value& text);

}  // namespace mud::lpc
