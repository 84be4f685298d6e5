// The bytes under telnet. TLS and WebSocket are further transports, each over a TcpTransport.
#pragma once

#include <netinet/in.h>

#include <chrono>
#include <string>
#include <string_view>

namespace bsx::test {

class Transport {
 public:
  virtual ~Transport() = default;

  // What is sent after the other side has closed is lost.
  virtual void send(std::string_view bytes) = 0;
  // Appends what has come, waiting so long for the first byte. False once the other side closed.
  virtual bool receive(std::string& bytes, std::chrono::milliseconds wait) = 0;
};

sockaddr_in loopback_address(int port);

// Connects to 127.0.0.1, and to nowhere else.
class TcpTransport : public Transport {
 public:
  // A small `receive_buffer` lets a client that stops reading stall the server sooner.
  explicit TcpTransport(int port, int receive_buffer = 0);
  ~TcpTransport() override;
  TcpTransport(const TcpTransport&) = delete;
  TcpTransport& operator=(const TcpTransport&) = delete;

  void send(std::string_view bytes) override;
  bool receive(std::string& bytes, std::chrono::milliseconds wait) override;

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace bsx::test
