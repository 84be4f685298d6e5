// The model judges everything else, so here it is shown streams that break each client.
#include "tests/support/client_model.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace bsx::test {
namespace {

using enum ClientKind;

const std::string sky = "0104030000FF00FFFF00FF", grass = "01040A0000FF00FFFF00FF";
const std::string post = "010406707F8E7F8EC870C8";
const std::string in_room = "@DFSroom." + sky + "@DFOpost." + post + "@SCEroom.";

ClientModel after(ClientKind kind, std::string_view stream) {
  ClientModel model(kind);
  model.feed(stream);
  return model;
}

// The names of the clients of which `holds` is true after the stream.
std::string those(std::string_view stream, const std::function<bool(const ClientModel&)>& holds) {
  std::string names;
  for (const ClientKind kind : client_kinds) {
    if (!holds(after(kind, stream))) continue;
    names += fmt::format("{}{}", names.empty() ? "" : " ", traits_of(kind).name);
  }
  return names;
}

const std::string everyone = "dos xtush jta1 jta2 browser";

std::string faulting(std::string_view stream) {
  return those(stream, [](const ClientModel& model) { return !model.faults().empty(); });
}

std::string ending(std::string_view stream) { return those(stream, &ClientModel::ended); }

std::string painting(std::string_view stream, const Painting& wanted) {
  return those(stream, [&](const ClientModel& model) { return model.painting() == wanted; });
}

std::string numbered(std::string_view verb, int count, std::string_view tail) {
  std::string stream;
  for (int number = 0; number < count; ++number) {
    stream += fmt::format("@{}o{}.{}", verb, number, tail);
  }
  return stream;
}

TEST(ClientModel, ReadsAStreamCutAnywhere) {
  const std::string stream = "Hello.\r\n@RQV\r\nA " + in_room + "@VIOpost.0F07@RFSroom.\r\n";
  for (const ClientKind kind : client_kinds) {
    ClientModel model(kind);
    std::string replies;
    for (const char byte : stream) replies += model.feed({&byte, 1});
    EXPECT_EQ(replies, model.announcement());
    EXPECT_EQ(model.text(), "Hello.\r\n\r\nA room.\r\n");
    EXPECT_EQ(model.painting(), Painting::of(sky, {{post, 15, 7}}));
    EXPECT_EQ(model.counts().definitions, 2);
    EXPECT_EQ(model.counts().bytes, stream.size());
  }
  EXPECT_EQ(faulting(stream), "");
}

TEST(ClientModel, PaintsTheRecordedStreams) {
  BSX_NEEDS_SHARED_DATA();
  const std::string stream = read_file(shared_path("pictures/layers-and-edges.stream"));
  EXPECT_EQ(after(jta2, stream).painting().objects.size(), 4);
  EXPECT_EQ(faulting(stream), "");
}

TEST(ClientModel, PaintsOnlyOnRefresh) { EXPECT_EQ(painting(in_room, {}), everyone); }

TEST(ClientModel, LimitsIdents) {
  const auto scene = [](int length) { return "@SCE" + std::string(length, 'a') + ".@RFS"; };
  EXPECT_EQ(faulting(scene(63)), "");
  EXPECT_EQ(faulting(scene(64)), "dos xtush browser");
  EXPECT_EQ(ending(scene(65)), "jta2");
}

TEST(ClientModel, Jta1KeepsTheObjectsOfEachScene) {
  const std::string stream =
      in_room + "@VIOpost.0101@RFS@DFSyard." + grass + "@SCEyard.@RFS@SCEroom.@RFS";
  EXPECT_EQ(painting(stream, Painting::of(sky)), "dos xtush jta2 browser");
  EXPECT_EQ(painting(stream, Painting::of(sky, {{post, 1, 1}})), "jta1");
}

TEST(ClientModel, OldClientsDrawASecondViewTwice) {
  const std::string stream = in_room + "@VIOpost.0101@VIOpost.0202@RFS";
  EXPECT_EQ(painting(stream, Painting::of(sky, {{post, 1, 1}, {post, 2, 2}})), "dos xtush");
  EXPECT_EQ(painting(stream, Painting::of(sky, {{post, 2, 2}})), "jta1 jta2 browser");
}

TEST(ClientModel, AnIdentMeansOneGraphic) {
  const std::string stream = in_room + "@DFSroom." + grass + "@RFS";
  EXPECT_EQ(faulting(stream), everyone);
  EXPECT_EQ(painting(stream, Painting::of(sky)), "xtush");
  EXPECT_EQ(faulting(in_room + in_room + "@RFS"), "");

  const auto meanings = std::make_shared<Meanings>();
  ClientModel one(jta1, meanings), other(jta1, meanings);
  one.feed("@DFSroom." + sky);
  other.feed("@DFSroom." + grass);
  EXPECT_EQ(other.faults().size(), 1);
}

TEST(ClientModel, OldClientsShareNames) {
  const auto asks = [](const ClientModel& model) { return model.counts().requests > 0; };
  EXPECT_EQ(those(in_room + "@VIOroom.0000@RFS", asks), "jta1 jta2 browser");
}

TEST(ClientModel, EvictsAsEachClientDoes) {
  const std::string stream = in_room + "@VIOpost.0000@RFS" + numbered("DFO", 1030, post) + "@RFS";
  const std::map<ClientKind, std::size_t> held{
      {dos, 16}, {xtush, 64}, {jta1, 1032}, {jta2, 1 + 39}, {browser, 1024}};
  for (const auto& [kind, count] : held) EXPECT_EQ(after(kind, stream).cached().size(), count);
  EXPECT_EQ(
      painting(stream + "@VIOo1029.0101@RFS", Painting::of(sky, {{post, 0, 0}, {post, 1, 1}})),
      "xtush jta1 browser");
  EXPECT_EQ(after(dos, stream).requests(), (std::vector<std::string>{"#RQS room", "#RQO post"}));
}

TEST(ClientModel, Jta2KeepsWhatItDrewLately) {
  ClientModel model = after(jta2, in_room + numbered("DFO", 39, post) + "@VIOpost.0000@RFS");
  model.feed("@DFOlast." + post);
  EXPECT_EQ(model.feed("@VIOpost.0101@VIOo3.0000@VIOo4.0000"), "#RQO o3\n");
}

TEST(ClientModel, ForgetsOnlyWhatIsNotShown) {
  ClientModel model = after(browser, in_room);
  EXPECT_FALSE(model.forget("room"));
  EXPECT_TRUE(model.forget("post"));
  EXPECT_EQ(model.feed("@VIOpost.0000@RFS"), "#RQO post\n");
  EXPECT_TRUE(model.painting().incomplete);
}

TEST(ClientModel, MindsARemovalOfWhatIsNotShown) {
  EXPECT_EQ(faulting(in_room + "@RMOpost.@RFS"), everyone);
  EXPECT_EQ(ending(in_room + "@RMOpost.@RFS"), "");
  EXPECT_EQ(ending("@RMOpost.@RFS"), "jta2");
}

TEST(ClientModel, LosesARemovalOfWhatIsUndefined) {
  const std::string stream = in_room + "@VIOlate.0000@RMOlate.@DFOlate." + post + "@RFS";
  EXPECT_EQ(painting(stream, Painting::of(sky, {{post, 0, 0}})), "xtush jta2");
}

TEST(ClientModel, HoldsThirtyTwoObjects) {
  EXPECT_EQ(faulting(in_room + numbered("VIO", 32, "0000") + "@RFS"), "");
  EXPECT_EQ(faulting(in_room + numbered("VIO", 33, "0000") + "@RFS"), everyone);
}

TEST(ClientModel, ExcusesAGhostOnlyAfterADrop) {
  const std::string overflow = "@VIOpost.0000@RMOpost." + numbered("VIO", 32, "0000") + "@RFS";
  ClientModel dropped = after(jta2, in_room);
  dropped.forget("post");
  dropped.feed(overflow);
  EXPECT_TRUE(dropped.faults().empty());
  EXPECT_EQ(faulting("@DFSroom." + sky + "@SCEroom." + overflow), "xtush jta2");
}

TEST(ClientModel, RefusesBadNumbers) {
  for (const char* bad : {"@DFOx.01030a000000000000", "@DFOx.0103\r\n0A000000000000", "@DFOx.21",
                          "@DFOx.0121", "@DFOx.010010", "@VIOx.1000", "@VIOx.0008"}) {
    EXPECT_EQ(faulting(bad), everyone) << bad;
    EXPECT_EQ(after(jta2, std::string(bad) + "lost@RFSfound").text(), "found");
  }
}

TEST(ClientModel, Jta2RepaintsLazily) {
  const std::string others = "dos xtush jta1 browser";
  EXPECT_EQ(painting(in_room + "@DFOspare." + post + "@RFS", Painting::of(sky)), others);
  EXPECT_EQ(painting(in_room + "@VIOpost.0000@RFS@SCEroom.@RFS", Painting::of(sky)),
            "dos xtush browser");
}

TEST(ClientModel, JtaAsksOnceForAScene) {
  const auto asked_once = [](const ClientModel& model) { return model.counts().requests == 2; };
  EXPECT_EQ(those("@SCEa.@RFS@SCEb.@RFS@SCEa.@RFS", asked_once), "jta1 jta2");
}

TEST(ClientModel, XtushRunsACommandLate) {
  EXPECT_EQ(ending("@TMS"), "dos jta1 jta2 browser");
  EXPECT_EQ(ending("@TMS\r\n"), everyone);
  EXPECT_EQ(after(xtush, "").feed("@RQV"), "");
}

TEST(ClientModel, ShowsAnAtSignAsEachClientDoes) {
  EXPECT_EQ(faulting("me@example.org"), "dos");
  EXPECT_EQ(after(dos, "me@example.org").text(), "memple.org");
  EXPECT_EQ(after(jta2, "me@ex").text(), "me");
  EXPECT_EQ(after(jta1, "me@ex").text(), "me@ex");
  EXPECT_EQ(ending("@SCE is a word\r\n"), "xtush");
  EXPECT_EQ(faulting("@PUR\r\n"), everyone);
  EXPECT_EQ(after(jta2, "").feed("@SCEx\r\nquit\r\ny."), "#RQS x\r\nquit\r\ny\n");
  EXPECT_EQ(faulting("@SCEx\r\nquit\r\ny."), everyone);
}

TEST(ClientModel, OnlyTheBrowserHasAnEscape) {
  const ClientModel model = after(browser, "@ESCme@@example.org @@TMS @@@@");
  EXPECT_EQ(model.text(), "me@example.org @TMS @@");
  EXPECT_TRUE(model.faults().empty());
  EXPECT_EQ(faulting("@ESC\r\n"), "dos xtush jta1 jta2");
  EXPECT_EQ(after(browser, "@ESCme@example.org").faults().size(), 1);
}

TEST(ClientModel, SeesAnEarlierPictureShowThrough) {
  const std::string gaps = "@DFSgaps." + post + "@SCEgaps.@VIOpost.0000@RFS";
  const std::string clean = in_room + "@RFS" + gaps;
  EXPECT_FALSE(after(jta1, clean).painting().shows_through);
  EXPECT_TRUE(after(jta1, clean + "@VIOpost.0100@RFS").painting().shows_through);
  EXPECT_TRUE(after(jta1, in_room + "@VIOpost.0101@RFS" + gaps).painting().shows_through);
}

TEST(ClientModel, KnowsWhatCoversTheCanvas) {
  EXPECT_TRUE(covers_canvas(sky));
  EXPECT_TRUE(covers_canvas("0203010000FF00FFFF03020000FFFF00FF"));
  EXPECT_FALSE(covers_canvas("0104030000FE00FEFF00FF"));
  EXPECT_FALSE(covers_canvas("0104030000FFFFFF0000FF"));
  EXPECT_FALSE(covers_canvas("00"));
}

}  // namespace
}  // namespace bsx::test
