#include "driver/net/websocket.h"

#include <wslay/wslay.h>

#include "driver/limits.h"

namespace mud::net {
namespace {

WebSocket& socket_in(void* self) { return *static_cast<WebSocket*>(self); }

std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace

WebSocket::WebSocket(Loop& loop, int socket, std::function<void()> release,
                     std::string_view handshake)
    : Stream(loop, socket, std::move(release)) {
  wslay_event_callbacks callbacks{};
  callbacks.recv_callback = [](wslay_event_context* frames, std::uint8_t* into, std::size_t most,
                               int, void* self) -> ssize_t {
    std::string_view& unread = socket_in(self).unread_;
    if (unread.empty()) {
      wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
    const std::size_t count = unread.copy(reinterpret_cast<char*>(into), most);
    unread.remove_prefix(count);
    return static_cast<ssize_t>(count);
  };
  callbacks.send_callback = [](wslay_event_context*, const std::uint8_t* bytes, std::size_t size,
                               int, void* self) {
    socket_in(self).Stream::write(as_text(bytes, size));
    return static_cast<ssize_t>(size);
  };
  callbacks.on_msg_recv_callback = [](wslay_event_context*,
                                      const wslay_event_on_msg_recv_arg* message, void* self) {
    if (wslay_is_ctrl_frame(message->opcode)) return;
    socket_in(self).on_bytes(as_text(message->msg, message->msg_length));
  };
  wslay_event_context_server_init(&frames_, &callbacks, this);
  wslay_event_config_set_max_recv_msg_length(frames_, max_websocket_message_bytes);
  Stream::write(handshake);
}

WebSocket::~WebSocket() { wslay_event_context_free(frames_); }

void WebSocket::receive(std::string_view bytes) {
  unread_ = bytes;
  const bool broken = wslay_event_recv(frames_) != 0 || !wslay_event_want_read(frames_);
  // What wslay answers by itself: a pong, or a close.
  if (wslay_event_want_write(frames_)) flush();
  if (broken || unsent() > max_unsent_bytes) end();
}

void WebSocket::frame() {
  const wslay_event_msg message{
      WSLAY_BINARY_FRAME, reinterpret_cast<const std::uint8_t*>(message_.data()), message_.size()};
  if (!message_.empty()) wslay_event_queue_msg(frames_, &message);
  message_ = std::string();
  wslay_event_send(frames_);
}

void WebSocket::flush() {
  frame();
  Stream::flush();
}

void WebSocket::finish() {
  frame();
  wslay_event_queue_close(frames_, WSLAY_CODE_NORMAL_CLOSURE, nullptr, 0);
}

}  // namespace mud::net
