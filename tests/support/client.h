// A telnet client whose screen is a ClientModel. It reads only while a test waits or pumps, so a
// client that is left alone is a stalled one.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tests/support/client_model.h"
#include "tests/support/transport.h"
#include "tests/support/wait.h"

struct telnet_t;

namespace bsx::test {

struct ClientOptions {
  ClientKind kind = ClientKind::jta2;
  std::optional<std::string> version;  // in place of the kind's; "" for a client without BSX
  bool compress = false;               // agrees to MCCP
  std::shared_ptr<Meanings> meanings;
};

class Client {
 public:
  explicit Client(int port, const ClientOptions& options = {});
  explicit Client(std::unique_ptr<Transport> transport, const ClientOptions& options = {});
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  ClientModel& model() { return model_; }
  Transport& transport() { return *transport_; }

  // Sends a line.
  void type(std::string_view line);
  // Sends these bytes and no line end.
  void send(std::string_view bytes);

  // Reads what has come, and sends the model's replies. Returns whether anything had.
  bool pump(std::chrono::milliseconds wait = {});
  // Pumps until the condition holds. False if it never did.
  [[nodiscard]] bool wait_until(const std::function<bool()>& condition,
                                std::chrono::milliseconds limit = patience);
  // Waits for the painting, and returns the last one there was: compare that with the wanted one.
  [[nodiscard]] Painting wait_for(const Painting& wanted);
  // Waits until `text` shows after what the last call found, and returns all from there to its
  // end. Throws, with what showed instead, if it never does.
  std::string expect(std::string_view text);
  // Types the line, and expects the text.
  std::string ask(std::string_view line, std::string_view text);

  // Everything that came, after telnet decoding: the text and the commands.
  const std::string& stream() const { return stream_; }
  // Forgets the stream, and the model's text, requests and counts.
  void clear_record();

  bool closed() const { return closed_; }
  // Whether the server has offered to echo, as it does for a password.
  bool hides_input() const { return hides_input_; }
  bool compressed() const { return compressed_; }

 private:
  friend struct TelnetEvents;

  std::unique_ptr<Transport> transport_;
  ClientModel model_;
  telnet_t* telnet_;
  std::string stream_;
  std::size_t expected_up_to_ = 0;
  bool closed_ = false, hides_input_ = false, compressed_ = false;
};

}  // namespace bsx::test
