// One function for each parser that reads outside input. libFuzzer and the test that replays
// corpus/ call the same ones. Each takes any bytes, and throws Broken where a promise does not
// hold.
#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

namespace bsx::fuzz {

struct Broken : std::logic_error {
  using std::logic_error::logic_error;
};

inline void require(bool holds, const char* promise) {
  if (!holds) throw Broken(promise);
}

// Each gives whether the input had an effect: it was accepted, or changed on its way through.
bool lpc(std::string_view bytes);
bool restore(std::string_view bytes);
bool config(std::string_view bytes);
bool graphic(std::string_view bytes);
bool picture_file(std::string_view bytes);
bool map_object(std::string_view bytes);
bool input(std::string_view bytes);
bool guard(std::string_view bytes);

struct Target {
  std::string_view name;  // also of its folder in corpus/
  bool (*run)(std::string_view bytes);
};

inline constexpr auto targets = std::to_array<Target>({
    {"lpc", lpc},
    {"restore", restore},
    {"config", config},
    {"graphic", graphic},
    {"picture_file", picture_file},
    {"map_object", map_object},
    {"input", input},
    {"guard", guard},
});

}  // namespace bsx::fuzz
