// A driver without LPC, sockets or a real clock. It is as awkward as host.h allows: it gives no
// notice of a destruct, reuses addresses at once, and fails the test that touches a freed object.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "efuns/module.h"
#include "tests/support/client_model.h"
#include "tests/support/scratch.h"

namespace bsx::test {

using efuns::Value;

struct FakeLink;

struct FakeObject {
  // Returning nothing stands for an LPC error.
  using Apply = std::function<std::optional<Value>(std::span<const Value>)>;

  std::string name;  // with its leading slash
  std::string program;
  std::int64_t born = 0;
  bool living = false, hidden = false, destructed = false, freed = false;
  FakeObject* environment = nullptr;
  std::vector<FakeObject*> inventory;
  std::map<std::string, Apply, std::less<>> applies;
  FakeLink* link = nullptr;
};

struct FakeLink {
  ClientModel client;
  FakeObject* player = nullptr;
  bool guardable = true, closed = false;
  bool reads_keys = false;  // as in get_char()
  bool stalled = false;     // reads nothing
  bool lagging = false;     // reads, but its replies stay on their way
  std::string unsent, replies;
  std::string input;                // what has reached the driver
  std::vector<std::string> writes;  // what each turn wrote
  std::size_t unsent_before_turn = 0;
};

inline Value value_of(Value value) { return value; }
inline Value value_of(int number) { return {std::int64_t{number}}; }
inline Value value_of(std::string text) { return {std::move(text)}; }
inline Value value_of(FakeObject* object) { return {reinterpret_cast<efuns::Object*>(object)}; }
Value array_of(auto... items) { return {Value::Array{value_of(items)...}}; }

FakeObject* object_in(const Value& value);
int number_in(const Value& value);
// Throws where the mapping lacks the key.
const Value& member_of(const Value& mapping, std::string_view key);

class FakeDriver : public efuns::Host {
 public:
  FakeDriver();

  // Objects. Loading a name that is loaded gives that object.
  FakeObject* load(const std::string& name);
  FakeObject* clone(const std::string& name);
  void rename(FakeObject* object, const std::string& name);
  void move(FakeObject* object, FakeObject* where);
  // What it holds is left nowhere, and its connection closes.
  void destruct(FakeObject* object);
  FakeObject& master_object() { return *master_; }

  // Calls an efun within the running turn, from an object that is no argument.
  Value call(std::string_view efun, auto... arguments) {
    return call_from(daemon_, efun, {value_of(arguments)...});
  }
  Value call_from(FakeObject* caller, std::string_view efun, const std::vector<Value>& arguments);

  // Connections.
  FakeLink& connect(FakeObject* player, ClientKind kind);
  void close(FakeLink& link);
  void tell(FakeLink& link, std::string_view text);
  // One packet from the client, within the running turn.
  void receive(FakeLink& link, std::string_view bytes);

  // Ends the running turn, and runs the turns that the clients' replies cause. No time passes.
  void end_turn();
  // The same, and then lets time pass.
  void advance(std::chrono::milliseconds time);

  std::string store_path() const { return scratch_.path("lib.bsx.db"); }
  const Meanings& meanings() const { return *meanings_; }
  const std::vector<std::string>& logged() const { return logged_; }
  std::size_t wakes() const { return wakes_; }

  efuns::Opened open(const efuns::Raw* value) override;
  efuns::Facts facts(efuns::Object* object) override;
  std::string_view program(efuns::Object* object) override;
  efuns::Object* find(const std::string& name) override;
  efuns::Object* environment(efuns::Object* object) override;
  void inventory(efuns::Object* object, std::vector<efuns::Facts>& contents) override;
  efuns::Object* master() override;
  bool defines(efuns::Object* object, const char* function) override;
  efuns::Answer apply(efuns::Object* object, const char* function,
                      std::span<const Value> arguments) override;
  efuns::Link* link_of(efuns::Object* player) override;
  efuns::Object* player_of(efuns::Link* link) override;
  bool can_guard(efuns::Link* link) override;
  bool reads_keys(efuns::Link* link) override;
  void write(efuns::Link* link, std::string_view bytes) override;
  std::size_t unsent(efuns::Link* link) override;
  void release_input(efuns::Link* link, std::string_view bytes) override;
  Clock::time_point now() override { return now_; }
  void wake_after_turn() override { wake_after_turn_ = true; }
  void wake_at(Clock::time_point time) override { wake_at_ = time; }
  std::string mudlib_directory() override { return scratch_.path("lib"); }
  void log(std::string_view line) override { logged_.emplace_back(line); }

 private:
  FakeObject* create(const std::string& name, const std::string& program);
  void wake();
  void finish_turn();

  Scratch scratch_;
  std::deque<FakeObject> objects_;
  std::map<std::string, FakeObject*, std::less<>> by_name_;
  std::vector<FakeObject*> destructed_, free_;
  std::deque<FakeLink> links_;
  std::deque<Value> turn_values_;
  std::shared_ptr<Meanings> meanings_ = std::make_shared<Meanings>();
  std::vector<std::string> logged_;
  std::int64_t births_ = 0;
  std::size_t wakes_ = 0;
  FakeObject *master_, *daemon_;
  Clock::time_point now_{std::chrono::hours(1)};
  std::optional<Clock::time_point> wake_at_;
  bool wake_after_turn_ = false;
  efuns::Module module_{*this};  // last, so that it goes first
};

}  // namespace bsx::test
