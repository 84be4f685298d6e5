#include "bsx/protocol/input_filter.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace bsx {
namespace {

// Writes each message into `heard` in brackets.
struct Listening : InputFilter::Listener {
  void on_version(std::string_view version) override { note("version ", version); }
  void on_request(Role role, std::string_view ident) override {
    note(role == Role::scene ? "scene " : "object ", ident);
  }
  bool is_familiar(std::string_view ident) const override { return ident == "/seen"; }

  void note(std::string_view what, std::string_view text) {
    heard.append("[").append(what).append(text).append("]");
  }
  Listening& feed(const std::vector<std::string>& packets, bool reads_keys = false) {
    for (const std::string& packet : packets) filter.feed(packet, reads_keys, *this, passed);
    return *this;
  }
  std::string outcome() const { return passed + "|" + heard; }

  InputFilter filter;
  std::string passed, heard;
};

std::string outcome_of(const std::vector<std::string>& packets, bool reads_keys = false) {
  return Listening().feed(packets, reads_keys).outcome();
}

TEST(InputFilter, TakesMessagesInEverySpelling) {
  EXPECT_EQ(outcome_of({"#VER DOS  1.0\r\nlook\r\n"}), "look\r\n|[version DOS  1.0]");
  EXPECT_EQ(outcome_of({"#VER\n"}), "|[version ]");
  EXPECT_EQ(outcome_of({"#RQS /a\n#RQO/b.\r", std::string(1, '\0')}), "|[scene /a][object /b]");
  EXPECT_EQ(outcome_of({"#VER \x1B[2J\xFF\n"}), "|[version ?[2J?]");
}

TEST(InputFilter, LeavesThePlayersTextAlone) {
  for (const char* line : {"#VERY nice\r\n", "#\n", "##RQ\n", "say #VER 1\n", "say #RQO /seen\n",
                           "get coin#12\n", "a#RQO /other\n", "#ver x\n", "\r\n\r\n"})
    EXPECT_EQ(outcome_of({line}), std::string(line) + "|");
}

TEST(InputFilter, FindsAMessageBehindHalfTypedText) {
  EXPECT_EQ(outcome_of({"say he", "#RQO /any\r\n", "llo\n"}), "say hello\n|[object /any]");
  EXPECT_EQ(outcome_of({"say he#RQO /seen\r\nllo\n"}), "say hello\n|[object /seen]");
  EXPECT_EQ(outcome_of({"a", "#", "#VER x\n"}), "a#|[version x]");
  EXPECT_EQ(outcome_of({"y #RQS /any\n"}, true), "y |[scene /any]");
}

TEST(InputFilter, ReleasesAKeyButNotHalfAMessage) {
  Listening key, message;
  EXPECT_EQ(key.feed({"#"}, true).filter.release(), "#");
  EXPECT_FALSE(key.filter.is_holding());
  EXPECT_EQ(message.feed({"#RQO /a"}, true).filter.release(), "");
}

TEST(InputFilter, CutsAMessageAtTheLimit) {
  const std::string longest(max_client_message_bytes - 5, 'v');
  EXPECT_EQ(outcome_of({"#VER " + longest + "\n"}), "|[version " + longest + "]");
  EXPECT_EQ(outcome_of({"#VER " + longest + "more\nlook\n"}), "look\n|[version " + longest + "]");
}

RC_GTEST_PROP(InputFilter, HearsTheSameHoweverTheLinesAreCut, ()) {
  const std::vector<std::string> lines{"#VER x 1\r\n", "#RQS /a\n", "#RQO /b.\r\n", "look\r\n",
                                       "#V\n",         "#VERB\r\n", "\n",           "a#b\n"};
  std::string input;
  for (const auto& line : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(lines)))
    input += line;
  std::vector<std::string> packets;
  for (std::size_t at = 0; at < input.size(); at += packets.back().size())
    packets.push_back(input.substr(at, *rc::gen::inRange(1, 9)));
  RC_ASSERT(outcome_of(packets) == outcome_of({input}));
}

}  // namespace
}  // namespace bsx
