#include "bsx/protocol/commands.h"

#include <algorithm>
#include <array>

namespace bsx::command {
namespace {

// Put together on the stack and appended once: a look is some twenty of these.
void append_command(std::string& out, const char (&word)[5], std::string_view ident,
                    std::string_view tail = ".") {
  std::array<char, 4 + max_ident_bytes + 5> bytes;
  char* end = std::copy_n(word, 4, bytes.data());
  end = std::copy_n(ident.data(), std::min(ident.size(), max_ident_bytes), end);
  for (const char byte : tail) *end++ = byte;
  out.append(bytes.data(), end - bytes.data());
}

}  // namespace

void define(std::string& out, Role role, std::string_view ident, const Graphic& graphic) {
  append_command(out, role == Role::scene ? "@DFS" : "@DFO", ident);
  out += graphic.hex();
}

void show_scene(std::string& out, std::string_view ident) { append_command(out, "@SCE", ident); }

void show_object(std::string& out, std::string_view ident, Spot spot) {
  const std::array<char, 5> tail{'.', '0', hex_digits[spot.x], '0', hex_digits[spot.y]};
  append_command(out, "@VIO", ident, {tail.data(), tail.size()});
}

void remove_object(std::string& out, std::string_view ident) { append_command(out, "@RMO", ident); }

}  // namespace bsx::command
