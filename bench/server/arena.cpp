#include "bench/server/arena.h"

#include <fmt/core.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <sstream>
#include <stdexcept>

#include "bsx/store/store.h"
#include "tests/support/paths.h"

namespace bsx::bench {

using namespace std::chrono_literals;

std::vector<test::Driver> drivers() {
  if (test::Driver::fluffos().binary.empty()) return {test::Driver::bundled()};
  return {test::Driver::fluffos(), test::Driver::bundled()};
}

Contender module_on(const test::Driver& driver) { return {"module, " + driver.name, driver}; }

Contender baseline_on(const test::Driver& driver, int pace_ms) {
  return {(pace_ms != 0 ? "paced baseline, " : "baseline, ") + driver.name, driver, true, pace_ms};
}

Arena::Arena(const Contender& contender, bool is_sighted)
    : contender_(contender),
      server_(contender.driver, test::Mudlib::empty),
      poller_(epoll_create1(EPOLL_CLOEXEC)) {
  server_.scratch().copy(test::source_path("bench/server/mudlib"), "lib");
  if (contender.is_baseline) server_.configure("simulated efun file", "/baseline");
  if (is_sighted) server_.write("/sighted", "");
}

Arena::~Arena() { close(poller_); }

void Arena::start() { server_.start(); }

test::Client& Arena::join(test::ClientKind kind) {
  auto transport = std::make_unique<test::TcpTransport>(server_.port());
  const int descriptor = transport->descriptor();
  test::Client& client = *clients_.emplace_back(
      std::make_unique<test::Client>(std::move(transport), test::ClientOptions{.kind = kind}));
  epoll_event event{EPOLLIN, {.ptr = &client}};
  epoll_ctl(poller_, EPOLL_CTL_ADD, descriptor, &event);
  client.expect("ready");
  if (clients_.size() == 1) ask(client, fmt::format("/world pace {}", contender_.pace_ms));
  return client;
}

void Arena::announce(test::Client& client) { ask(client, "/world request"); }

std::string Arena::ask_text(test::Client& client, const std::string& call) {
  const std::string& text = client.model().text();
  const std::size_t from = text.size();
  client.type("ask " + call);
  pump_until([&] { return text.find(";\r\n", from) != text.npos; });
  const std::size_t start = text.find('=', from) + 1;
  return text.substr(start, text.find(";\r\n", start) - start);
}

void Arena::pump(std::chrono::milliseconds wait) {
  std::array<epoll_event, 256> events;
  const int count = epoll_wait(poller_, events.data(), events.size(), wait.count());
  for (int index = 0; index < count; ++index)
    static_cast<test::Client*>(events[index].data.ptr)->pump();
}

void Arena::pump_until(const std::function<bool()>& condition) {
  for (const auto limit = Clock::now() + 60s; !condition(); pump(10ms))
    if (Clock::now() > limit || !server_.running())
      throw std::runtime_error(contender_.name + " does not answer:\n" + server_.log());
}

void Arena::pump_for(Clock::duration time) {
  for (const auto end = Clock::now() + time; Clock::now() < end;) pump(1ms);
}

double Arena::cpu_seconds() {
  clockid_t clock{};
  timespec time{};
  clock_getcpuclockid(server_.process().pid(), &clock);
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double Arena::resident_megabytes() {
  std::istringstream pages(test::read_file(fmt::format("/proc/{}/statm", server_.process().pid())));
  double mapped = 0, resident = 0;
  pages >> mapped >> resident;
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

test::ClientKind kind_number(int number) {
  constexpr std::array kinds{test::ClientKind::xtush, test::ClientKind::jta1,
                             test::ClientKind::jta2};
  return kinds[number % kinds.size()];
}

void stock_store(const std::string& path, int pictures) {
  std::vector<Import> files;
  for (int number = 0; number < pictures; ++number) {
    std::vector<Polygon> polygons = Graphic::filled(number % 16).polygons();
    polygons.resize(4 + number % 29);
    for (int index = 1; index < std::ssize(polygons); ++index)
      for (int point = 0; point < 3 + (number + index) % 30; ++point)
        polygons[index].points.push_back({static_cast<std::uint8_t>(number * point),
                                          static_cast<std::uint8_t>(index * point + number / 256)});
    files.push_back({fmt::format("/d/area{}/room{}", number / 100, number),
                     {{{{"default", {{{Graphic::encode(polygons)}}}}}}}});
  }
  Store(path, Store::Open::create).import_all(files, "bench");
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

}  // namespace bsx::bench
