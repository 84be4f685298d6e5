// An LPC value: a tag and a number or a counted pointer. A value that points to a destructed object
// reports itself as 0, so nothing else has to look for the dead.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "driver/config.h"

namespace mud::lpc {

enum class Type : std::uint8_t { integer, real, string, object, array, mapping, function };

struct Counted {
  Counted() = default;
  Counted(const Counted&) = delete;
  virtual ~Counted() = default;

  std::uint32_t references = 0;
  bool destructed = false;
  Counted* next_waiting = nullptr;  // while it waits to be freed
};

struct Object;
struct Closure;
class Value;

// Keys, and the items of array operators, are the same only if they are of one type: 1 is not 1.0.
struct SameKey {
  std::size_t operator()(const Value& value) const;
  bool operator()(const Value& left, const Value& right) const;
};

using Array = std::vector<Value>;
using Mapping = std::unordered_map<Value, Value, SameKey, SameKey>;
using Arguments = std::span<const Value>;

class Value {
 public:
  // The 0 of which undefinedp() is true.
  Value() : undefined_(true) {}
  template <std::integral Integer>
  Value(Integer number) : bits_(static_cast<std::int64_t>(number)) {}
  Value(double number) : tag_(Type::real), real_(number) {}
  // These throw Error past the maxima.
  Value(std::string text);
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  explicit Value(Array items);
  explicit Value(Mapping pairs);
  Value(Object* object);  // null gives 0
  explicit Value(Closure* closure);

  Value(const Value& other) : tag_(other.tag_), undefined_(other.undefined_), bits_(other.bits_) {
    if (is_counted()) ++counted_->references;
  }
  Value(Value&& other) noexcept
      : tag_(std::exchange(other.tag_, Type::integer)),
        undefined_(other.undefined_),
        bits_(std::exchange(other.bits_, 0)) {}
  Value& operator=(Value other) noexcept {
    std::swap(tag_, other.tag_);
    std::swap(bits_, other.bits_);
    undefined_ = other.undefined_;
    return *this;
  }
  ~Value() {
    if (is_counted() && --counted_->references == 0) dispose(counted_);
  }

  Type type() const { return is_dead() ? Type::integer : tag_; }
  bool is(Type wanted) const { return type() == wanted; }
  bool is_number() const { return type() <= Type::real; }
  bool is_undefined() const { return undefined_ || is_dead(); }
  bool is_true() const { return tag_ == Type::integer ? bits_ != 0 : is_true_otherwise(); }
  bool is_zero() const { return is(Type::integer) && integer() == 0; }
  // Whether no other value shares this string or array, so that it may change in place.
  bool is_sole() const { return counted_->references == 1; }

  std::int64_t integer() const { return tag_ == Type::integer ? bits_ : 0; }
  double real() const { return tag_ == Type::real ? real_ : static_cast<double>(integer()); }
  Object* object() const;  // null unless it is a live object
  // Each of these needs a value of its type.
  const std::string& string() const;
  std::size_t characters() const;
  void append(std::string_view text);
  Array& array() const;
  Mapping& mapping() const;
  Closure& closure() const;

 private:
  friend SameKey;

  Value(Type tag, Counted* counted) : tag_(tag), counted_(counted) { ++counted->references; }
  bool is_counted() const { return tag_ > Type::real; }
  bool is_dead() const { return tag_ == Type::object && counted_->destructed; }
  bool is_true_otherwise() const { return tag_ == Type::real ? real_ != 0 : !is_dead(); }
  static void dispose(Counted* counted) noexcept;

  Type tag_ = Type::integer;
  bool undefined_ = false;
  union {
    std::int64_t bits_ = 0;
    double real_;
    Counted* counted_;
  };
};

template <typename Held>
struct Box final : Counted {
  explicit Box(Held&& from) : held(std::move(from)) {}
  Held held;
};

struct String {
  std::string text;
  std::size_t characters = 0, hash = 0;  // 0 until first needed
};

inline const std::string& Value::string() const {
  return static_cast<Box<String>*>(counted_)->held.text;
}
inline Array& Value::array() const { return static_cast<Box<Array>*>(counted_)->held; }
inline Mapping& Value::mapping() const { return static_cast<Box<Mapping>*>(counted_)->held; }

// Of the one game that a process runs. Values are made in too many places to hand these around.
inline Maxima maxima;

// Each throws Error if a value may not be that large.
void check_string_size(std::size_t bytes);
void check_array_size(std::size_t items);
void check_mapping_size(std::size_t pairs);

std::string_view name_of(Type type);
// Past the range of an int, the lowest int, as on x86.
std::int64_t truncated(double number);

}  // namespace mud::lpc
