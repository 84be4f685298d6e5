#include "efuns/argument.h"

#include <fmt/format.h>

#include <algorithm>

namespace bsx::efuns {
namespace {

std::string described(const Opened& value) {
  switch (value.type) {
    case Opened::Type::integer:
      return std::to_string(value.integer);
    case Opened::Type::real:
      return "a float";
    case Opened::Type::string:
      return fmt::format("{:?}{}", value.string.substr(0, 40),
                         value.string.size() > 40 ? "..." : "");
    case Opened::Type::object:
      return "an object";
    case Opened::Type::array:
      return fmt::format("an array of {}", value.items.size());
    case Opened::Type::mapping:
      return "a mapping";
    default:
      return "a value of another type";
  }
}

}  // namespace

Argument::Argument(Host& host, const Raw* value, std::string_view label)
    : host_(&host),
      opened_(value != nullptr ? host.open(value) : Opened{.type = Type::integer}),
      label_(label) {}

std::int64_t Argument::integer(std::int64_t least, std::int64_t most) const {
  if (!is(Type::integer) || opened_.integer < least || opened_.integer > most)
    refuse(fmt::format("an int from {} to {}", least, most));
  return opened_.integer;
}

double Argument::number() const {
  return is(Type::integer) ? static_cast<double>(opened_.integer) : as(Type::real, "a number").real;
}

std::vector<Argument> Argument::array(std::string_view item_label) const {
  std::vector<Argument> items;
  items.reserve(opened_.items.size());
  for (const Raw* item : as(Type::array, "an array").items)
    items.emplace_back(*host_, item, item_label);
  return items;
}

std::vector<std::pair<Argument, Argument>> Argument::mapping(std::string_view key_label,
                                                             std::string_view value_label) const {
  const std::vector<const Raw*>& items = as(Type::mapping, "a mapping").items;
  std::vector<std::pair<Argument, Argument>> pairs;
  for (std::size_t at = 0; at + 1 < items.size(); at += 2)
    pairs.emplace_back(Argument(*host_, items[at], key_label),
                       Argument(*host_, items[at + 1], value_label));
  return pairs;
}

std::vector<std::pair<std::string_view, Argument>> Argument::options(
    std::initializer_list<std::string_view> keys) const {
  std::vector<std::pair<std::string_view, Argument>> options;
  if (is_zero()) return options;
  for (auto& [key, value] : mapping("a key", "")) {
    const auto* known = std::ranges::find(keys, key.string());
    if (known == keys.end()) key.refuse(fmt::format("one of \"{}\"", fmt::join(keys, "\", \"")));
    value.label_ = *known;
    options.emplace_back(*known, std::move(value));
  }
  return options;
}

std::pair<Argument, Argument> Argument::pair() const {
  if (!is(Type::array) || opened_.items.size() != 2) refuse("({ x, y })");
  return {Argument(*host_, opened_.items[0], "x"), Argument(*host_, opened_.items[1], "y")};
}

Argument Argument::called(std::string_view label) const {
  Argument same = *this;
  same.label_ = label;
  return same;
}

void Argument::refuse(std::string_view expected) const {
  throw Error("{} must be {}, not {}", label_, expected, described(opened_));
}

const Opened& Argument::as(Type type, std::string_view expected) const {
  if (!is(type)) refuse(expected);
  return opened_;
}

}  // namespace bsx::efuns
