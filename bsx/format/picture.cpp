#include "bsx/format/picture.h"

#include <algorithm>

#include "bsx/format/error.h"

namespace bsx {

const Picture::States::value_type& Picture::shown(std::string_view wanted) const {
  return entry_for_state(states, wanted);
}

void check_state_name(std::string_view state) {
  if (state.empty()) throw Error("the state's name is empty");
  if (state.size() > max_state_name_bytes)
    throw Error("the state's name has {} bytes, but the limit is {}", state.size(),
                max_state_name_bytes);
  if (std::ranges::any_of(state, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }))
    throw Error("the state's name holds a control character");
}

void check_frames(const std::vector<Frame>& frames) {
  if (frames.empty()) throw Error("a state needs at least one frame");
  if (frames.size() > max_frames)
    throw Error("{} frames, but the limit is {}", frames.size(), max_frames);
  for (std::size_t number = 1; number <= frames.size(); ++number) {
    const int ms = frames[number - 1].ms;
    if (ms < 0 || ms > max_frame_ms)
      throw Error("frame {} must last from 0 to {} ms", number, max_frame_ms);
    if (ms == 0 && number < frames.size())
      throw Error("frame {} lasts 0 ms, which makes it the last, but more follow", number);
  }
}

void check_picture(const Picture& picture) {
  if (picture.states.size() > max_states)
    throw Error("{} states, but the limit is {}", picture.states.size(), max_states);
  for (const auto& [name, state] : picture.states) {
    check_state_name(name);
    check_frames(state.frames);
  }
}

}  // namespace bsx
