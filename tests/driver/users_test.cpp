// Lines, prompts and telnet, as both drivers have them.
#include "tests/driver/game.h"

namespace bsx::test {
namespace {

using namespace std::string_literals;
using testing::EndsWith;
using testing::HasSubstr;

class Users : public DriverTest {
 protected:
  Wire& connect() {
    game.start();
    wire = std::make_unique<Wire>(game.port());
    greeting = wire->until(".\r\n");
    return *wire;
  }

  std::string answer(const std::string& line, std::string_view end = "> ") {
    wire->send(line + "\r\n");
    return wire->until(end);
  }

  Game game{GetParam()};
  std::unique_ptr<Wire> wire;
  std::string greeting;
};
BSX_ON_EACH_DRIVER(Users);

TEST_P(Users, AreGreetedAndPromptedAfterEachLine) {
  connect();
  EXPECT_THAT(greeting, EndsWith("Welcome to " + std::to_string(game.port()) + ".\r\n"));
  EXPECT_EQ(answer("echo a  b "), "[a  b]\r\n> ");
  EXPECT_EQ(answer(""), "> ");
  EXPECT_EQ(answer("dance"), "What?\r\n\r\n> ");
  EXPECT_EQ(answer("hello"), "[hello]\r\n> ");
  EXPECT_EQ(answer("swallowed"), "> ");
}

TEST_P(Users, EndLinesInEveryWayAndEditThem) {
  connect().send("echo 1\necho 2\r\0echo 3\r\necho 4x\b\x1b[A\recho \xFF\xFF\xC3\xA9\n"s);
  EXPECT_EQ(wire->until("é]"), "[1]\r\n> [2]\r\n> [3]\r\n> [4 [A]\r\n> [\uFFFDé]");
}

TEST_P(Users, GetLineEndsInTelnetsForm) {
  connect();
  EXPECT_EQ(answer(R"(eval write("a\rb\n");)"), "a\r\0b\r\n= 0\r\n> "s);
}

TEST_P(Users, TellTheirTerminalAndItsSize) {
  connect();
  EXPECT_THAT(greeting, HasSubstr("\xFF\xFD\x18\xFF\xFD\x1F"));
  wire->send("\xFF\xFB\x18");
  EXPECT_EQ(wire->until("\xFF\xF0"), "\xFF\xFA\x18\x01\xFF\xF0");
  wire->send("\xFF\xFA\x18\0xterm\xFF\xF0\xFF\xFB\x1F\xFF\xFA\x1F\x01\x04\0\x32\xFF\xF0"s);
  EXPECT_EQ(wire->until("50.\r\n"), "Terminal xterm.\r\nWindow 260x50.\r\n");
  EXPECT_EQ(answer("", "\xFF\xF9"), "> \xFF\xF9");
}

TEST_P(Users, AnswerInputTo) {
  game.write("/ask.c", R"(
    private void got(string line, string tag) { write(tag + line + "\n"); }
    int ask(int flags) { return input_to("got", flags, "got ") + input_to((: got :)); })");
  connect();
  EXPECT_EQ(answer("eval return \"/ask\"->ask(0);", "\n"), "= 1\r\n");
  EXPECT_EQ(answer("!echo aside", "\n"), "[aside]\r\n");
  EXPECT_EQ(answer("hello"), "got hello\r\n> ");
  answer("eval return \"/ask\"->ask(2);", "\n");
  EXPECT_EQ(answer("!kept"), "got !kept\r\n> ");
  EXPECT_EQ(answer("eval return \"/ask\"->ask(1);", "\n"), "\xFF\xFB\x01= 1\r\n");
  EXPECT_THAT(answer("\xFF\xFD\x01secret"),
              AllOf(HasSubstr("\xFF\xFC\x01"), HasSubstr("got secret\r\n")));
}

TEST_P(Users, MoveToAnotherBodyWithItsOwnPromptAndFailures) {
  game.write("/body.c", R"(
    inherit "/user";
    void write_prompt() { write("body> "); }
    int open(string what) {
      return notify_fail(what ? (: "No " + $(what) + ".\n" :) : "Open what?\n");
    }
    void take_commands() { ::take_commands(); add_action("open", "open"); })");
  connect();
  EXPECT_EQ(answer("eval object old = this_player(), body = new(\"/body\"); exec(body, old);"
                   "body->take_commands(); return ({ interactive(old), users()[0] == body });",
                   "\n"),
            "= ({0,1})\r\n");
  EXPECT_EQ(answer("open"), "Open what?\r\nbody> ");
  EXPECT_EQ(answer("open door"), "No door.\r\nbody> ");
  EXPECT_EQ(answer("dance"), "What?\r\n\r\nbody> ");
}

TEST_P(Users, SeeAnErrorThroughTheMasterAndGoOn) {
  connect();
  EXPECT_EQ(answer("eval error(\"oops\");"), "Error: *oops\r\n> ");
  EXPECT_EQ(answer("eval throw(1);"), "Error: *Throw with no catch.\r\n> ");
}

TEST_P(Users, GetTheirLastWordsWhenDestructed) {
  connect().send("eval write(\"Bye.\"); destruct(this_player());\n");
  EXPECT_EQ(wire->until_closed(), "Bye.");
  EXPECT_TRUE(wire->closed);
  EXPECT_THAT(game.log(), testing::Not(HasSubstr("Link lost")));
}

TEST_P(Users, LeaveTheirBodyBehindWhenTheLinkDies) {
  connect();
  wire.reset();
  EXPECT_TRUE(eventually(
      [&] { return game.log().find("Link lost; interactive 1.") != std::string::npos; }));
  EXPECT_THAT(game.join()->ask("eval return sizeof(users());", "\n"), HasSubstr("= 1"));
}

TEST_P(Users, CanShutTheGameDown) {
  connect().send("eval catch(shutdown(3)); debug_message(\"Too late\");\n");
  EXPECT_EQ(game.process().wait().status, 3);
  EXPECT_THAT(game.log(), testing::Not(HasSubstr("Too late")));
}

}  // namespace
}  // namespace bsx::test
