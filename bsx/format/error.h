// The one kind of exception that the library throws. Its text is for the person who caused it.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace bsx {

class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace bsx
