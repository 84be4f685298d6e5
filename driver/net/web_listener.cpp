#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <fmt/core.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "driver/limits.h"
#include "driver/lpc/text.h"
#include "driver/net/listener.h"
#include "driver/net/websocket.h"

namespace mud::net {
namespace {

// Only these are given out, so that a stray source or database file in the folder is not.
const char* media_type_of(std::string_view path) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, const char*>>({
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".jpg", "image/jpeg"},
      {".gif", "image/gif"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  });
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return nullptr;
}

std::string_view header_of(evhttp_request* request, const char* name) {
  const char* value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
  return value ? value : "";
}

std::string path_of(evhttp_request* request) {
  const char* encoded = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
  std::size_t size = 0;
  const std::unique_ptr<char, decltype(&free)> decoded(
      evhttp_uridecode(encoded ? encoded : "/", 0, &size), free);
  return {decoded.get(), size};
}

// RFC 6455, section 4.2.2.
std::string accept_key(std::string_view key) {
  const std::string salted = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
  std::array<unsigned char, 32> text{};
  return {text.begin(), text.begin() + EVP_EncodeBlock(text.data(), digest.data(), digest.size())};
}

}  // namespace

WebListener::WebListener(Loop& loop, const std::string& address, int port, Accept accept,
                         std::optional<Folder> files)
    : Listener(loop, address, port, std::move(accept)),
      files_(std::move(files)),
      http_(evhttp_new(loop.base())) {
  evhttp_bind_listener(http_, std::exchange(socket_, nullptr));
  evhttp_set_allowed_methods(http_, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
  evhttp_set_max_headers_size(http_, max_http_header_bytes);
  evhttp_set_max_body_size(http_, 0);
  evhttp_set_timeout(http_, http_timeout_seconds);
  // Without a mark, a client that sends while it is being answered could fill the memory.
  const auto new_buffers = [](event_base* base, void*) {
    bufferevent* buffers = bufferevent_socket_new(base, -1, 0);
    bufferevent_setwatermark(buffers, EV_READ, 0, 4 * max_http_header_bytes);
    return buffers;
  };
  evhttp_set_bevcb(http_, new_buffers, nullptr);
  const auto on_request = [](evhttp_request* request, void* self) {
    auto& listener = *static_cast<WebListener*>(self);
    const bool upgrades = strcasecmp(header_of(request, "Upgrade").data(), "websocket") == 0;
    upgrades ? listener.upgrade(request) : listener.serve_file(request);
  };
  evhttp_set_gencb(http_, on_request, this);
}

WebListener::~WebListener() { evhttp_free(http_); }

// evhttp keeps the socket, and so its connection lives on, switched off, until the stream ends.
void WebListener::upgrade(evhttp_request* request) {
  const std::string_view key = header_of(request, "Sec-WebSocket-Key");
  const auto offered = lpc::split(header_of(request, "Sec-WebSocket-Protocol"), ",");
  const auto is_telnet = [](std::string_view name) { return lpc::trimmed(name) == "telnet"; };
  if (key.empty() || header_of(request, "Sec-WebSocket-Version") != "13" ||
      std::none_of(offered.begin(), offered.end(), is_telnet)) {
    return evhttp_send_error(request, HTTP_BADREQUEST,
                             "Use WebSocket 13 with the subprotocol telnet");
  }
  const std::string handshake = fmt::format(
      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Accept: {}\r\nSec-WebSocket-Protocol: telnet\r\n\r\n",
      accept_key(key));
  evhttp_connection* connection = evhttp_request_get_connection(request);
  bufferevent* buffers = evhttp_connection_get_bufferevent(connection);
  bufferevent_setcb(buffers, nullptr, nullptr, nullptr, nullptr);
  bufferevent_disable(buffers, EV_READ | EV_WRITE);
  accept_(std::make_unique<WebSocket>(
      loop_, bufferevent_getfd(buffers), [connection] { evhttp_connection_free(connection); },
      handshake));
}

void WebListener::serve_file(evhttp_request* request) const {
  std::string path = path_of(request);
  if (path.empty() || path.ends_with('/')) path += "index.html";
  const char* type = media_type_of(path);
  const auto bytes = files_ && type ? files_->read(path, max_http_file_bytes + 1) : std::nullopt;
  if (!bytes) return evhttp_send_error(request, HTTP_NOTFOUND, nullptr);
  if (bytes->size() > max_http_file_bytes)
    return evhttp_send_error(request, HTTP_INTERNAL, "File too large");
  evkeyvalq* headers = evhttp_request_get_output_headers(request);
  evhttp_add_header(headers, "Content-Type", type);
  evhttp_add_header(headers, "Content-Length", std::to_string(bytes->size()).c_str());
  evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
  evhttp_add_header(headers, "Cache-Control", "no-cache");
  if (evhttp_request_get_command(request) == EVHTTP_REQ_GET) {
    evbuffer_add(evhttp_request_get_output_buffer(request), bytes->data(), bytes->size());
  }
  evhttp_send_reply(request, HTTP_OK, "OK", nullptr);
}

}  // namespace mud::net
