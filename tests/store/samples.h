// Pictures for the tests of the store and of the command.
#pragma once

#include <gmock/gmock.h>

#include "bsx/store/store.h"

namespace bsx::test {

// A different graphic for each number below 65,536, of 18 hex digits.
inline Graphic numbered(int number) {
  const Point tip{static_cast<std::uint8_t>(number / 256), static_cast<std::uint8_t>(number)};
  const Polygon triangle{1, {{100, 127}, {150, 127}, tip}};
  return Graphic::encode({&triangle, 1});
}

inline std::vector<Frame> still(int number) { return {{numbered(number)}}; }

inline Record plain_record(int number) { return {{{{"default", {still(number)}}}}}; }

// Has something of everything.
inline Record gate_record() {
  const Cube post{{{0, 0, 0},
                   {8, 0, 0},
                   {8, 8, 0},
                   {0, 8, 0},
                   {0, 0, 40},
                   {8, 0, 40},
                   {8, 8, 40},
                   {-1, 8, 40}}};
  return {{{{"default", {still(1), {post, post}}},
            {"swinging open", {{{numbered(2), 100}, {numbered(3), 0}}, {post}}}},
           Box{{-1, 0, 0}, {8, 8, 40}}},
          {{"old guard", {"/obj/guard", Spot{4, 2}}}, {"rat", {"", Spot{0, 0}}}}};
}

inline auto refused(const std::string& cause) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
}

}  // namespace bsx::test
