#include "tests/fluffos/tls_transport.h"

#include <openssl/ssl.h>

#include <array>
#include <stdexcept>

#include "tests/support/wait.h"

namespace bsx::test {

TlsTransport::TlsTransport(std::unique_ptr<Transport> below)
    : below_(std::move(below)), tls_(nullptr, SSL_free) {
  static SSL_CTX* const context = SSL_CTX_new(TLS_client_method());
  tls_.reset(SSL_new(context));
  SSL_set_bio(tls_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  eventually([&] {
    const bool done = SSL_connect(tls_.get()) == 1;
    send_records();
    return done || !receive_records(std::chrono::seconds(1));
  });
  if (!SSL_is_init_finished(tls_.get())) throw std::runtime_error("the TLS handshake failed");
}

void TlsTransport::send(std::string_view bytes) {
  SSL_write(tls_.get(), bytes.data(), bytes.size());
  send_records();
}

bool TlsTransport::receive(std::string& bytes, std::chrono::milliseconds wait) {
  const bool open = receive_records(wait);
  std::array<char, 1 << 14> buffer;
  for (int size; (size = SSL_read(tls_.get(), buffer.data(), buffer.size())) > 0;) {
    bytes.append(buffer.data(), size);
  }
  return open;
}

void TlsTransport::send_records() {
  std::string records(BIO_ctrl_pending(SSL_get_wbio(tls_.get())), '\0');
  BIO_read(SSL_get_wbio(tls_.get()), records.data(), records.size());
  below_->send(records);
}

bool TlsTransport::receive_records(std::chrono::milliseconds wait) {
  std::string records;
  const bool open = below_->receive(records, wait);
  BIO_write(SSL_get_rbio(tls_.get()), records.data(), records.size());
  return open;
}

}  // namespace bsx::test
