// One player's connection: what its client has said, what it shows, and what it is meant to show.
// All of it belongs to the connection and none to the player's object, so it survives exec().
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bsx/protocol/input_filter.h"
#include "bsx/stage/screen.h"
#include "efuns/game/gaze.h"

namespace bsx::efuns {

struct Audience;

class Connection final : private InputFilter::Listener {
 public:
  Connection(Link* link, World& world, Stage& stage)
      : gaze(world), link_(link), host_(world.turn.host), stage_(stage) {}

  // Null once it is closed.
  Link* link() const { return link_; }
  Object* player() const { return link_ != nullptr ? host_.player_of(link_) : nullptr; }
  void close() { link_ = nullptr; }

  // Until then its input is left alone.
  void request_version();
  bool is_requested() const { return is_requested_; }
  // Appends what is the player's own to `passed`. Says whether the client wants something.
  bool read(std::string_view bytes, std::string& passed);
  // Lets a '#' through that has waited too long for a keyword.
  bool holds_keys_since(Time time) const { return filter_.is_holding() && last_read_ <= time; }
  void release_keys();

  // Empty while graphics are off.
  const std::string& version() const { return version_; }
  bool shows_graphics() const { return link_ != nullptr && !version_.empty(); }
  // Says once for each run of #VER lines that the player is yet to be told.
  bool take_announcement() { return std::exchange(is_announcing_, false); }
  // Null before the first #VER. It stays when graphics are off, as the client still reads commands.
  const ClientKind* kind() const { return kind_; }
  std::size_t max_objects() const;
  // While it shows graphics.
  Screen& screen() { return *screen_; }

  Gaze gaze;

  // The director's notes.
  Audience* audience = nullptr;
  Time rested{};             // no merged frame goes before then
  Time next_change = never;  // when a frame that it shows ends
  Stamp served = 0;
  bool is_urgent = false, is_stalled = false;

 private:
  void on_version(std::string_view version) override;
  void on_request(Role role, std::string_view ident) override;
  bool is_familiar(std::string_view ident) const override;

  Link* link_;
  Host& host_;
  Stage& stage_;
  InputFilter filter_;
  Time last_read_{};
  std::string version_;
  const ClientKind* kind_ = nullptr;
  std::optional<Screen> screen_;
  bool is_requested_ = false, is_announcing_ = false;
};

using ConnectionPtr = std::shared_ptr<Connection>;

}  // namespace bsx::efuns
