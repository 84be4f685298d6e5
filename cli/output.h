// What the command prints. Names, authors and paths come from users, so each goes through
// printable() or JSON's escapes, and none can act on the terminal.
#pragma once

#include <chrono>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace bsx::cli {

using Json = nlohmann::ordered_json;

// With \xNN for each byte of a control character, or of what is not UTF-8.
std::string printable(std::string_view text);

// A line on standard output, made printable.
void say(std::string_view line);
// A line on standard error, made printable, after "bsx: ".
void warn(std::string_view line);
void print_json(const Json& value);
// Throws Error where some of the output could not be written.
void flush_output();

// Prints a JSON array as its items come, so that one of any length takes little memory.
class JsonList {
 public:
  JsonList();
  ~JsonList();

  void add(Json item);
  void finish();

 private:
  void print_page();

  std::unique_ptr<Json> page_;
  bool has_begun_ = false;
};

// "1 picture", "2 pictures".
std::string counted(std::size_t count, std::string_view noun);

// A line on standard error that counts up, if that is a terminal and the work takes a while.
class Progress {
 public:
  Progress(std::string_view doing, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::size_t done);

 private:
  std::string_view doing_;
  std::size_t total_;
  std::chrono::steady_clock::time_point next_;
  bool shown_ = false;
};

}  // namespace bsx::cli
