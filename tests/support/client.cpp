#include "tests/support/client.h"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

// After <cstddef>, which it needs and does not include.
#include <libtelnet.h>

namespace bsx::test {

struct TelnetEvents {
  static void handle(telnet_t*, telnet_event_t* event, void* data) {
    Client& client = *static_cast<Client*>(data);
    switch (event->type) {
      case TELNET_EV_DATA:
        client.stream_.append(event->data.buffer, event->data.size);
        break;
      case TELNET_EV_SEND:
        client.transport_->send({event->data.buffer, event->data.size});
        break;
      case TELNET_EV_WILL:
      case TELNET_EV_WONT:
        if (event->neg.telopt == TELNET_TELOPT_ECHO) {
          client.hides_input_ = event->type == TELNET_EV_WILL;
        }
        break;
      case TELNET_EV_COMPRESS:
        client.compressed_ = event->compress.state != 0;
        break;
      case TELNET_EV_ERROR:
        client.closed_ = true;
        break;
      default:
        break;
    }
  }

  static const telnet_telopt_t* options(bool compress) {
    static constexpr std::array<telnet_telopt_t, 4> all{{
        {TELNET_TELOPT_COMPRESS2, TELNET_WONT, TELNET_DO},
        {TELNET_TELOPT_ECHO, TELNET_WONT, TELNET_DO},
        {TELNET_TELOPT_SGA, TELNET_WONT, TELNET_DO},
        {-1, 0, 0},
    }};
    return &all[compress ? 0 : 1];
  }
};

Client::Client(int port, const ClientOptions& options)
    : Client(std::make_unique<TcpTransport>(port), options) {}

Client::Client(std::unique_ptr<Transport> transport, const ClientOptions& options)
    : transport_(std::move(transport)),
      model_(options.kind, options.meanings),
      telnet_(telnet_init(TelnetEvents::options(options.compress), TelnetEvents::handle, 0, this)) {
  if (options.version) model_.claim(*options.version);
}

Client::~Client() { telnet_free(telnet_); }

void Client::type(std::string_view line) { send(std::string(line) + "\r\n"); }

void Client::send(std::string_view bytes) { telnet_send(telnet_, bytes.data(), bytes.size()); }

bool Client::pump(std::chrono::milliseconds wait) {
  if (closed_) return false;
  std::string bytes;
  closed_ = !transport_->receive(bytes, wait);
  const std::size_t known = stream_.size();
  telnet_recv(telnet_, bytes.data(), bytes.size());
  send(model_.feed(std::string_view(stream_).substr(known)));
  return !bytes.empty();
}

bool Client::wait_until(const std::function<bool()>& condition, std::chrono::milliseconds limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (closed_ || std::chrono::steady_clock::now() > deadline) return false;
    pump(std::chrono::milliseconds(10));
  }
  return true;
}

Painting Client::wait_for(const Painting& wanted) {
  const bool came = wait_until([&] { return model_.painting() == wanted; });
  return came ? wanted : model_.painting();
}

std::string Client::expect(std::string_view text) {
  const std::string& shown = model_.text();
  const std::size_t from = expected_up_to_;
  if (!wait_until([&] { return shown.find(text, from) != shown.npos; })) {
    throw std::runtime_error(fmt::format("\"{}\" did not come{}; there came:\n{}", text,
                                         closed_ ? " before the connection closed" : "",
                                         shown.substr(from, 4000)));
  }
  expected_up_to_ = shown.find(text, from) + text.size();
  return shown.substr(from, expected_up_to_ - from);
}

std::string Client::ask(std::string_view line, std::string_view text) {
  type(line);
  return expect(text);
}

void Client::clear_record() {
  stream_.clear();
  model_.clear_record();
  expected_up_to_ = 0;
}

}  // namespace bsx::test
