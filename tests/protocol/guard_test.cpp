#include "bsx/protocol/guard.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "bsx/protocol/client.h"
#include "tests/support/client_model.h"

namespace bsx {
namespace {

std::string guard(std::string_view text, Escape escape) {
  std::string scratch;
  return std::string(guarded(text, escape, scratch));
}

TEST(Guard, KeepsAnAddressReadable) {
  EXPECT_EQ(guard("me@example.org", Escape::where_needed), "me@example.org");
  EXPECT_EQ(guard("me@example.org", Escape::always), "me(at)example.org");
  EXPECT_EQ(guard("me@example.org", Escape::doubled), "me@@example.org");
}

TEST(Guard, RewritesWhatCouldBecomeACommand) {
  EXPECT_EQ(guard("@TMS @tms @PUR", Escape::where_needed), "(at)TMS (at)tms (at)PUR");
  EXPECT_EQ(guard("ends in @TM", Escape::where_needed), "ends in (at)TM");
  EXPECT_EQ(guard("@T\rMS", Escape::where_needed), "(at)T\rMS");
}

RC_GTEST_PROP(Guard, LeavesNoCommandHoweverTheTextIsCut, ()) {
  const std::vector<std::string> words{"@", "@", "TMS", "SCE", "R", "FS", "x.", " ", "\r\n", "T"};
  const auto piece = rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(words));
  const auto writes =
      *rc::gen::container<std::vector<std::vector<std::string>>>(rc::gen::resize(6, piece));
  for (const test::ClientKind kind : test::client_kinds) {
    test::ClientModel client(kind);
    const Escape escape = client_kind(client.version()).escape;
    if (escape == Escape::doubled) client.feed("@ESC");
    std::string written, sent;
    for (const std::vector<std::string>& write : writes) {
      std::string text;
      for (const std::string& word : write) text += word;
      written += text;
      sent += guard(text, escape);
    }
    RC_ASSERT(client.feed(sent).empty());
    RC_ASSERT(client.counts().commands == 0U);
    RC_ASSERT(client.faults().empty());
    RC_ASSERT(client.text() == (escape == Escape::doubled ? written : sent));
  }
}

}  // namespace
}  // namespace bsx
