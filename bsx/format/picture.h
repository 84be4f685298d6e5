// A picture is what a name holds: states, each a graphic or timed frames, and for a map object its
// extent in space.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bsx/format/graphic.h"

namespace bsx {

inline constexpr std::string_view default_state = "default";

// What stands for `state` in a map by state: that one, else "default", else the first by name.
// There must be an entry.
template <typename ByState>
const typename ByState::value_type& entry_for_state(const ByState& entries,
                                                    std::string_view state) {
  if (entries.size() == 1) return *entries.begin();
  auto found = entries.find(state);
  if (found == entries.end()) found = entries.find(default_state);
  return found == entries.end() ? *entries.begin() : *found;
}

struct Frame {
  Graphic graphic;
  int ms = 0;  // 0 stays for good
  bool operator==(const Frame&) const = default;
};

// In a map object's pixels: x east, y south, z up.
struct Corner {
  std::int32_t x = 0, y = 0, z = 0;
  bool operator==(const Corner&) const = default;
};

// It stands for the convex hull of its corners, in any order.
using Cube = std::array<Corner, 8>;

struct Box {
  Corner min, max;
  bool operator==(const Box&) const = default;
};

struct State {
  std::vector<Frame> frames;  // at least one
  std::vector<Cube> solids;
  bool operator==(const State&) const = default;
};

struct Picture {
  using States = std::map<std::string, State, std::less<>>;

  States states;
  std::optional<Box> bounds;  // of a map object: around every cube of every state
  bool operator==(const Picture&) const = default;

  // The state that shows when `wanted` is asked for. There must be a state.
  const States::value_type& shown(std::string_view wanted = default_state) const;
};

// What a room gives to whatever in it answers to an id.
struct Assignment {
  std::string use;  // a name, or empty
  std::optional<Spot> place;
  bool operator==(const Assignment&) const = default;
};

using Assignments = std::map<std::string, Assignment, std::less<>>;  // by id

// These throw Error with the cause.
void check_state_name(std::string_view state);
void check_frames(const std::vector<Frame>& frames);
void check_picture(const Picture& picture);

}  // namespace bsx
