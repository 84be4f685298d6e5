#include "driver/net/stream.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

namespace mud::net {
namespace {

bool would_block() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

Stream::Stream(Loop& loop, int socket, std::function<void()> release)
    : socket_(socket),
      release_(nullptr, [release = std::move(release)](void*) { release(); }),
      output_(evbuffer_new()),
      readable_(loop, socket, EV_READ | EV_PERSIST, [this] { read_some(); }),
      writable_(loop, socket, EV_WRITE, [this] {
        blocked_ = false;
        flush();
      }) {
  const int on = 1;
  setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
}

Stream::~Stream() { evbuffer_free(output_); }

void Stream::write(std::string_view bytes) { evbuffer_add(output_, bytes.data(), bytes.size()); }

std::size_t Stream::unsent() const { return evbuffer_get_length(output_); }

void Stream::flush() {
  if (blocked_ || evbuffer_get_length(output_) == 0) return;
  if (evbuffer_write(output_, socket_) < 0 && !would_block()) {
    evbuffer_drain(output_, evbuffer_get_length(output_));
    return end();
  }
  blocked_ = evbuffer_get_length(output_) > 0;
  if (blocked_) writable_.add();
}

void Stream::end() {
  read(false);
  on_end();
}

void Stream::read_some() {
  std::array<char, 8192> buffer;
  const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
  if (count > 0) return receive({buffer.data(), static_cast<std::size_t>(count)});
  if (count == 0 || !would_block()) end();
}

}  // namespace mud::net
