#include "bsx/protocol/guard.h"

#include <algorithm>
#include <array>

namespace bsx {
namespace {

// Every command that some client acts on.
constexpr std::array<std::string_view, 16> command_words{"BOM", "DFO", "DFS", "EOM", "ESC", "LOF",
                                                         "LON", "PRO", "PUR", "RFS", "RMO", "RQV",
                                                         "SCE", "TMS", "TXT", "VIO"};

bool is_harmless_after_at(std::string_view following) {
  if (following.size() < 3) return false;
  std::array<char, 3> word{};
  for (std::size_t at = 0; at < word.size(); ++at) {
    const char byte = following[at];
    // A client may skip a control byte, which would bring the next one into the word.
    if (byte < ' ' || byte > '~' || byte == '@') return false;
    word[at] = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
  }
  return !std::ranges::binary_search(command_words, std::string_view(word.data(), word.size()));
}

std::string_view stand_in(Escape escape, std::string_view following) {
  if (escape == Escape::doubled) return "@@";
  return escape == Escape::where_needed && is_harmless_after_at(following) ? "@" : "(at)";
}

}  // namespace

std::string_view guarded(std::string_view text, Escape escape, std::string& scratch) {
  std::size_t at = text.find('@');
  if (at == text.npos) return text;
  scratch.clear();
  for (; at != text.npos; at = text.find('@')) {
    scratch.append(text, 0, at);
    text.remove_prefix(at + 1);
    scratch.append(stand_in(escape, text));
  }
  return scratch.append(text);
}

}  // namespace bsx
