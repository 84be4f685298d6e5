// A Stream inside WebSocket messages: one binary message for each flush.
#pragma once

#include <string>

#include "driver/net/stream.h"

struct wslay_event_context;

namespace mud::net {

class WebSocket final : public Stream {
 public:
  // `handshake` is sent first, as it is.
  WebSocket(Loop& loop, int socket, std::function<void()> release, std::string_view handshake);
  ~WebSocket() override;

  void write(std::string_view bytes) override { message_ += bytes; }
  std::size_t unsent() const override { return Stream::unsent() + message_.size(); }
  void flush() override;
  void finish() override;

 private:
  void receive(std::string_view bytes) override;
  void frame();

  wslay_event_context* frames_ = nullptr;
  std::string message_;
  std::string_view unread_;
};

}  // namespace mud::net
