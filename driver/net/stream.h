// The bytes under telnet: a socket, or a WebSocket on one. Output gathers until flush(), which
// writes it at once, so a busy connection costs one system call a turn and no change to the poll
// set.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "driver/net/event.h"

struct evbuffer;

namespace mud::net {

class Stream {
 public:
  // `release` closes the socket.
  Stream(Loop& loop, int socket, std::function<void()> release);
  virtual ~Stream();

  void read(bool wanted) { wanted ? readable_.add() : readable_.remove(); }
  virtual void write(std::string_view bytes);
  virtual std::size_t unsent() const;
  virtual void flush();
  // Queues what tells the peer that no more will come.
  virtual void finish() {}

  std::function<void(std::string_view)> on_bytes;
  std::function<void()> on_end;  // the peer has gone, or broke the protocol

 protected:
  virtual void receive(std::string_view bytes) { on_bytes(bytes); }
  void end();

 private:
  void read_some();

  int socket_;
  std::shared_ptr<void> release_;  // before the events, so that it runs after they are gone
  evbuffer* output_;
  Event readable_, writable_;
  bool blocked_ = false;
};

}  // namespace mud::net
