// In both targets the first byte chooses how the rest is cut into pieces.
#include <algorithm>
#include <cctype>
#include <random>
#include <vector>

#include "bsx/protocol/guard.h"
#include "bsx/protocol/input_filter.h"
#include "tests/fuzz/targets.h"

namespace bsx::fuzz {
namespace {

using Pieces = std::vector<std::string_view>;

Pieces cut_up(std::string_view bytes, char seed) {
  std::minstd_rand lengths(static_cast<unsigned char>(seed));
  Pieces pieces;
  for (; !bytes.empty(); bytes.remove_prefix(pieces.back().size())) {
    pieces.push_back(bytes.substr(0, 1 + lengths() % 9));
  }
  return pieces;
}

struct Filtered final : InputFilter::Listener {
  explicit Filtered(const Pieces& pieces, bool reads_keys = false) {
    InputFilter filter;
    for (const std::string_view piece : pieces) filter.feed(piece, reads_keys, *this, passed);
    filter.feed("\n", reads_keys, *this, passed);
    require(!filter.is_holding(), "nothing is held past a line end");
  }

  void on_version(std::string_view version) override {
    const auto printable = [](char byte) { return byte >= ' ' && byte <= '~'; };
    require(std::all_of(version.begin(), version.end(), printable), "a version is printable");
    messages.push_back("V" + std::string(version));
  }
  void on_request(Role role, std::string_view ident) override {
    require(ident.size() <= max_client_message_bytes, "a request is short");
    messages.push_back((role == Role::scene ? "S" : "O") + std::string(ident));
  }
  bool is_familiar(std::string_view ident) const override { return ident.starts_with('/'); }

  std::string passed;
  std::vector<std::string> messages;
};

bool is_subsequence(std::string_view part, std::string_view whole) {
  for (const char byte : whole) {
    if (part.starts_with(byte)) part.remove_prefix(1);
  }
  return part.empty();
}

// Behind half-typed text, the filter takes the start of a packet as a hint, on purpose.
bool has_mark_within_a_line(std::string_view bytes) {
  return std::adjacent_find(bytes.begin(), bytes.end(), [](char before, char byte) {
           return byte == '#' && before != '\r' && before != '\n';
         }) != bytes.end();
}

bool has_command(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte < ' '; });  // some clients skip these
  for (char& byte : text) byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
  for (const char* command :
       {"@DFS", "@DFO", "@SCE", "@VIO", "@RMO", "@RFS", "@RQV", "@TMS", "@PUR", "@ESC"}) {
    if (text.find(command) != std::string::npos) return true;
  }
  return false;
}

std::string guarded_in(const Pieces& pieces, Escape escape) {
  std::string sent, scratch;
  for (const std::string_view piece : pieces) sent += guarded(piece, escape, scratch);
  return sent;
}

std::string with_each(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  while (!text.empty()) {
    const bool found = text.starts_with(from);
    result += found ? to : text.substr(0, 1);
    text.remove_prefix(found ? from.size() : 1);
  }
  return result;
}

}  // namespace

bool input(std::string_view bytes) {
  if (bytes.size() < 2) return false;
  const Pieces pieces = cut_up(bytes.substr(1), bytes[0]);
  bytes.remove_prefix(1);
  const Filtered whole({bytes}), cut(pieces), whole_keys({bytes}, true), cut_keys(pieces, true);
  const std::string all = std::string(bytes) + "\n";
  for (const Filtered* each : {&whole, &cut, &whole_keys, &cut_keys}) {
    require(is_subsequence(each->passed, all), "no input is made up or reordered");
    require(!each->messages.empty() || each->passed == all, "only messages are taken out");
  }
  require(whole_keys.passed == cut_keys.passed && whole_keys.messages == cut_keys.messages,
          "cuts do not matter where single keys are read");
  require(has_mark_within_a_line(bytes) ||
              (whole.passed == cut.passed && whole.messages == cut.messages),
          "cuts do not matter to whole lines");
  return !whole.messages.empty();
}

bool guard(std::string_view bytes) {
  if (bytes.empty()) return false;
  const std::string_view text = bytes.substr(1);
  for (const Pieces& pieces : {Pieces{text}, cut_up(text, bytes[0])}) {
    const std::string sparing = guarded_in(pieces, Escape::where_needed);
    const std::string spelled = with_each(text, "@", "(at)");
    require(!has_command(sparing), "no text becomes a command");
    require(with_each(sparing, "@", "(at)") == spelled, "only '@' changes");
    require(guarded_in(pieces, Escape::always) == spelled, "every '@' is spelled out");
    require(with_each(guarded_in(pieces, Escape::doubled), "@@", "@") == text, "doubling is exact");
  }
  return guarded_in({text}, Escape::where_needed) != text;
}

}  // namespace bsx::fuzz
