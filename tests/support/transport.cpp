#include "tests/support/transport.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace bsx::test {

sockaddr_in loopback_address(int port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

TcpTransport::TcpTransport(int port, int receive_buffer)
    : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const int on = 1;
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (receive_buffer > 0) {
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVBUF, &receive_buffer, sizeof receive_buffer);
    // The kernel sizes the server's buffer by the segment, and on loopback that is 64 KB.
    const int segment = 1024;
    setsockopt(descriptor_, IPPROTO_TCP, TCP_MAXSEG, &segment, sizeof segment);
  }
  const sockaddr_in address = loopback_address(port);
  if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    const int cause = errno;
    close(descriptor_);
    throw std::system_error(cause, std::generic_category(), "port " + std::to_string(port));
  }
}

TcpTransport::~TcpTransport() { close(descriptor_); }

void TcpTransport::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) return;
    bytes.remove_prefix(sent);
  }
}

bool TcpTransport::receive(std::string& bytes, std::chrono::milliseconds wait) {
  pollfd watched{.fd = descriptor_, .events = POLLIN};
  if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return true;
  std::array<char, 1 << 16> buffer;
  const ssize_t count = recv(descriptor_, buffer.data(), buffer.size(), 0);
  if (count > 0) bytes.append(buffer.data(), count);
  return count > 0;
}

}  // namespace bsx::test
