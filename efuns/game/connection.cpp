#include "efuns/game/connection.h"

namespace bsx::efuns {

void Connection::request_version() {
  if (link_ == nullptr || !host_.can_guard(link_)) return;
  is_requested_ = true;
  host_.write(link_, command::request_version);
}

bool Connection::read(std::string_view bytes, std::string& passed) {
  filter_.feed(bytes, host_.reads_keys(link_), *this, passed);
  if (filter_.is_holding()) last_read_ = host_.now();
  return is_announcing_ || (shows_graphics() && screen_->has_requests());
}

// Where the driver reads lines it waits for the line's end anyway, so nothing is gained by it.
void Connection::release_keys() {
  if (link_ == nullptr || !host_.reads_keys(link_)) return;
  if (const std::string keys = filter_.release(); !keys.empty()) host_.release_input(link_, keys);
}

std::size_t Connection::max_objects() const {
  return shows_graphics() ? kind_->max_objects : max_objects_in_view;
}

void Connection::on_version(std::string_view version) {
  const ClientKind& kind = client_kind(version);
  is_announcing_ = true;
  if (!screen_) {
    screen_.emplace(stage_, kind);
    kind_ = &kind;
  } else if (version == version_) {
    screen_->start_over();
  } else if (!version.empty()) {
    screen_->start_over_as(kind);
    kind_ = &kind;
  }
  version_ = version;
  if (kind.escape == Escape::doubled && link_ != nullptr) host_.write(link_, command::escape_on);
}

void Connection::on_request(Role role, std::string_view ident) {
  if (shows_graphics()) screen_->request(role, ident);
}

bool Connection::is_familiar(std::string_view ident) const {
  return screen_ && screen_->is_familiar(ident);
}

}  // namespace bsx::efuns
