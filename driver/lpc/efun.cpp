#include "driver/lpc/efun.h"

#include "driver/lpc/error.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

Declared declared_as(std::string_view text) {
  const auto base = base_named(trimmed(text, " *?"));
  if (!base) fail("'{}' is not a type.", text);
  return {*base, text.find('*') != std::string_view::npos};
}

Efun::Parameter parameter_of(std::string_view text) {
  Efun::Parameter parameter;
  for (const std::string_view choice : split(text, "|")) {
    parameter.choices.push_back(declared_as(choice));
    for (unsigned type = 0; type <= static_cast<unsigned>(Type::function); ++type) {
      if (is_of(static_cast<Type>(type), parameter.choices.back())) parameter.types |= 1U << type;
    }
  }
  return parameter;
}

[[noreturn]] void fail_argument(const Efun& efun, std::size_t index, const Value& got) {
  std::string expected;
  for (const Declared choice : efun.parameters[index].choices) {
    expected += (expected.empty() ? "" : " or ") + (choice.array ? "array" : name_of(choice));
  }
  fail("Bad argument {} to {}()\nExpected: {} Got: {}.", index + 1, efun.name, expected,
       got.is(Type::integer) ? std::to_string(got.integer()) : std::string(name_of(got.type())));
}

}  // namespace

void Efun::check_count(std::size_t count) const {
  if (count < required) fail("Too few arguments to '{}'.", name);
  if (count > parameters.size() && !open_ended) fail("Too many arguments to '{}'.", name);
}

Value Efun::call(Machine& machine, Arguments arguments) const {
  check_count(arguments.size());
  for (std::size_t i = 0; i < arguments.size() && i < parameters.size(); ++i) {
    const unsigned bit = 1U << static_cast<unsigned>(arguments[i].type());
    if ((parameters[i].types & bit) == 0) fail_argument(*this, i, arguments[i]);
  }
  return body(machine, arguments);
}

Efuns::Efuns() {
  for (auto* add_group :
       {add_value_efuns, add_string_efuns, add_collection_efuns, add_object_efuns, add_place_efuns,
        add_user_efuns, add_time_efuns, add_file_efuns, add_control_efuns}) {
    add_group(*this);
  }
}

Efun& Efuns::add(std::string_view declaration, Efun::Body body) {
  const std::string_view head = declaration.substr(0, declaration.find('('));
  const std::size_t name = head.find_last_of(" *") + 1;
  Efun efun{.name = std::string(head.substr(name)),
            .returns = declared_as(head.substr(0, name)),
            .body = std::move(body)};
  for (const std::string_view text : split(trimmed(declaration.substr(head.size()), "()"), ", ")) {
    if (text == "...") {
      efun.open_ended = true;
    } else if (!text.empty()) {
      efun.parameters.push_back(parameter_of(text));
      if (!text.ends_with('?')) ++efun.required;
    }
  }
  const auto [place, is_new] = by_name_.emplace(efun.name, efun);
  if (!is_new) fail("There are two efuns named {}.", efun.name);
  return place->second;
}

const Efun* Efuns::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &found->second;
}

}  // namespace mud::lpc
