#include "tests/e2e/demo_fixture.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

namespace bsx::test {
namespace {

// An ident may end in '%' and a suffix, for another state, frame or copy.
bool is_ident_of(std::string_view ident, std::string_view plain) {
  return ident.substr(0, ident.find('%')) == plain;
}

ClientOptions with_meanings(ClientOptions options, std::shared_ptr<Meanings> meanings) {
  options.meanings = std::move(meanings);
  return options;
}

}  // namespace

Visitor::Visitor(Server& server, std::string_view name, const ClientOptions& options)
    : Visitor(server, name, options, std::make_shared<Meanings>()) {}

Visitor::Visitor(Server& server, std::string_view name, const ClientOptions& options,
                 const std::shared_ptr<Meanings>& meanings)
    : Client(server.port(), with_meanings(options, meanings)), meanings_(meanings) {
  expect("Name: ");
  if (ask(name, "assword: ").find("You are new here") != std::string::npos)
    ask(demo_password, "Again: ");
  greeting_ = does(demo_password);
}

Visitor::~Visitor() { EXPECT_THAT(model().faults(), testing::IsEmpty()); }

std::string Visitor::does(std::string_view command) {
  std::string answer = ask(command, "> ");
  std::erase(answer, '\r');
  std::ranges::replace(answer, '\n', ' ');
  return answer;
}

std::optional<Figure> Visitor::figure(std::string_view ident) {
  for (const std::string& shown : model().object_idents()) {
    const auto meaning = meanings_->find(shown);
    if (!is_ident_of(shown, ident) || meaning == meanings_->end()) continue;
    for (const Figure& painted : model().painting().objects)
      if (painted.graphic == meaning->second->graphic) return painted;
  }
  return std::nullopt;
}

bool Visitor::sees_scene(std::string_view graphic) {
  return wait_until([&] { return model().painting().scene == graphic; });
}

bool Visitor::sees_room(std::string_view ident) {
  return wait_until([&] { return is_ident_of(model().scene_ident(), ident); });
}

bool Visitor::sees(std::string_view ident) {
  return wait_until([&] { return figure(ident).has_value(); });
}

bool Visitor::sees(const Figure& figure) {
  return wait_until([&] { return std::ranges::count(model().painting().objects, figure) > 0; });
}

bool Visitor::sees_graphic(std::string_view graphic) {
  return wait_until([&] {
    return std::ranges::count(model().painting().objects, graphic, &Figure::graphic) > 0;
  });
}

bool Visitor::stops_seeing(std::string_view ident) {
  return wait_until([&] {
    return std::ranges::none_of(model().object_idents(), [&](const std::string& shown) {
      return is_ident_of(shown, ident);
    });
  });
}

void DemoTest::SetUp() {
  BSX_NEEDS_DRIVER(GetParam());
  server_.emplace(GetParam(), Mudlib::demo);
  server_->configure("gametick msec", "100");
  // A first boot syncs once for each picture. Later tests start from the store that it left.
  static std::string first_store;
  if (!first_store.empty()) write_file(server_->store_path(), first_store);
  server_->start();
  ann_.emplace(*server_, "ann");
  if (first_store.empty()) first_store = read_file(server_->store_path());
}

void DemoTest::TearDown() {
  if (!server_ || errors_allowed_) return;
  for (const char* log : {"/log/compile.log", "/log/runtime.log"})
    if (::access(server_->path(log).c_str(), F_OK) == 0) ADD_FAILURE() << server_->read(log);
}

Visitor& DemoTest::bob_the_builder() {
  if (bob_) return *bob_;
  bob_.emplace(*server_, "bob");
  ann_->does("promote bob");
  bob_->does("home");
  return *bob_;
}

void DemoTest::reboot() {
  server_->restart();
  ann_.emplace(*server_, "ann");
  if (!bob_) return;
  bob_.emplace(*server_, "bob");
  bob_->does("home");
}

std::string DemoTest::stored(const std::string& name, const std::string& state) {
  const std::string line = server_->bsx({"get", name, "--state", state}).out;
  return line.substr(0, line.find('\n'));
}

}  // namespace bsx::test
