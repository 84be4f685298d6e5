#include "driver/lpc/rights.h"

#include "driver/lpc/machine.h"

namespace mud::lpc {

std::optional<std::string> permitted_path(Machine& machine, std::string_view path, Object* asker,
                                          std::string_view purpose, Use use) {
  if (asker && asker->destructed) return std::nullopt;
  const char* question = use == Use::write ? "valid_write" : "valid_read";
  const Value answer = machine.ask_master(question, {path, asker, purpose}).value_or(1);
  if (!answer.is_true()) return std::nullopt;
  if (answer.is(Type::string)) path = answer.string();
  const std::string rooted = (path.starts_with('/') ? "" : "/") + std::string(path);
  // Other spellings of a path could get past a master that compares text.
  bool plain = !rooted.starts_with("//") && rooted.find("/./") == std::string::npos;
  // FluffOS keeps '#' for clones.
  if (const std::size_t mark = rooted.find('#'); mark < rooted.size() - 1) {
    plain &= rooted[mark + 1] >= '0' && rooted[mark + 1] <= '9';
  }
  if (!plain || !machine.mudlib.locate(rooted)) return std::nullopt;
  return rooted;
}

}  // namespace mud::lpc
