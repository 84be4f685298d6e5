// A user on a Stream: telnet in both directions, with a Filter between it and the game. Input only
// queues up here; the game runs from step(), so LPC never runs inside a parser's callback.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string_view>

#include "driver/lpc/user.h"
#include "driver/net/lines.h"
#include "driver/net/stream.h"

struct telnet_t;
union telnet_event_t;

namespace mud::net {

class Connection;

class Filter {
 public:
  virtual ~Filter() = default;
  virtual std::string_view on_input(Connection& connection, std::string_view bytes) = 0;
  virtual std::string_view on_text(Connection& connection, std::string_view text) = 0;
  virtual void on_close(Connection& connection) = 0;
};

class Connection final : public lpc::User {
 public:
  // `on_busy` is called when it comes to need step() and flush(), and not again before settle().
  Connection(lpc::Machine& machine, Filter& filter, std::unique_ptr<Stream> stream, int port,
             std::function<void(Connection&)> on_busy);
  ~Connection() override;

  void send(std::string_view text) override;
  // These two go past the filter.
  void write(std::string_view bytes);
  void add_input(std::string_view bytes);
  std::size_t unsent() const { return stream_->unsent(); }

  // Gives the game one thing that has happened. False if nothing has.
  bool step();
  // Writes the output. True if step() has more to do.
  bool settle();
  bool is_closed() const { return closed_; }

 private:
  void hide_input(bool hidden) override;
  void end_prompt() override;
  void hang_up() override;

  void on_telnet(const telnet_event_t& event);
  void on_window_size(std::string_view bytes);
  void become_busy();
  void lose();
  bool has_work() const;

  Filter& filter_;
  std::unique_ptr<Stream> stream_;
  std::function<void(Connection&)> on_busy_;
  telnet_t* telnet_;
  Lines lines_;
  std::deque<std::function<void()>> notices_;
  bool busy_ = false, paused_ = false, speaks_telnet_ = false;
  bool lost_ = false;        // the game is yet to be told, after the lines that came before
  bool overflowed_ = false;  // lost, and those lines are dropped
  bool closed_ = false;
};

}  // namespace mud::net
