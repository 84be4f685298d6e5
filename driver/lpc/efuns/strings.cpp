// Efuns on strings.
#include <crypt.h>

#include <algorithm>

#include "driver/lpc/efuns/format.h"
#include "driver/lpc/machine.h"
#include "driver/lpc/text.h"

namespace mud::lpc {
namespace {

// As FluffOS's default has it: one separator at each end is dropped.
Value efun_explode(Machine&, Arguments args) {
  std::string_view text = args[0].string();
  const std::string& separator = args[1].string();
  Array pieces;
  if (separator.empty()) {
    check_array_size(args[0].characters());
    for (; !text.empty(); text.remove_prefix(pieces.back().string().size())) {
      pieces.emplace_back(text.substr(0, offset_of_character(text, 1)));
    }
    return Value(std::move(pieces));
  }
  std::size_t leading = 0, trailing = 0;
  for (; text.starts_with(separator); ++leading) text.remove_prefix(separator.size());
  for (; text.ends_with(separator); ++trailing) text.remove_suffix(separator.size());
  if (text.empty()) return Value(Array());
  pieces.resize(leading - (leading > 0), "");
  for (const std::string_view piece : split(text, separator)) pieces.emplace_back(piece);
  pieces.resize(pieces.size() + trailing - (trailing > 0), "");
  return Value(std::move(pieces));
}

Value fold(Machine& machine, Arguments args) {
  const Array& items = args[0].array();
  if (items.empty()) return optional(args, 2);
  auto next = items.begin();
  Value total = args.size() > 2 ? args[2] : *next++;
  for (; next != items.end(); ++next) total = machine.evaluate(args[1], {{total, *next}});
  return total;
}

Value efun_implode(Machine& machine, Arguments args) {
  if (args[1].is(Type::function)) return fold(machine, args);
  if (args.size() > 2) fail("Third argument to implode() is illegal with implode(array, string)");
  std::string text;
  std::string_view separator;
  for (const Value& item : args[0].array()) {
    if (!item.is(Type::string)) continue;
    check_string_size(text.append(separator).append(item.string()).size());
    separator = args[1].string();
  }
  return text;
}

// One number is the last occurrence to replace; two are the first and the last.
Value efun_replace_string(Machine&, Arguments args) {
  if (args.size() > 5) fail("Too many args to replace_string.");
  const std::string &from = args[1].string(), &to = args[2].string();
  const std::int64_t first = args.size() == 5 ? args[3].integer() : 0;
  const std::int64_t last = args.size() > 3 ? args.back().integer() : 0;
  if (from.empty()) return args[0];
  std::string text;
  std::int64_t count = 0;
  for (const std::string_view piece : split(args[0].string(), from)) {
    if (count > 0) text += count >= first && (last == 0 || count <= last) ? to : from;
    check_string_size(text.append(piece).size());
    ++count;
  }
  return text;
}

Value efun_strsrch(Machine&, Arguments args) {
  std::string text = args[0].string();
  std::string wanted =
      args[1].is(Type::string) ? args[1].string() : character_text(args[1].integer());
  const bool backwards = optional(args, 2).is_true();
  if (wanted.empty()) {
    if (args[1].integer() != 0) fail("Invalid codepoint to search.");
    return backwards || args[1].is_zero() ? args[0].characters() : 0;
  }
  if (backwards) {
    std::reverse(text.begin(), text.end());
    std::reverse(wanted.begin(), wanted.end());
  }
  const std::size_t found = search(text, wanted);
  if (found == std::string::npos) return -1;
  const std::size_t offset = backwards ? text.size() - found - wanted.size() : found;
  return count_characters(std::string_view(args[0].string()).substr(0, offset));
}

// Of the first `count` bytes. Only ASCII letters change, as on FluffOS.
Value recased(std::string text, char from, char to, std::size_t count = std::string::npos) {
  for (char& c : std::span(text).first(std::min(count, text.size()))) {
    if (c >= from && c < from + 26) c += to - from;
  }
  return text;
}

Value efun_trim(Machine&, Arguments args) {
  const bool chosen = args.size() > 1 && !args[1].string().empty();
  const std::string_view unwanted = chosen ? args[1].string() : white_space;
  std::string bytes;  // each once, so that the work stays linear
  for (const char c : unwanted) {
    if (bytes.find(c) == std::string::npos) bytes += c;
  }
  return mended(trimmed(args[0].string(), bytes));
}

Value efun_repeat_string(Machine&, Arguments args) {
  const std::string& piece = args[0].string();
  const std::size_t count =
      std::clamp<std::int64_t>(args[1].integer(), 0, maxima.string_length + 1);
  const std::size_t size = count * piece.size();
  check_string_size(size);
  std::string text = piece;
  while (text.size() < size) text += text;
  text.resize(size);
  return text;
}

Value efun_crypt(Machine&, Arguments args) {
  const std::string given = args[1].is(Type::string) ? args[1].string() : "";
  const bool known =
      given.starts_with("$1$") || given.starts_with("$5$") || given.starts_with("$6$");
  // The hash cannot be stopped once it runs, so its cost is not for LPC to choose.
  if (given.starts_with("$2") || given.find("rounds=") != std::string::npos) {
    fail("crypt(): bsxmud does not support a salt that sets its own cost.");
  }
  const bool usable = known || (given.size() >= 2 && !given.starts_with('$'));
  const char* salt = usable ? given.c_str() : crypt_gensalt("$6$", 0, nullptr, 0);
  const char* hash = salt ? crypt(args[0].string().c_str(), salt) : nullptr;
  if (!hash || *hash == '*') fail("Error in crypt(), check your salt");
  return hash;
}

}  // namespace

void add_string_efuns(Efuns& efuns) {
  efuns.add("string sprintf(string, ...)",
            [](Machine&, Arguments args) { return formatted(args[0].string(), args.subspan(1)); });
  efuns.add("string *explode(string, string)", efun_explode);
  efuns.add("mixed implode(mixed *, string|function, mixed?)", efun_implode);
  efuns.add("string replace_string(string, string, string, int?, int?, ...)", efun_replace_string);
  efuns.add("int strsrch(string, string|int, int?)", efun_strsrch);
  efuns.add("string lower_case(string)",
            [](Machine&, Arguments args) { return recased(args[0].string(), 'A', 'a'); });
  efuns.add("string upper_case(string)",
            [](Machine&, Arguments args) { return recased(args[0].string(), 'a', 'A'); });
  efuns.add("string capitalize(string)",
            [](Machine&, Arguments args) { return recased(args[0].string(), 'a', 'A', 1); });
  efuns.add("string trim(string, string?)", efun_trim);
  efuns.add("string repeat_string(string, int)", efun_repeat_string);
  efuns.add("string crypt(string, string|int)", efun_crypt);
}

}  // namespace mud::lpc
