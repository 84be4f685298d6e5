#include "tests/support/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

std::string path_of_descriptor(int descriptor) {
  return fmt::format("/proc/self/fd/{}", descriptor);
}

int memory_file(std::string_view bytes = {}) {
  const int descriptor = memfd_create("stream", MFD_CLOEXEC);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "memfd_create");
  write_file(path_of_descriptor(descriptor), bytes);
  fcntl(descriptor, F_SETFL, O_APPEND);
  return descriptor;
}

[[noreturn]] void become(std::vector<std::string> command, Launch launch) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0);
  for (std::string& entry : launch.environment) putenv(entry.data());
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (launch.directory.empty() || chdir(launch.directory.c_str()) == 0) {
    execvp(arguments[0], arguments.data());
  }
  perror(arguments[0]);
  _exit(127);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const Launch& launch)
    : out_(memory_file()), err_(memory_file()) {
  const int input = memory_file(launch.input);
  pid_ = fork();
  if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (pid_ == 0) {
    dup2(input, STDIN_FILENO);
    dup2(out_, STDOUT_FILENO);
    dup2(err_, STDERR_FILENO);
    become(command, launch);
  }
  setpgid(pid_, pid_);  // on both sides of the fork, so that the group exists whoever runs first
  close(input);
}

Process::~Process() {
  if (running()) {
    kill(-pid_, SIGKILL);  // its own children too
    waitpid(pid_, nullptr, 0);
  }
  close(out_);
  close(err_);
}

bool Process::running() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(pid_, number);
}

Finished Process::wait(std::chrono::milliseconds limit) {
  if (!eventually([&] { return !running(); }, limit)) {
    throw std::runtime_error(fmt::format("process {} did not end:\n{}{}", pid_, out(), err()));
  }
  return {*status_, out(), err()};
}

std::string Process::out() const { return read_file(path_of_descriptor(out_)); }
std::string Process::err() const { return read_file(path_of_descriptor(err_)); }

Finished run(const std::vector<std::string>& command, const Launch& launch) {
  return Process(command, launch).wait();
}

}  // namespace bsx::test
