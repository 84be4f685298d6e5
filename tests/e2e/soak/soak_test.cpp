// Clients come and go, stall and send noise while the world churns. Now and then one asks the game
// for its own account of the room, and must come to show just that. With BSX_LONG_TESTS=1 it runs
// for 20 minutes with 2,000 clients, which is long enough to see whether memory stays flat.
#include <fmt/format.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "tests/support/driver_test.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Visitor {
  std::unique_ptr<Client> client;
  int descriptor = -1;
  std::optional<Clock::time_point> stalled_until, checked_since;
  Clock::time_point asked;
};

// The last "[scene graphic x y ...]" in the text.
std::optional<Painting> account_in(const std::string& text) {
  const std::size_t end = text.rfind(']'), start = text.rfind('[', end);
  if (end == text.npos || start == text.npos) return std::nullopt;
  std::istringstream words(text.substr(start + 1, end - start - 1));
  std::string scene;
  words >> scene;
  std::vector<Figure> figures;
  for (Figure each; words >> each.graphic >> each.x >> each.y;) figures.push_back(each);
  return Painting::of(scene, figures);
}

class Soak : public DriverTest {
 protected:
  ~Soak() override { close(poller_); }

  void start(std::size_t clients);
  // One action of one visitor every 10 ms, which leaves the machine mostly idle.
  void run_for(Clock::duration time);
  void check_everyone();
  long server_kilobytes();

  Server server{GetParam()};
  std::size_t connections = 0, checks = 0, stalls = 0;

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  void listen_to(Visitor& visitor, int operation);
  void arrive(Visitor& visitor);
  void act(Visitor& visitor);
  void send_noise(Client& client);
  void judge_conduct(Client& client);
  void attend(Visitor& visitor);
  void pump();

  std::mt19937 random_{1992};
  std::shared_ptr<Meanings> meanings_ = std::make_shared<Meanings>();
  std::vector<Visitor> visitors_;
  std::vector<Visitor*> busy_;  // stalled or being checked
  int poller_ = epoll_create1(EPOLL_CLOEXEC);
};
BSX_ON_EACH_DRIVER(Soak);

void Soak::start(std::size_t clients) {
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);

  server.scratch().copy(source_path("tests/e2e/soak/mudlib"), "lib");
  server.write("/include/globals.h",
               server.read("/include/globals.h") + fmt::format("#define ROOMS {}\n", clients / 4));
  server.start();
  visitors_.resize(clients);
  for (Visitor& visitor : visitors_) {
    arrive(visitor);
    pump();
  }
}

void Soak::listen_to(Visitor& visitor, int operation) {
  epoll_event event{.events = EPOLLIN, .data = {.ptr = &visitor}};
  epoll_ctl(poller_, operation, visitor.descriptor, &event);
}

void Soak::arrive(Visitor& visitor) {
  auto transport = std::make_unique<TcpTransport>(server.port(), 4096);
  visitor = {.descriptor = transport->descriptor()};
  visitor.client = std::make_unique<Client>(
      std::move(transport),
      ClientOptions{.kind = client_kinds.at(below(client_kinds.size())), .meanings = meanings_});
  listen_to(visitor, EPOLL_CTL_ADD);
  ++connections;
}

void Soak::send_noise(Client& client) {
  const std::array starts{"", "#", "#RQ", "#RQS ", "#RQO /art/", "#RQO /secret\n", "@"};
  std::string noise = starts.at(below(starts.size()));
  for (int count = below(below(20) ? 40 : 3000); count > 0; --count) {
    noise += static_cast<char>(random_());
  }
  client.type(noise);
}

void Soak::judge_conduct(Client& client) {
  ASSERT_EQ(client.model().faults(), std::vector<std::string>{});
  ASSERT_FALSE(client.model().ended()) << client.stream();
  ASSERT_FALSE(client.closed()) << server.log_tail();
  for (const std::string& ident : client.model().record().idents) {
    ASSERT_FALSE(ident.starts_with("/secret"));
  }
  client.clear_record();
}

void Soak::act(Visitor& visitor) {
  if (visitor.stalled_until || visitor.checked_since) return;
  Client& client = *visitor.client;
  judge_conduct(client);
  const int dice = below(100);
  if (dice < 30) return client.type("walk");
  if (dice < 55) return client.type("step");
  if (dice < 60) return client.type("say @TMS, me@example.org");
  if (dice < 72) return send_noise(client);
  if (dice < 84) return arrive(visitor);
  if (dice < 90) {
    for (const std::string& ident : client.model().cached()) client.model().forget(ident);
    return;
  }
  if (dice < 98) {
    visitor.checked_since = Clock::now();
  } else {
    ++stalls;
    client.type("read");
    visitor.stalled_until = Clock::now() + 10ms * below(visitors_.size());
    listen_to(visitor, EPOLL_CTL_DEL);
  }
  busy_.push_back(&visitor);
}

// Other visitors still walk in and out, so a check asks until account and painting agree.
void Soak::attend(Visitor& visitor) {
  const Clock::time_point now = Clock::now();
  if (visitor.stalled_until) {
    if (now < *visitor.stalled_until) return;
    visitor.stalled_until.reset();
    listen_to(visitor, EPOLL_CTL_ADD);
    visitor.checked_since = now;
  }
  const ClientModel& model = visitor.client->model();
  const std::optional<Painting> account = account_in(model.text());
  if (account == model.painting()) {
    ++checks;
    visitor.checked_since.reset();
  } else if (now - *visitor.checked_since > 2 * patience) {
    FAIL() << model.version() << " shows " << model.painting() << "and the game has "
           << account.value_or(Painting{}) << server.log_tail();
  } else if (now - visitor.asked > 300ms) {
    visitor.asked = now;
    visitor.client->type("check");
  }
}

void Soak::pump() {
  std::array<epoll_event, 512> events;
  const int count = epoll_wait(poller_, events.data(), events.size(), 0);
  for (int at = 0; at < count; ++at) static_cast<Visitor*>(events.at(at).data.ptr)->client->pump();
  for (Visitor* visitor : busy_) attend(*visitor);
  std::erase_if(busy_, [](Visitor* each) { return !each->stalled_until && !each->checked_since; });
}

void Soak::run_for(Clock::duration time) {
  for (const auto end = Clock::now() + time; Clock::now() < end && !HasFailure(); usleep(10'000)) {
    ASSERT_TRUE(server.running()) << server.log_tail();
    act(visitors_[below(visitors_.size())]);
    pump();
  }
}

void Soak::check_everyone() {
  for (Visitor& visitor : visitors_) {
    if (visitor.stalled_until || visitor.checked_since) continue;
    judge_conduct(*visitor.client);
    visitor.checked_since = Clock::now();
    busy_.push_back(&visitor);
  }
  for (; !busy_.empty() && !HasFailure(); usleep(10'000)) pump();
  for (Visitor& visitor : visitors_) judge_conduct(*visitor.client);
}

long Soak::server_kilobytes() {
  const std::string status = read_file(fmt::format("/proc/{}/status", server.process().pid()));
  return std::stol(status.substr(status.find("RssAnon:") + 8));
}

TEST_P(Soak, ShowsNoWrongPictureAndKeepsMemoryFlat) {
  constexpr int samples = 20;
  start(long_tests() ? 2000 : 40);
  const std::size_t logged_at_start = server.log().size();
  std::vector<long> kilobytes;
  for (int sample = 0; sample < samples && !HasFailure(); ++sample) {
    run_for(long_tests() ? 60'000ms : 150ms);
    kilobytes.push_back(server_kilobytes());
  }
  if (HasFailure()) return;
  check_everyone();
  EXPECT_EQ(server.log().size(), logged_at_start) << server.log_tail();
  if (!long_tests()) return;

  fmt::print("{}: {} connections, {} stalls, {} pictures checked\nKB after each minute: {}\n",
             GetParam().name, connections, stalls, checks, fmt::join(kilobytes, " "));
  // FluffOS frees destructed objects every five minutes, so peaks are compared, a cycle after the
  // start and at the end.
  const long early = *std::max_element(kilobytes.begin() + 5, kilobytes.begin() + 11);
  EXPECT_LE(*std::max_element(kilobytes.end() - 6, kilobytes.end()), early + early / 10);
}

}  // namespace
}  // namespace bsx::test
