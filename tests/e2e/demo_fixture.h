// The demo world on a real driver, and players in it. Every test starts with a fresh world in which
// Ann, the first account, is the admin.
#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <string_view>

#include "tests/support/driver_test.h"

namespace bsx::test {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// Scenes that cover the canvas, so that they travel unchanged, and two small figures.
inline constexpr const char* blue_scene = "010401000000FFFFFFFF00";
inline constexpr const char* pink_scene = "010405000000FFFFFFFF00";
inline constexpr const char* green_figure = "01030A757F897F7FB0";
inline constexpr const char* yellow_figure = "01030E757F897F7FB0";

inline constexpr const char* demo_password = "sesame seed";

// A client that does not answer @RQV.
inline ClientOptions plain_telnet() {
  ClientOptions options;
  options.version = "";
  return options;
}

class Visitor : public Client {
 public:
  // Logs in, and makes the account if it is new.
  Visitor(Server& server, std::string_view name, const ClientOptions& options = {});
  // Fails the test if the real client would have broken.
  ~Visitor();
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;

  // What came between the password and the first prompt.
  const std::string& greeting() const { return greeting_; }
  // Types a command, and gives all up to the next prompt, with spaces for line ends.
  std::string does(std::string_view command);

  // Where the picture of that name stands now, if it is shown.
  std::optional<Figure> figure(std::string_view ident);
  // Each waits until it is so, and is false if it never was.
  bool sees_scene(std::string_view graphic);
  bool sees_room(std::string_view ident);
  bool sees(std::string_view ident);
  bool sees(const Figure& figure);
  bool sees_graphic(std::string_view graphic);
  bool stops_seeing(std::string_view ident);

 private:
  Visitor(Server& server, std::string_view name, const ClientOptions& options,
          const std::shared_ptr<Meanings>& meanings);

  std::string greeting_;
  std::shared_ptr<Meanings> meanings_;
};

class DemoTest : public DriverTest {
 protected:
  void SetUp() override;
  // Fails the test if any LPC failed to compile or run, unless allow_lpc_errors() was called.
  void TearDown() override;

  Server& server() { return *server_; }
  Visitor& ann() { return *ann_; }
  // Makes a builder of him, and sends him to his workshop, /home/bob/workshop.
  Visitor& bob_the_builder();
  // As after kill -9. Those who were in log in again.
  void reboot();
  void allow_lpc_errors() { errors_allowed_ = true; }
  // The graphic that the store holds, by way of the bsx command.
  std::string stored(const std::string& name, const std::string& state = "default");

 private:
  std::optional<Server> server_;
  std::optional<Visitor> ann_, bob_;
  bool errors_allowed_ = false;
};

}  // namespace bsx::test
