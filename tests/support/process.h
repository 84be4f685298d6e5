// A child process that never outlives the test: it is killed when its Process goes, and by the
// kernel when the test crashes. Its streams are files in memory, so it never waits for a reader.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/wait.h"

namespace bsx::test {

struct Launch {
  std::string directory;                 // the test's own if empty
  std::vector<std::string> environment;  // "KEY=value" adds to the test's own; "KEY" removes
  std::string input;
};

struct Finished {
  int status = 0;  // the exit code, or 128 and the signal
  std::string out, err;
};

class Process {
 public:
  // The program is looked up on PATH. One that cannot be started ends with 127.
  explicit Process(const std::vector<std::string>& command, const Launch& launch = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }
  bool running();
  void signal(int number);
  // Throws if it has not ended in time.
  Finished wait(std::chrono::milliseconds limit = 4 * patience);

  // All that it has written so far.
  std::string out() const;
  std::string err() const;

 private:
  int out_, err_;
  pid_t pid_;
  std::optional<int> status_;
};

// Runs a command to its end.
Finished run(const std::vector<std::string>& command, const Launch& launch = {});

}  // namespace bsx::test
