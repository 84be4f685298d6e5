#include "bsx/stage/screen.h"

#include <gtest/gtest.h>

#include <deque>
#include <random>
#include <sstream>

#include "bsx/stage/chorus.h"
#include "tests/support/client_model.h"
#include "tests/support/graphics.h"

namespace bsx {
namespace {

// A screen with a model of a real client at its far end.
class Wire {
 public:
  explicit Wire(test::ClientKind kind, const std::string& version = "")
      : client(kind),
        kind_(client_kind(version.empty() ? client.version() : version)),
        screen(stage_, kind_) {}

  const Drawing* drawing(const std::string& name, const std::string& hex) {
    const Picture picture{{{"default", {{{Graphic::parse(hex)}}}}}};
    return &arts_.emplace_back(name, picture).pose("default").first();
  }

  // Returns what was sent. The client's requests wait for the next call.
  std::string show(const View& view) {
    std::istringstream requests(std::exchange(replies_, {}));
    for (std::string keyword, ident; requests >> keyword >> ident;)
      EXPECT_TRUE(screen.request(keyword == "#RQS" ? Role::scene : Role::object, ident)) << ident;
    std::string bytes;
    screen.answer(bytes, 1 << 20);
    screen.show(view, bytes);
    replies_ = client.feed(bytes);
    return bytes;
  }

  // As if the client's requests were still on their way.
  void show_before_requests(const View& view) {
    const std::string late = std::exchange(replies_, {});
    show(view);
    replies_.insert(0, late);
  }

  void settle(const View& view) {
    for (int round = 0; round < 40 && !replies_.empty(); ++round) show(view);
  }
  std::size_t max_objects() const { return kind_.max_objects; }

  test::ClientModel client;

 private:
  Stage stage_;
  const ClientKind& kind_;
  std::deque<Art> arts_;
  std::string replies_;

 public:
  Screen screen;
};

// Random views, each mostly like the one before.
class Wanderings {
 public:
  Wanderings(Wire& wire, unsigned seed) : wire_(wire), random_(seed) {
    for (int number = 0; number < 50; ++number) {
      const std::string name = "/n" + std::to_string(number % 45);
      scenes_.push_back(wire.drawing(name, number % 9 == 1   ? test::full_graphic(number)
                                           : number % 9 == 2 ? test::object_graphic(number)
                                                             : test::scene_graphic(number)));
      objects_.push_back(wire.drawing(name, test::object_graphic(number)));
    }
    view.scene = scenes_[0];
  }

  void change() {
    if (below(5) == 0) view.scene = scenes_[below(scenes_.size())];
    const std::size_t kinds = 1 + below(objects_.size());
    for (std::size_t changes = below(8) == 0 ? 60 : below(4); changes > 0; --changes) {
      const Spot spot = Spot::checked(below(floor_columns), below(floor_rows));
      const std::size_t index = below(wire_.max_objects());
      if (index >= view.objects.size())
        view.objects.push_back({++keys_, objects_[below(kinds)], spot});
      else if (below(3) == 0)
        view.objects[index].spot = spot;
      else if (below(2) == 0)
        view.objects[index].drawing = objects_[below(kinds)];
      else
        view.objects.erase(view.objects.begin() + index);
    }
  }

  void drop_from_cache() {
    for (const std::string& ident : wire_.client.cached())
      if (below(4) == 0) wire_.client.forget(ident);
  }

  test::Painting expected() const {
    std::vector<test::Figure> figures;
    figures.reserve(view.objects.size());
    for (const View::Object& object : view.objects)
      figures.push_back({object.drawing->graphic().hex(), object.spot.x, object.spot.y});
    const Graphic& scene = view.scene->graphic();
    const bool is_bare = covers(scene) || scene.polygon_count() == max_polygons;
    return test::Painting::of(is_bare ? scene.hex() : test::over_backdrop(scene.hex()), figures);
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

  View view;

 private:
  Wire& wire_;
  std::mt19937 random_;
  std::vector<const Drawing*> scenes_, objects_;
  std::uint64_t keys_ = 0;
};

class AnyClient : public testing::TestWithParam<test::ClientKind> {
 protected:
  // The three later clients are also met under a version that the server does not know.
  std::vector<std::string> versions() const {
    if (GetParam() == test::ClientKind::dos || GetParam() == test::ClientKind::browser) return {""};
    return {"", "Other 9"};
  }
};

INSTANTIATE_TEST_SUITE_P(Screen, AnyClient, testing::ValuesIn(test::client_kinds),
                         testing::PrintToStringParamName());

TEST_P(AnyClient, EndsEachViewRightWithoutARequest) {
  for (const std::string& version : versions()) {
    Wire wire(GetParam(), version);
    Wanderings views(wire, 1);
    for (int step = 0; step < 600; ++step) {
      views.change();
      wire.show(views.view);
      ASSERT_EQ(wire.client.painting(), views.expected()) << version << " step " << step;
    }
    EXPECT_EQ(wire.client.faults(), std::vector<std::string>());
    EXPECT_EQ(wire.client.requests(), std::vector<std::string>());
    if (version.empty() && GetParam() != test::ClientKind::jta2) {
      EXPECT_EQ(wire.client.counts().repeats, 0);
    }
  }
}

TEST_P(AnyClient, RecoversWhenItsCacheLosesThingsAndItsRequestsComeLate) {
  for (const std::string& version : versions()) {
    Wire wire(GetParam(), version);
    Wanderings views(wire, 2);
    for (int step = 0; step < 300; ++step) {
      views.drop_from_cache();
      for (std::size_t frames = 1 + views.below(3); frames > 0; --frames) {
        views.change();
        wire.show(views.view);
      }
      wire.settle(views.view);
      ASSERT_EQ(wire.client.painting(), views.expected()) << version << " step " << step;
    }
    EXPECT_EQ(wire.client.faults(), std::vector<std::string>());
    EXPECT_GT(wire.client.requests().size(), 50);
  }
}

TEST(Screen, DoesNotClogTheCacheOfAnXtushThatItCannotTell) {
  Wire wire(test::ClientKind::xtush, "XWIN 3.8");
  View view{wire.drawing("/room", test::black_scene)};
  for (std::uint64_t key = 0; key < 400; ++key) {
    if (view.objects.size() == max_objects_in_view) {
      wire.show(view);
      EXPECT_FALSE(wire.client.painting().incomplete) << key;
      view.objects.resize(max_objects_in_view - 10);
    }
    view.objects.push_back({key, wire.drawing("/n" + std::to_string(key), "00")});
  }
}

// It is left to ask for some of a full view, and loses the removal of those until it is answered.
TEST(Screen, SendsNo33rdObjectToAJta2ThatItCannotTell) {
  Wire wire(test::ClientKind::jta2, "Other 9");
  std::mt19937 random(1);
  View view{wire.drawing("/room", test::black_scene)};
  view.objects.resize(max_objects_in_view);
  std::uint64_t key = 0;
  const auto replace = [&](View::Object& object) {
    ++key;
    object = {key, wire.drawing("/n" + std::to_string(key), "00")};
  };
  std::ranges::for_each(view.objects, replace);
  for (int step = 0; step < 2000; ++step) {
    wire.show_before_requests(view);
    if (step % 3 == 0) {
      wire.settle(view);
      ASSERT_FALSE(wire.client.painting().incomplete) << step;
    }
    for (std::size_t count = random() % 12; count > 0; --count)
      replace(view.objects[random() % view.objects.size()]);
  }
  EXPECT_FALSE(wire.client.requests().empty());
  EXPECT_EQ(wire.client.faults(), std::vector<std::string>());
}

// With the backdrop, such a view is one more than the cache holds.
TEST(Screen, SettlesAFullViewWithGapsOnTheDosClient) {
  for (int dropped = 0; dropped < 15; ++dropped) {
    Wire wire(test::ClientKind::dos);
    View view{wire.drawing("/room", test::full_graphic(0))};
    for (std::uint64_t key = 0; key < 15; ++key)
      view.objects.push_back({key, wire.drawing("/n" + std::to_string(key), "00")});
    wire.show(view);
    wire.show({view.scene});
    wire.client.forget("/n" + std::to_string(dropped));
    for (std::uint8_t x = 1; x < 16; ++x) {
      if (x % 2 == 0) wire.screen.request(Role::object, "/n" + std::to_string(x - 1));
      view.objects[0].spot.x = x;
      wire.show(view);
      wire.settle(view);
      ASSERT_EQ(wire.show(view), "") << dropped;
      ASSERT_FALSE(wire.client.painting().incomplete || wire.client.painting().shows_through);
    }
  }
}

TEST(Chorus, GivesLikeScreensTheFrameThatEachWouldHaveMade) {
  Stage stage;
  const Art art("/a", {{{"default", {{{Graphic::filled(black)}}}}}});
  const Drawing* drawing = &art.pose("default").first();
  Screen leader(stage, client_kind("Java 1.0")), follower = leader;
  Screen other_kind(stage, client_kind("XWIN 1.5"));
  View view{drawing, {{1, drawing, {0, 0}}}};
  std::string bytes;
  Chorus first, moving, arriving;
  for (Screen* screen : {&leader, &follower, &other_kind}) first.show(*screen, view, bytes);

  view.objects[0].spot = {1, 0};
  moving.show(leader, view, bytes = "");
  ASSERT_EQ(moving.join(other_kind), nullptr);
  const std::string* shared = moving.join(follower);
  ASSERT_NE(shared, nullptr);
  EXPECT_EQ(*shared, "@VIO/a%v1.0100@RFS");

  view.objects.push_back({2, drawing, {2, 0}});
  arriving.show(leader, view, bytes);
  EXPECT_EQ(arriving.join(follower), nullptr);
}

TEST(Screen, SendsOnlyTheDifference) {
  Wire wire(test::ClientKind::xtush);
  const Drawing* goblin = wire.drawing("/goblin", "00");
  View view{wire.drawing("/a.b", test::black_scene), {{1, goblin, {15, 7}}}};
  EXPECT_EQ(wire.show(view),
            "@DFS/a*b." + test::black_scene + "@SCE/a*b.@DFO/goblin.00@VIO/goblin.0F07@RFS");
  EXPECT_EQ(wire.show(view), "");
  view.objects = {{2, goblin, {1, 0}}, {3, goblin, {2, 0}}};
  EXPECT_EQ(wire.show(view),
            "@RMO/goblin.@DFO/goblin%v1.00@VIO/goblin.0100@VIO/goblin%v1.0200@RFS");
}

TEST(Screen, AnswersForWhatWasRecentlyShownAndNothingElse) {
  Wire wire(test::ClientKind::jta1);
  const auto visit = [&](std::size_t rooms) {
    static int number = 0;
    for (; rooms > 0; --rooms)
      wire.show({wire.drawing("/room" + std::to_string(++number), test::black_scene)});
  };
  wire.show({wire.drawing("/first", test::black_scene)});
  EXPECT_FALSE(wire.screen.request(Role::scene, "/secret"));
  EXPECT_FALSE(wire.screen.request(Role::object, "/first"));
  visit(recent_definitions);
  EXPECT_TRUE(wire.screen.is_familiar("/first"));
  visit(recent_definitions + 1);
  EXPECT_FALSE(wire.screen.is_familiar("/first"));
}

}  // namespace
}  // namespace bsx
