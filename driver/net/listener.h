// The listening ports. Each hands its new connections on as Streams.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "driver/folder.h"
#include "driver/net/stream.h"

struct evconnlistener;
struct evhttp;
struct evhttp_request;

namespace mud::net {

class Listener {
 public:
  using Accept = std::function<void(std::unique_ptr<Stream>)>;

  // Throws std::runtime_error if it cannot listen there.
  Listener(Loop& loop, const std::string& address, int port, Accept accept);
  virtual ~Listener();

 protected:
  Loop& loop_;
  Accept accept_;
  evconnlistener* socket_;
};

// Serves a folder's files, and takes WebSocket connections with the subprotocol `telnet`.
class WebListener final : public Listener {
 public:
  WebListener(Loop& loop, const std::string& address, int port, Accept accept,
              std::optional<Folder> files);
  ~WebListener() override;

 private:
  void upgrade(evhttp_request* request);
  void serve_file(evhttp_request* request) const;

  std::optional<Folder> files_;
  evhttp* http_;
};

}  // namespace mud::net
