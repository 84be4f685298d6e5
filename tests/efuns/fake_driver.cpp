#include "tests/efuns/fake_driver.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace bsx::test {
namespace {

// More than this many turns with no time between them is a loop that a real game would hang in.
constexpr int most_turns_at_once = 1000;

efuns::Object* handle_of(FakeObject* object) { return reinterpret_cast<efuns::Object*>(object); }
efuns::Link* handle_of(FakeLink* link) { return reinterpret_cast<efuns::Link*>(link); }
const efuns::Raw* handle_of(const Value& value) {
  return reinterpret_cast<const efuns::Raw*>(&value);
}

FakeObject& behind(efuns::Object* handle) {
  auto& object = *reinterpret_cast<FakeObject*>(handle);
  EXPECT_FALSE(object.freed) << "the module kept a pointer to " << object.name;
  return object;
}

FakeLink& behind(efuns::Link* handle) {
  auto& link = *reinterpret_cast<FakeLink*>(handle);
  EXPECT_FALSE(link.closed) << "the module kept a connection that is closed";
  return link;
}

}  // namespace

FakeObject* object_in(const Value& value) { return &behind(std::get<efuns::Object*>(value.held)); }

int number_in(const Value& value) { return static_cast<int>(std::get<std::int64_t>(value.held)); }

const Value& member_of(const Value& mapping, std::string_view key) {
  for (const auto& [name, value] : std::get<Value::Mapping>(mapping.held)) {
    if (name == key) return value;
  }
  throw std::out_of_range("no key " + std::string(key));
}

FakeDriver::FakeDriver() : master_(load("/master")), daemon_(load("/daemon")) {
  scratch_.write("lib/master.c", "");
  for (const char* right : {"valid_read", "valid_write"}) {
    master_->applies[right] = [](auto) { return value_of(1); };
  }
}

FakeObject* FakeDriver::create(const std::string& name, const std::string& program) {
  if (free_.empty()) free_.push_back(&objects_.emplace_back());
  FakeObject* object = free_.back();
  free_.pop_back();
  // Not rising, since the module may only compare it for equality.
  *object = {.name = name, .program = program + ".c", .born = ++births_ * 7919 % 1'000'003};
  return by_name_[name] = object;
}

FakeObject* FakeDriver::load(const std::string& name) {
  return by_name_.contains(name) ? by_name_[name] : create(name, name);
}

FakeObject* FakeDriver::clone(const std::string& name) {
  load(name);
  return create(name + "#" + std::to_string(births_), name);
}

void FakeDriver::rename(FakeObject* object, const std::string& name) {
  by_name_.erase(object->name);
  by_name_[object->name = name] = object;
  ++object->born;
}

void FakeDriver::move(FakeObject* object, FakeObject* where) {
  if (object->environment) std::erase(object->environment->inventory, object);
  object->environment = where;
  if (where) where->inventory.insert(where->inventory.begin(), object);
}

void FakeDriver::destruct(FakeObject* object) {
  if (std::exchange(object->destructed, true)) return;
  while (!object->inventory.empty()) move(object->inventory.back(), nullptr);
  move(object, nullptr);
  by_name_.erase(object->name);
  destructed_.push_back(object);
  if (object->link) close(*object->link);
}

Value FakeDriver::call_from(FakeObject* caller, std::string_view efun,
                            const std::vector<Value>& arguments) {
  const auto table = efuns::signatures();
  const auto found = std::ranges::find(table, efun, &efuns::Signature::name);
  if (found == table.end()) throw std::invalid_argument("no efun " + std::string(efun));
  std::vector<const efuns::Raw*> raws;
  raws.reserve(arguments.size());
  for (const Value& argument : arguments) raws.push_back(handle_of(argument));
  return module_.call(found - table.begin(), handle_of(caller), raws);
}

FakeLink& FakeDriver::connect(FakeObject* player, ClientKind kind) {
  player->living = true;
  player->link = &links_.emplace_back(FakeLink{ClientModel(kind, meanings_), player});
  return *player->link;
}

void FakeDriver::close(FakeLink& link) {
  module_.on_close(handle_of(&link));
  link.closed = true;
  std::exchange(link.player, nullptr)->link = nullptr;
}

void FakeDriver::tell(FakeLink& link, std::string_view text) {
  link.unsent += module_.on_text(handle_of(&link), text);
}

void FakeDriver::receive(FakeLink& link, std::string_view bytes) {
  link.input += module_.on_input(handle_of(&link), bytes);
}

void FakeDriver::wake() {
  ++wakes_;
  module_.on_wake();
}

void FakeDriver::finish_turn() {
  for (int count = 0; std::exchange(wake_after_turn_, false); ++count) {
    if (count == most_turns_at_once) throw std::runtime_error("the turn never ends");
    wake();
  }
  for (FakeObject* object : destructed_) object->freed = true;
  free_.insert(free_.end(), destructed_.begin(), destructed_.end());
  destructed_.clear();
  turn_values_.clear();
  for (FakeLink& link : links_) {
    if (link.closed) continue;
    if (link.unsent.size() > link.unsent_before_turn) {
      link.writes.push_back(link.unsent.substr(link.unsent_before_turn));
    }
    if (!link.stalled) link.replies += link.client.feed(std::exchange(link.unsent, {}));
    link.unsent_before_turn = link.unsent.size();
  }
}

void FakeDriver::end_turn() {
  const auto replies = [](const FakeLink& link) {
    return !link.closed && !link.lagging && !link.replies.empty();
  };
  for (int count = 0;; ++count) {
    finish_turn();
    const auto link = std::ranges::find_if(links_, replies);
    if (link == links_.end()) return;
    if (count == most_turns_at_once) {
      throw std::runtime_error(link->client.version() + " never stops asking: " + link->replies);
    }
    receive(*link, std::exchange(link->replies, {}));
  }
}

void FakeDriver::advance(std::chrono::milliseconds time) {
  const Clock::time_point end = now_ + time;
  end_turn();
  for (int at_once = 0; wake_at_ && *wake_at_ <= end; ++at_once) {
    if (*wake_at_ > now_) at_once = 0;
    if (at_once == most_turns_at_once) throw std::runtime_error("the module never sleeps");
    now_ = std::max(now_, *std::exchange(wake_at_, std::nullopt));
    wake();
    end_turn();
  }
  now_ = end;
}

efuns::Opened FakeDriver::open(const efuns::Raw* value) {
  using Type = efuns::Opened::Type;
  const auto& held = reinterpret_cast<const Value*>(value)->held;
  if (const auto* number = std::get_if<std::int64_t>(&held)) return {Type::integer, *number};
  if (const auto* text = std::get_if<std::string>(&held)) {
    return {.type = Type::string, .string = *text};
  }
  if (auto* const* object = std::get_if<efuns::Object*>(&held)) {
    if (behind(*object).destructed) return {Type::integer};
    return {.type = Type::object, .object = *object};
  }
  efuns::Opened opened{Type::array};
  if (const auto* array = std::get_if<Value::Array>(&held)) {
    for (const Value& item : *array) opened.items.push_back(handle_of(item));
    return opened;
  }
  opened.type = Type::mapping;
  for (const auto& [key, item] : std::get<Value::Mapping>(held)) {
    opened.items.push_back(handle_of(turn_values_.emplace_back(value_of(key))));
    opened.items.push_back(handle_of(item));
  }
  return opened;
}

efuns::Facts FakeDriver::facts(efuns::Object* object) {
  const FakeObject& fake = behind(object);
  return {object,      std::string_view(fake.name).substr(1),
          fake.born,   fake.living,
          fake.hidden, fake.destructed};
}

std::string_view FakeDriver::program(efuns::Object* object) { return behind(object).program; }

efuns::Object* FakeDriver::find(const std::string& name) {
  const auto found = by_name_.find("/" + name);
  return found == by_name_.end() ? nullptr : handle_of(found->second);
}

efuns::Object* FakeDriver::environment(efuns::Object* object) {
  return handle_of(behind(object).environment);
}

void FakeDriver::inventory(efuns::Object* object, std::vector<efuns::Facts>& contents) {
  contents.clear();
  for (FakeObject* item : behind(object).inventory) contents.push_back(facts(handle_of(item)));
}

efuns::Object* FakeDriver::master() { return handle_of(master_); }

bool FakeDriver::defines(efuns::Object* object, const char* function) {
  return behind(object).applies.contains(function);
}

efuns::Answer FakeDriver::apply(efuns::Object* object, const char* function,
                                std::span<const Value> arguments) {
  using Outcome = efuns::Answer::Outcome;
  if (behind(object).destructed) return {Outcome::failed};
  if (!defines(object, function)) return {Outcome::missing};
  const std::optional<Value> result = behind(object).applies[function](arguments);
  if (!result) return {Outcome::failed};
  return {Outcome::returned, handle_of(turn_values_.emplace_back(*result))};
}

efuns::Link* FakeDriver::link_of(efuns::Object* player) { return handle_of(behind(player).link); }
efuns::Object* FakeDriver::player_of(efuns::Link* link) { return handle_of(behind(link).player); }
bool FakeDriver::can_guard(efuns::Link* link) { return behind(link).guardable; }
bool FakeDriver::reads_keys(efuns::Link* link) { return behind(link).reads_keys; }
void FakeDriver::write(efuns::Link* link, std::string_view bytes) { behind(link).unsent += bytes; }
std::size_t FakeDriver::unsent(efuns::Link* link) { return behind(link).unsent.size(); }

void FakeDriver::release_input(efuns::Link* link, std::string_view bytes) {
  behind(link).input += bytes;
}

}  // namespace bsx::test
