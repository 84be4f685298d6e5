#include "driver/net/connection.h"

// libtelnet.h uses size_t and does not include it.
#include <cstddef>

#include <libtelnet.h>

#include <array>

#include "driver/limits.h"
#include "driver/log.h"
#include "driver/lpc/error.h"
#include "driver/lpc/text.h"

namespace mud::net {
namespace {

constexpr std::array<telnet_telopt_t, 3> telnet_options = {{
    {TELNET_TELOPT_TTYPE, TELNET_WONT, TELNET_DO},
    {TELNET_TELOPT_NAWS, TELNET_WONT, TELNET_DO},
    {-1, 0, 0},
}};

}  // namespace

Connection::Connection(lpc::Machine& machine, Filter& filter, std::unique_ptr<Stream> stream,
                       int port, std::function<void(Connection&)> on_busy)
    : User(machine), filter_(filter), stream_(std::move(stream)), on_busy_(std::move(on_busy)) {
  const auto handler = [](telnet_t*, telnet_event_t* event, void* self) {
    static_cast<Connection*>(self)->on_telnet(*event);
  };
  telnet_ = telnet_init(telnet_options.data(), handler, 0, this);
  stream_->on_bytes = [this](std::string_view bytes) {
    if (!lost_ && !closed_) telnet_recv(telnet_, bytes.data(), bytes.size());
  };
  stream_->on_end = [this] { lose(); };
  stream_->read(true);
  notices_.emplace_back([this, port] { log_on(port); });
  telnet_negotiate(telnet_, TELNET_DO, TELNET_TELOPT_TTYPE);
  telnet_negotiate(telnet_, TELNET_DO, TELNET_TELOPT_NAWS);
}

Connection::~Connection() {
  filter_.on_close(*this);
  telnet_free(telnet_);
}

void Connection::become_busy() {
  if (!std::exchange(busy_, true)) on_busy_(*this);
}

void Connection::lose() {
  lost_ = true;
  become_busy();
}

void Connection::on_telnet(const telnet_event_t& event) {
  if (event.type == TELNET_EV_DATA) {
    return add_input(filter_.on_input(*this, {event.data.buffer, event.data.size}));
  }
  become_busy();
  if (event.type == TELNET_EV_SEND) {
    if (unsent() + event.data.size <= max_unsent_bytes && !overflowed_) {
      return stream_->write({event.data.buffer, event.data.size});
    }
    if (!std::exchange(overflowed_, true)) log("A connection was closed: too much unsent output.");
    return lose();
  }
  speaks_telnet_ = true;
  if (event.type == TELNET_EV_WILL && event.neg.telopt == TELNET_TELOPT_TTYPE) {
    telnet_ttype_send(telnet_);
  } else if (event.type == TELNET_EV_TTYPE && event.ttype.cmd == TELNET_TTYPE_IS) {
    notices_.emplace_back(
        [this, name = lpc::mended(event.ttype.name)] { take_terminal_type(name); });
  } else if (event.type == TELNET_EV_SUBNEGOTIATION && event.sub.telopt == TELNET_TELOPT_NAWS) {
    on_window_size({event.sub.buffer, event.sub.size});
  } else if (event.type == TELNET_EV_COMPRESS || event.type == TELNET_EV_ERROR) {
    // libtelnet would inflate what a client compresses, though that was never offered.
    overflowed_ = true;
    lose();
  }
}

void Connection::on_window_size(std::string_view bytes) {
  if (bytes.size() < 4) return;
  const auto number = [&](std::size_t at) {
    return static_cast<unsigned char>(bytes[at]) * 256 + static_cast<unsigned char>(bytes[at + 1]);
  };
  notices_.emplace_back(
      [this, width = number(0), height = number(2)] { take_window_size(width, height); });
}

void Connection::add_input(std::string_view bytes) {
  if (lost_ || closed_) return;
  lines_.add(bytes);
  if (lines_.has_line()) become_busy();
}

void Connection::write(std::string_view bytes) {
  if (!closed_) telnet_send(telnet_, bytes.data(), bytes.size());
}

void Connection::send(std::string_view text) {
  if (closed_) return;
  using namespace std::string_view_literals;
  write(lpc::replaced(lpc::replaced(filter_.on_text(*this, text), "\r", "\r\0"sv), "\n", "\r\n"));
}

void Connection::hide_input(bool hidden) {
  if (!closed_) telnet_negotiate(telnet_, hidden ? TELNET_WILL : TELNET_WONT, TELNET_TELOPT_ECHO);
}

void Connection::end_prompt() {
  if (speaks_telnet_ && !closed_) telnet_iac(telnet_, TELNET_GA);
}

void Connection::hang_up() {
  if (std::exchange(closed_, true)) return;
  stream_->finish();
  become_busy();
}

bool Connection::has_work() const {
  return !closed_ && (lost_ || !notices_.empty() || lines_.has_line());
}

bool Connection::step() {
  if (!has_work()) return false;
  if (!notices_.empty()) {
    const auto notice = std::move(notices_.front());
    notices_.pop_front();
    notice();
  } else if (lines_.has_line() && !overflowed_) {
    const Lines::Line line = lines_.take();
    if (line.too_long) send(fmt::format("A line of over {} bytes was dropped.\n", max_line_bytes));
    if (!line.too_long) take_line(line.text);
  } else {
    lose_link();
  }
  return true;
}

bool Connection::settle() {
  stream_->flush();
  busy_ = has_work();
  // While input waits, no more is read, so a flood stays in the sender's own buffers.
  if (busy_ != paused_ && !lost_) stream_->read(!(paused_ = busy_));
  return busy_;
}

}  // namespace mud::net
