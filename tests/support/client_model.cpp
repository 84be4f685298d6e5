#include "tests/support/client_model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace bsx::test {
namespace {

constexpr std::array<std::string_view, 5> verbs_with_ident{"SCE", "VIO", "RMO", "DFS", "DFO"};
constexpr std::array<std::string_view, 11> bare_verbs{"RFS", "RQV", "TMS", "ESC", "PUR", "PRO",
                                                      "TXT", "BOM", "EOM", "LON", "LOF"};

bool begins_one_of(const auto& verbs, std::string_view letters) {
  return std::ranges::any_of(verbs, [&](auto verb) { return verb.starts_with(letters); });
}

Scan scan_after_ident(std::string_view verb, std::string_view bytes) {
  if (verb == "VIO") return scan_spot(bytes);
  if (verb.starts_with("DF")) return scan_graphic(bytes);
  return {Scan::Outcome::whole};
}

}  // namespace

ClientModel::ClientModel(ClientKind kind, std::shared_ptr<Meanings> meanings)
    : ClientDisplay(kind, std::move(meanings)), version_(traits_->version) {}

std::string ClientModel::feed(std::string_view bytes) {
  record_.counts.bytes += bytes.size();
  unread_ += bytes;
  std::string_view rest = unread_;
  while (!rest.empty() && !ended()) {
    const std::size_t taken = dropping_             ? read_dropped(rest)
                              : rest.front() == '@' ? read_at_sign(rest)
                                                    : read_text(rest);
    if (taken == 0) break;
    rest.remove_prefix(taken);
  }
  unread_.erase(0, unread_.size() - rest.size());
  return std::exchange(replies_, {});
}

std::size_t ClientModel::read_dropped(std::string_view bytes) {
  if (bytes.starts_with("@RFS")) {
    dropping_ = false;
    return read_at_sign(bytes);
  }
  return std::string_view("@RFS").starts_with(bytes) ? 0 : 1;
}

std::size_t ClientModel::read_text(std::string_view bytes) {
  const std::string_view text = bytes.substr(0, bytes.find('@'));
  if (text.find('\n') != text.npos) run_late_command();
  record_.text += text;
  return text.size();
}

std::size_t ClientModel::read_at_sign(std::string_view bytes) {
  run_late_command();
  if (escapes_ && bytes.starts_with("@@")) {
    record_.text += '@';
    return 2;
  }
  const std::string_view verb = bytes.substr(1, 3);
  const bool has_ident = begins_one_of(verbs_with_ident, verb);
  if (!has_ident && !begins_one_of(bare_verbs, verb)) return read_stray_at_sign(bytes);
  if (verb.size() < 3) return 0;
  if (has_ident) return read_command(bytes);
  accept({std::string(verb)});
  return 4;
}

std::size_t ClientModel::read_stray_at_sign(std::string_view bytes) {
  if (bytes.size() < 4 && (kind_ == ClientKind::dos || kind_ == ClientKind::jta2)) return 0;
  if (kind_ == ClientKind::dos) {
    fault(fmt::format("ate \"{}\" of the text", bytes.substr(0, 4)));
    return 4;
  }
  if (escapes_) fault("a lone @ in the text after @ESC");
  record_.text += '@';
  return 1;
}

std::size_t ClientModel::read_command(std::string_view bytes) {
  const std::string_view verb = bytes.substr(1, 3);
  const std::size_t end = bytes.find_first_of(traits_->runs_commands_late ? ".@\n" : ".", 4);
  const std::string_view ident = bytes.substr(4, end - 4);
  if (ident.size() > traits_->longest_ident) {
    fault(fmt::format("the ident {} is too long", ident), kind_ == ClientKind::jta2);
    return 4;
  }
  if (end == bytes.npos) return 0;
  if (bytes[end] != '.') {
    fault(fmt::format("@{}{} has no dot", verb, ident), true);
    return end;
  }
  const Scan scan = scan_after_ident(verb, bytes.substr(end + 1));
  if (scan.outcome == Scan::Outcome::cut_short) return 0;
  check_ident(ident);
  if (scan.outcome == Scan::Outcome::whole) {
    accept(
        {std::string(verb), std::string(ident), std::string(bytes.substr(end + 1, scan.length))});
  } else {
    fault(fmt::format("@{}{}. has {}", verb, ident, scan.cause));
    dropping_ = kind_ == ClientKind::jta2;
  }
  return end + 1 + scan.length;
}

// A request repeats the ident, so a line end in one makes the client type what follows it.
void ClientModel::check_ident(std::string_view ident) {
  if (!record_.idents.contains(ident)) record_.idents.emplace(ident);
  const auto unfit = [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '@'; };
  if (ident.empty() || std::ranges::any_of(ident, unfit)) {
    fault(fmt::format("\"{}\" is no ident", ident));
  }
}

void ClientModel::accept(Command command) {
  if (traits_->runs_commands_late && command.verb != "RFS") {
    late_ = std::move(command);
  } else {
    run(command);
  }
}

void ClientModel::run_late_command() {
  if (late_) run(*std::exchange(late_, std::nullopt));
}

void ClientModel::run(const Command& command) {
  const auto& [verb, ident, hex] = command;
  if (verb == "RQV") {
    if (!version_.empty()) replies_ += announcement();
    return;
  }
  if (verb == "ESC" && kind_ == ClientKind::browser) {
    escapes_ = true;
    return;
  }
  ++record_.counts.commands;
  if (verb == "VIO") return show_object(ident, hex_pair(hex, 0), hex_pair(hex, 2));
  if (verb == "RMO") return remove_object(ident);
  if (verb == "RFS") return refresh();
  if (verb == "SCE") return show_scene(ident);
  if (verb == "DFS") return define(Use::scene, ident, hex);
  if (verb == "DFO") return define(Use::object, ident, hex);
  if (verb == "TMS") {
    record_.ended = true;
  } else {
    fault(fmt::format("@{}, which is never to be sent", verb));
  }
}

}  // namespace bsx::test
