#include "tests/support/websocket_transport.h"

#include <fmt/core.h>
#include <wslay/wslay.h>

#include <algorithm>
#include <stdexcept>

#include "tests/support/wait.h"

namespace bsx::test {

struct WebSocketEvents {
  using Context = wslay_event_context;

  static WebSocketTransport& self(void* data) { return *static_cast<WebSocketTransport*>(data); }

  static ssize_t read(Context* context, uint8_t* into, size_t room, int, void* data) {
    const std::size_t size = self(data).framed_.copy(reinterpret_cast<char*>(into), room);
    self(data).framed_.erase(0, size);
    if (size > 0) return size;
    wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
    return -1;
  }

  static ssize_t write(Context*, const uint8_t* bytes, size_t size, int, void* data) {
    self(data).below_->send({reinterpret_cast<const char*>(bytes), size});
    return size;
  }

  static int mask(Context*, uint8_t* into, size_t size, void*) {
    std::fill_n(into, size, 0x5A);
    return 0;
  }

  static void take(Context*, const wslay_event_on_msg_recv_arg* message, void* data) {
    if (wslay_is_ctrl_frame(message->opcode)) return;
    self(data).unframed_.append(reinterpret_cast<const char*>(message->msg), message->msg_length);
  }
};

WebSocketTransport::WebSocketTransport(std::unique_ptr<Transport> below,
                                       std::string_view subprotocol)
    : below_(std::move(below)), sends_text_(subprotocol == "ascii") {
  shake_hands(subprotocol);
  const wslay_event_callbacks callbacks{.recv_callback = WebSocketEvents::read,
                                        .send_callback = WebSocketEvents::write,
                                        .genmask_callback = WebSocketEvents::mask,
                                        .on_msg_recv_callback = WebSocketEvents::take};
  wslay_event_context_client_init(&context_, &callbacks, this);
}

WebSocketTransport::~WebSocketTransport() { wslay_event_context_free(context_); }

void WebSocketTransport::shake_hands(std::string_view subprotocol) {
  below_->send(fmt::format(
      "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c2l4dGVlbiBieXRlcy4uLg==\r\n"
      "Sec-WebSocket-Protocol: {}\r\n\r\n",
      subprotocol));
  constexpr std::string_view end_of_headers = "\r\n\r\n";
  const auto answered = [&] { return framed_.find(end_of_headers) != framed_.npos; };
  eventually([&] { return !below_->receive(framed_, std::chrono::seconds(1)) || answered(); });
  if (!answered() || !framed_.starts_with("HTTP/1.1 101")) {
    throw std::runtime_error("no WebSocket; the server said: " + framed_);
  }
  framed_.erase(0, framed_.find(end_of_headers) + end_of_headers.size());
}

void WebSocketTransport::send(std::string_view bytes) {
  const uint8_t opcode = sends_text_ ? WSLAY_TEXT_FRAME : WSLAY_BINARY_FRAME;
  const wslay_event_msg message{opcode, reinterpret_cast<const uint8_t*>(bytes.data()),
                                bytes.size()};
  wslay_event_queue_msg(context_, &message);
  wslay_event_send(context_);
}

bool WebSocketTransport::receive(std::string& bytes, std::chrono::milliseconds wait) {
  // Frames may have come along with the handshake.
  const bool open = !framed_.empty() || below_->receive(framed_, wait);
  wslay_event_recv(context_);
  wslay_event_send(context_);
  bytes += unframed_;
  unframed_.clear();
  return open && wslay_event_want_read(context_) != 0;
}

}  // namespace bsx::test
