// A TLS client that trusts any certificate, for a server that the test itself has started.
#pragma once

#include <memory>

#include "tests/support/transport.h"

struct ssl_st;

namespace bsx::test {

class TlsTransport : public Transport {
 public:
  // Throws if the handshake fails.
  explicit TlsTransport(std::unique_ptr<Transport> below);

  void send(std::string_view bytes) override;
  bool receive(std::string& bytes, std::chrono::milliseconds wait) override;

 private:
  void send_records();
  bool receive_records(std::chrono::milliseconds wait);

  std::unique_ptr<Transport> below_;
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> tls_;
};

}  // namespace bsx::test
