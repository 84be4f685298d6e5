// What bsxmud promises beyond FluffOS: nothing that LPC or a client does stops the game.
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <deque>
#include <random>

#include "driver/limits.h"
#include "tests/driver/game.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

std::string outcome(Client& client, const std::string& code) {
  return client.ask("eval " + code, "> ");
}

long resident_kilobytes(Game& game) {
  const std::string status = read_file(fmt::format("/proc/{}/status", game.process().pid()));
  return std::stol(status.substr(status.find("VmRSS:") + 6));
}

TEST(Safety, AnEndlessLoopIsAnErrorThatCatchDoesNotStop) {
  Game game;
  game.configure("maximum evaluation cost", "100000");
  const auto client = game.join();
  EXPECT_THAT(outcome(*client, "int i; while (i < 10000) i++; return i;"), HasSubstr("= 10000"));
  EXPECT_THAT(outcome(*client, "while (1) ;"), HasSubstr("Error: *Too long evaluation"));
  EXPECT_THAT(outcome(*client, "while (1) catch(error(\"x\"));"), HasSubstr("Error: *"));
  EXPECT_THAT(outcome(*client, "catch { while (1) ; }; return 1;"),
              HasSubstr("Can't catch eval cost"));
  EXPECT_THAT(outcome(*client, "return 2;"), HasSubstr("= 2"));
}

TEST(Safety, AnEvaluationMayTakeOnlySoMuchMemory) {
  Game game;
  const auto client = game.join();
  const auto taking = [&](std::int64_t megabytes) {
    return outcome(*client, fmt::format("string big = repeat_string(\"12345678\", 131000);"
                                        "return sizeof(allocate({}, (: $(big) + $1 :)));",
                                        megabytes));
  };
  const std::int64_t most = mud::max_growth_bytes >> 20;
  EXPECT_THAT(taking(most / 2), HasSubstr("= "));
  EXPECT_THAT(taking(most * 4), HasSubstr("Error: *Too much memory"));
  EXPECT_THAT(taking(1), HasSubstr("= 1"));
}

TEST(Safety, RunawayRecursionTellsThePlayerWhere) {
  Game game;
  game.write("/deep.c", "void f() {\n  f();\n}\n");
  EXPECT_THAT(outcome(*game.join(), "\"/deep\"->f();"),
              HasSubstr("Too deep recursion.\r\n  at /deep.c:2 in f()"));
}

TEST(Safety, ErrorsReachTheLogWhenTheHandlerItselfFails) {
  Game game;
  game.write("/plain.c", game.read("/master.c"));
  game.write("/master.c",
             "inherit \"/plain\"; void error_handler(mapping e) { error(\"again\"); }");
  game.write("/bad.c", "\nint f() { return ({})[time()]; }");
  outcome(*game.join(), "\"/bad\"->f();");
  EXPECT_THAT(game.log(), HasSubstr("Array index out of bounds.\n  at /bad.c:2 in f() of /bad"));
}

TEST(Safety, NoLinkLeadsOutOfTheMudlib) {
  Game game;
  const std::string secret = game.scratch().write("outside/secret.c", "int x;\n");
  const std::string outside = game.scratch().path("outside");
  for (const auto& [target, link] : {std::pair{outside, "/door"},
                                     {secret, "/window.c"},
                                     {outside + "/new", "/dangling"},
                                     {outside + "/new", "/kept.o.tmp"},
                                     {game.path("/thing.c"), "/inside.c"}}) {
    ASSERT_EQ(symlink(target.c_str(), game.path(link).c_str()), 0);
  }
  ASSERT_EQ(mkfifo(game.path("/pipe").c_str(), 0600), 0);
  const auto client = game.join();
  EXPECT_THAT(
      outcome(*client, R"(return ({ read_file("/window.c"), read_file("/door/secret.c"), )"
                       R"(get_dir("/door/"), write_file("/dangling", "x"), mkdir("/door/new"), )"
                       R"(rm("/door/secret.c"), read_file("/pipe"), !load_object("/inside") });)"),
      HasSubstr("= ({0,0,0,0,0,0,0,0})"));
  EXPECT_THAT(outcome(*client, R"(return load_object("/door/secret");)"),
              HasSubstr("Read access denied"));
  EXPECT_THAT(outcome(*client, R"(return complaint("#include \"window.c\"");)"),
              HasSubstr("Cannot #include"));
  EXPECT_THAT(outcome(*client, R"(save_object("/kept");)"), HasSubstr("Could not open"));
  EXPECT_FALSE(game.scratch().exists("outside/new"));
}

TEST(Safety, ContainersNestToAnyDepth) {
  Game game;
  EXPECT_THAT(
      outcome(*game.join(),
              "object first = new(\"/thing\"), last = first, next;"
              "for (int i = 0; i < 50000; i++) { last->move(next = new(\"/thing\")); last = next; }"
              "destruct(last); return first;"),
      HasSubstr("= 0"));
}

TEST(Safety, MemoryStaysFlatWhileObjectsComeAndGo) {
  Game game;
  game.write("/busy.c", R"(
    inherit "/thing";
    mixed *held = ({ this_object(), (: held :), allocate(100) });
    void create() { call_out("create", 999); set_heart_beat(1); }
    void init() { add_action("id", "poke"); })");
  game.write("/churn.c", R"(
    void go() {
      object room = new("/busy");
      this_player()->move(room);
      for (int i = 0; i < 500; i++) new("/busy")->move(room);
      this_player()->move(this_object());
      destruct(room);
      destruct(find_object("/busy"));
    })");
  game.write("/user.c",
             game.read("/user.c") + "void write_prompt() { \"/churn\"->go(); write(\"> \"); }");
  game.start({"env", "ASAN_OPTIONS=quarantine_size_mb=1"});
  const auto client = game.join();
  const auto churn = [&](int rounds) {
    while (rounds-- > 0) client->ask("", "> ");
    return resident_kilobytes(game);
  };
  const long settled = churn(20);
  // 30,000 objects, which would hold over 60 MB.
  EXPECT_LT(churn(60) - settled, 2000);
}

TEST(Safety, ALineMayBeOnlySoLong) {
  Game game;
  const auto client = game.join();
  const std::string longest(mud::max_line_bytes - 5, 'x');
  EXPECT_THAT(client->ask("echo " + longest, "]"), HasSubstr("[" + longest + "]"));
  client->type("echo y" + longest);
  EXPECT_THAT(client->ask("echo next", "]"), testing::EndsWith("bytes was dropped.\r\n[next]"));
}

TEST(Safety, ATerminalNameTooLongForAStringIsOnlyAnError) {
  Game game;
  game.configure("maximum string length", "10000");
  const auto client = game.join();
  // Each byte that is no UTF-8 becomes three.
  client->transport().send(std::string("\xFF\xFA\x18") + '\0' + std::string(4000, '\x80') +
                           "\xFF\xF0");
  EXPECT_THAT(outcome(*client, "return master()->query_error()[\"error\"];"),
              HasSubstr("String too long"));
}

TEST(Safety, AClientThatDoesNotReadIsClosedPastTheLimitOnUnsentOutput) {
  Game game;
  game.start();
  const auto flood = [&](std::size_t bytes) {
    Wire wire(game.port());
    wire.until(".\r\n");
    wire.send(
        fmt::format("eval for (int i = 0; i < {}; i++) write(repeat_string(\"12345678\", 128));\n",
                    bytes / 1024));
    return wire.until("> ").ends_with("> ");
  };
  EXPECT_TRUE(flood(mud::max_unsent_bytes - 1024));
  EXPECT_FALSE(flood(mud::max_unsent_bytes + 1024));
  EXPECT_THAT(game.log(), HasSubstr("too much unsent output"));
}

TEST(Safety, AFloodOfLinesStarvesNobody) {
  Game game;
  const auto client = game.join();
  game.write("/slow.c",
             "int runs; int query() { return runs; }"
             "int main() { int end = perf_counter_ns() + 5000000; while (perf_counter_ns() < end) "
             "; return ++runs; }");
  Wire flooder(game.port());
  std::string lines;
  for (int i = 0; i < 5000; ++i) lines += "run /slow\n";
  flooder.send(lines);
  flooder.until("> ");
  EXPECT_THAT(outcome(*client, "return \"/slow\"->query() < 800;"), HasSubstr("= 1"));
}

TEST(Safety, NoiseHarmsOnlyItsSender) {
  Game game;
  const auto client = game.join();
  std::mt19937 random(1992);
  for (int round = 0; round < 50; ++round) {
    std::string noise;
    while (noise.size() < 2000) {
      // Subnegotiations of each option that libtelnet reads by itself, among other bytes.
      if (random() % 16 == 0)
        noise += std::string("\xFF\xFA") + "\x18\x1F\x24\x27\x46\x5D"[random() % 6];
      noise += random() % 8 == 0
                   ? "\xFF\xF0"
                   : std::string(1, static_cast<char>(random() % (round % 2 ? 256 : 4)));
    }
    Wire(game.port()).send(noise);
  }
  Wire compressor(game.port());
  compressor.send("\xFF\xFA\x56\xFF\xF0");
  compressor.until_closed();
  EXPECT_TRUE(compressor.closed);
  EXPECT_THAT(outcome(*client, "return 1;"), HasSubstr("= 1"));
}

TEST(Safety, OnlySoManyMayConnect) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_max < mud::max_connections + 100)
    GTEST_SKIP() << "too few descriptors are allowed";
  Game game;
  game.start({"prlimit", "--nofile=256:"});
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  std::deque<Wire> wires;
  while (wires.size() < mud::max_connections) {
    wires.emplace_back(game.port());
    if (wires.size() % 512 == 0) {
      ASSERT_THAT(wires.back().until(".\r\n"), HasSubstr("Welcome"));
    }
  }
  EXPECT_THAT(Wire(game.port()).until_closed(), HasSubstr("The game is full."));
  wires.pop_back();
  EXPECT_TRUE(eventually(
      [&] { return Wire(game.port()).until(".\r\n").find("Welcome") != std::string::npos; }));
}

TEST(Safety, RunningOutOfDescriptorsOnlyMakesNewcomersWait) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "UBSan's own checks need a spare descriptor";
#endif
  Game game;
  game.start({"prlimit", "--nofile=32:32"});
  std::deque<Wire> wires;
  while (wires.size() < 40) wires.emplace_back(game.port());
  wires.front().until(".\r\n");
  while (wires.size() > 1) wires.pop_front();
  EXPECT_TRUE(eventually(
      [&] { return Wire(game.port()).until(".\r\n").find("Welcome") != std::string::npos; }));
}

}  // namespace
}  // namespace bsx::test
