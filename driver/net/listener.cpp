#include "driver/net/listener.h"

#include <event2/event.h>
#include <event2/listener.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cstring>
#include <stdexcept>

namespace mud::net {
namespace {

// With no descriptor left, accept() fails at once, again and again. A rest spares the processor.
void rest_after_error(evconnlistener* socket, void*) {
  const timeval rest{0, 200'000};
  const auto resume = [](evutil_socket_t, short, void* resting) {
    evconnlistener_enable(static_cast<evconnlistener*>(resting));
  };
  evconnlistener_disable(socket);
  event_base_once(evconnlistener_get_base(socket), -1, EV_TIMEOUT, resume, socket, &rest);
}

}  // namespace

Listener::Listener(Loop& loop, const std::string& address, int port, Accept accept)
    : loop_(loop), accept_(std::move(accept)) {
  const bool is_ipv6 = address.find(':') != std::string::npos;
  const std::string place = fmt::format("{}:{}", is_ipv6 ? "[" + address + "]" : address, port);
  sockaddr_storage parsed{};
  auto* where = reinterpret_cast<sockaddr*>(&parsed);
  int size = sizeof parsed;
  if (evutil_parse_sockaddr_port(place.c_str(), where, &size) != 0) {
    throw std::runtime_error(fmt::format("mud ip: '{}' is not an address", address));
  }
  const auto on_socket = [](evconnlistener*, evutil_socket_t socket, sockaddr*, int, void* self) {
    auto& listener = *static_cast<Listener*>(self);
    listener.accept_(std::make_unique<Stream>(listener.loop_, socket, [socket] { close(socket); }));
  };
  socket_ = evconnlistener_new_bind(
      loop.base(), on_socket, this,
      LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE, SOMAXCONN, where, size);
  if (!socket_) {
    throw std::runtime_error(fmt::format("cannot listen on {}: {}", place, std::strerror(errno)));
  }
  evconnlistener_set_error_cb(socket_, rest_after_error);
}

Listener::~Listener() {
  if (socket_) evconnlistener_free(socket_);
}

}  // namespace mud::net
