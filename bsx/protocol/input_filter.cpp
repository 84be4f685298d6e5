#include "bsx/protocol/input_filter.h"

#include <algorithm>
#include <array>
#include <utility>

namespace bsx {
namespace {

constexpr std::size_t keyword_bytes = 4;
constexpr std::array<std::string_view, 3> keywords{"#VER", "#RQS", "#RQO"};

bool is_line_end(char byte) { return byte == '\r' || byte == '\n'; }

bool may_start_message(std::string_view text) {
  if (text.size() > keyword_bytes && text.starts_with("#VER")) return text[keyword_bytes] == ' ';
  const std::string_view start = text.substr(0, keyword_bytes);
  return std::ranges::any_of(keywords, [&](auto keyword) { return keyword.starts_with(start); });
}

std::string_view without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

void InputFilter::feed(std::string_view bytes, bool reads_keys, Listener& listener,
                       std::string& passed) {
  for (std::size_t at = 0; at < bytes.size();) {
    const char byte = bytes[at];
    if (std::exchange(after_cr_, false) && (byte == '\n' || byte == '\0')) {
      ++at;
    } else if (is_holding()) {
      // A client writes a message at once, so what was held when one starts was typed.
      if (at == 0 && byte == '#' && doubtful_)
        pass(std::exchange(held_, {}), passed);
      else if (hold(byte, listener, passed))
        ++at;
    } else if (byte == '#' && (at == 0 || reads_keys || bytes[at - 1] != ' ')) {
      start_holding(bytes, at++, reads_keys);
    } else {
      const std::string_view plain = bytes.substr(at, bytes.find('#', at + 1) - at);
      pass(plain, passed);
      at += plain.size();
    }
  }
}

std::string InputFilter::release() {
  std::string passed;
  if (is_holding() && held_.size() < keyword_bytes) pass(std::exchange(held_, {}), passed);
  return passed;
}

void InputFilter::start_holding(std::string_view bytes, std::size_t at, bool reads_keys) {
  const bool opens_packet = at == 0 && bytes.size() > keyword_bytes;
  doubtful_ = !at_line_start_ && !reads_keys && !opens_packet;
  held_ = "#";
}

// False where the byte shows that what is held is the player's, and is itself still to be read.
bool InputFilter::hold(char byte, Listener& listener, std::string& passed) {
  if (is_line_end(byte)) {
    if (held_.size() >= keyword_bytes && deliver(listener)) {
      held_.clear();
      after_cr_ = byte == '\r';
      return true;
    }
  } else if (held_.size() == max_client_message_bytes) {
    if (!doubtful_) return true;
  } else {
    held_ += byte;
    if (may_start_message(held_)) return true;
    held_.pop_back();
  }
  pass(std::exchange(held_, {}), passed);
  return false;
}

bool InputFilter::deliver(Listener& listener) {
  std::string_view argument = without_spaces(std::string_view(held_).substr(keyword_bytes));
  if (held_.starts_with("#VER")) {
    if (doubtful_) return false;
    std::string version(argument);
    std::ranges::replace_if(
        version, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    listener.on_version(version);
    return true;
  }
  if (argument.ends_with('.')) argument.remove_suffix(1);
  if (doubtful_ && !listener.is_familiar(argument)) return false;
  listener.on_request(held_.starts_with("#RQS") ? Role::scene : Role::object, argument);
  return true;
}

void InputFilter::pass(std::string_view bytes, std::string& passed) {
  passed += bytes;
  at_line_start_ = is_line_end(bytes.back()) || bytes.back() == '\0';
}

}  // namespace bsx
