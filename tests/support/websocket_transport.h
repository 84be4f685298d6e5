// A WebSocket client, over any other transport.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tests/support/transport.h"

struct wslay_event_context;

namespace bsx::test {

class WebSocketTransport : public Transport {
 public:
  // Throws if the server does not switch protocols.
  explicit WebSocketTransport(std::unique_ptr<Transport> below,
                              std::string_view subprotocol = "telnet");
  ~WebSocketTransport() override;
  WebSocketTransport(const WebSocketTransport&) = delete;
  WebSocketTransport& operator=(const WebSocketTransport&) = delete;

  // As one message.
  void send(std::string_view bytes) override;
  bool receive(std::string& bytes, std::chrono::milliseconds wait) override;

 private:
  friend struct WebSocketEvents;

  void shake_hands(std::string_view subprotocol);

  std::unique_ptr<Transport> below_;
  bool sends_text_;
  std::string framed_, unframed_;
  wslay_event_context* context_ = nullptr;
};

}  // namespace bsx::test
