// The module's limits, each from both sides.
#include "efuns/limits.h"

#include <fmt/core.h>

#include "bsx/format/limits.h"
#include "bsx/protocol/input_filter.h"
#include "bsx/stage/catalogue.h"
#include "bsx/stage/recent.h"
#include "bsx/store/store.h"
#include "tests/efuns/module_test.h"

namespace bsx::test {
namespace {

class Limits : public ModuleTest {
 protected:
  // `attempt(limit)` must succeed, and `attempt(beyond)` raise an error that names the limit.
  static void expect_limit(int limit, int beyond, const std::function<void(int)>& attempt) {
    EXPECT_NO_THROW(attempt(limit)) << limit;
    try {
      attempt(beyond);
      ADD_FAILURE() << beyond << " was accepted";
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find(std::to_string(limit)), std::string::npos)
          << error.what();
    }
  }

  static void expect_most(int limit, const std::function<void(int)>& attempt) {
    expect_limit(limit, limit + 1, attempt);
  }

  static Value repeated(int count, const Value& item) { return {Value::Array(count, item)}; }
  static std::size_t size_of(const Value& array) {
    return std::get<Value::Array>(array.held).size();
  }

  void import_names(int count, const std::string& graphic) {
    std::vector<Import> files;
    files.reserve(count);
    for (int number = 0; number < count; ++number) {
      files.push_back({fmt::format("/many/{:05}", number), parse_picture_file(graphic)});
    }
    Store(driver.store_path(), Store::Open::create).import_all(files, "test");
  }
};

TEST_F(Limits, OfAGraphic) {
  expect_most(32, [&](int count) { driver.call("bsx_encode", repeated(count, array_of(1))); });
  expect_most(32, [&](int count) {
    driver.call("bsx_encode", array_of(repeated(1 + 2 * count, value_of(1))));
  });
  expect_most(32, [&](int count) {
    driver.call("bsx_compose", repeated(count, value_of(object_graphic(1))));
  });
}

TEST_F(Limits, OfNamesAndGlobs) {
  const auto name = [](int bytes) { return "/" + std::string(bytes - 1, 'a'); };
  expect_most(1024, [&](int bytes) { driver.call("bsx_set", name(bytes), "00"); });
  expect_most(1024, [&](int bytes) { driver.call("bsx_list", name(bytes)); });
  expect_most(1024, [&](int bytes) { driver.call("bsx_ambient", "night", name(bytes)); });
  expect_most(64, [&](int bytes) { driver.call("bsx_set", "/a", "00", name(bytes)); });
  expect_most(64, [&](int bytes) { driver.call("bsx_state", room(1), name(bytes)); });
}

TEST_F(Limits, OfAStoredPictureAndOfAClones) {
  for (const Value& what : {value_of("/a"), value_of(driver.clone("/b"))}) {
    expect_most(64, [&](int count) {
      driver.call("bsx_set", what, repeated(count, array_of("00", 1)), "0");
    });
    expect_most(3'600'000,
                [&](int ms) { driver.call("bsx_set", what, array_of(array_of("00", ms)), "0"); });
    expect_most(64, [&](int count) {
      while (--count > 0) driver.call("bsx_set", what, "00", std::to_string(count));
    });
  }
}

TEST_F(Limits, OfAssignments) {
  const Value how{Value::Mapping{{"use", value_of("/a")}}};
  expect_most(128,
              [&](int bytes) { driver.call("bsx_assign", "/b", std::string(bytes, 'i'), how); });
  expect_most(256, [&](int count) {
    while (count-- > 0) driver.call("bsx_assign", "/c", std::to_string(count), how);
  });
}

TEST_F(Limits, OfWhatIsShownToOnePlayer) {
  FakeLink& link = viewer(room(1));
  expect_most(efuns::max_shown_alone, [&](int count) {
    while (count-- > 0) driver.call("bsx_show", link.player, fmt::format("/{}", count), 0, 0);
  });
}

TEST_F(Limits, OfAmbientGlobs) {
  expect_most(efuns::max_ambient_globs, [&](int count) {
    while (count-- > 0) driver.call("bsx_ambient", "night", fmt::format("/{}/*", count));
  });
}

TEST_F(Limits, OfTerminalPictures) {
  const auto render = [&](int columns) {
    driver.call("bsx_render", room(1), Value{Value::Mapping{{"columns", value_of(columns)}}});
  };
  expect_most(256, render);
  expect_limit(8, 7, render);
}

TEST_F(Limits, OfTheConfiguration) {
  const auto with = [](const char* key) {
    return [key](int value) {
      FakeDriver fresh;
      fresh.master_object().applies["get_bsx_config"] = [=](auto) {
        return Value{Value::Mapping{{key, value_of(value)}}};
      };
      fresh.call("bsx_list");
    };
  };
  expect_most(efuns::max_frame_interval_ms, with("frame_ms"));
  expect_limit(0, -1, with("frame_ms"));
  expect_limit(efuns::least_max_pending, efuns::least_max_pending - 1, with("max_pending"));
}

TEST_F(Limits, ListsComeInPagesOfAThousand) {
  import_names(1001, "00");
  EXPECT_EQ(size_of(driver.call("bsx_list", "/many/00*")), 1000);
  EXPECT_EQ(size_of(driver.call("bsx_list")), 1000);
  EXPECT_EQ(size_of(driver.call("bsx_list", "*", "/many/00999")), 1);
  const auto log = std::get<Value::Array>(driver.call("bsx_log").held);
  ASSERT_EQ(log.size(), 1000);
  const Value rest{Value::Mapping{{"before", member_of(log.back(), "id")}}};
  EXPECT_EQ(size_of(driver.call("bsx_log", rest)), 1);
}

TEST_F(Limits, HistoryGivesTheNewestThousand) {
  for (int number = 1; number <= 1001; ++number) {
    driver.call("bsx_set", "/a", object_graphic(number));
    if (number >= 1000) {
      EXPECT_EQ(size_of(driver.call("bsx_history", "/a")), 1000);
    }
  }
  driver.call("bsx_revert", "/a", 1);
  EXPECT_EQ(std::get<std::string>(driver.call("bsx_get", "/a").held), object_graphic(1));
}

TEST_F(Limits, AClientsMessageIsCutPastItsLength) {
  FakeLink& link = viewer(room(1));
  const auto client_after = [&](std::size_t bytes, char letter) {
    driver.receive(link, "#VER " + std::string(bytes - 5, letter) + "\nlook\n");
    driver.end_turn();
    return std::get<std::string>(driver.call("bsx_client", link.player).held);
  };
  EXPECT_EQ(client_after(max_client_message_bytes, 'a'),
            std::string(max_client_message_bytes - 5, 'a'));
  EXPECT_EQ(client_after(max_client_message_bytes + 1, 'b'),
            std::string(max_client_message_bytes - 5, 'b'));
  EXPECT_EQ(link.input, "look\nlook\n");
}

TEST_F(Limits, ThePictureCacheHoldsItsSizeAndNoMore) {
  const int count = efuns::picture_cache_bytes / full_graphic(1).size() + 100;
  import_names(count, full_graphic(1));
  const auto stat = [&](const char* key) {
    return number_in(member_of(driver.call("bsx_stats"), key));
  };
  const auto misses_in_reading = [&](int names) {
    const int before = stat("cache_misses");
    for (int number = 0; number < names; ++number) {
      driver.call("bsx_get", fmt::format("/many/{:05}", number));
      driver.end_turn();
    }
    return stat("cache_misses") - before;
  };
  EXPECT_EQ(misses_in_reading(count / 4), count / 4);
  EXPECT_EQ(misses_in_reading(count / 4), 0);
  misses_in_reading(count);
  EXPECT_LE(stat("cache_bytes"), efuns::picture_cache_bytes);
  EXPECT_EQ(misses_in_reading(1), 1);
}

TEST_F(Limits, OnlyWhatWasRecentlyInViewIsAnswered) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall, ClientKind::jta1);
  int drawings = 1;
  const auto is_answered_after = [&](std::size_t further) {
    for (; further > 0; --further) {
      driver.call("bsx_set", cat, object_graphic(++drawings));
      driver.advance(50ms);
    }
    link.client.clear_record();
    driver.receive(link, "#RQO /obj/1\n");
    driver.advance(1s);
    return link.client.record().idents.contains("/obj/1");
  };
  EXPECT_TRUE(is_answered_after(recent_definitions - 2));
  EXPECT_FALSE(is_answered_after(2 * recent_definitions));
}

// The fixture checks that no ident took a second meaning.
TEST_F(Limits, ANameMayHaveMoreGraphicsThanAreRemembered) {
  FakeObject* hall = room(1);
  FakeObject* cat = thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall, ClientKind::xtush);
  for (std::size_t step = 0; step < max_idents_remembered + 200; ++step) {
    const int drawing = static_cast<int>(step % (max_idents_remembered + 100));
    driver.call("bsx_set", cat, object_graphic(drawing));
    driver.advance(50ms);
    ASSERT_EQ(link.client.painting(), showing(1, {figure(drawing, 1, 1)}));
  }
}

TEST_F(Limits, ARoomIsStillRightAfterMoreRoomsThanAreKept) {
  FakeObject* hall = room(1);
  thing_at(1, hall, 1, 1);
  FakeLink& link = viewer(hall);
  for (std::size_t number = 0; number < 2 * efuns::idle_rooms_kept; ++number) {
    driver.move(link.player, driver.clone("/room/2"));
    driver.advance(250ms);
  }
  driver.move(link.player, hall);
  driver.advance(250ms);
  EXPECT_EQ(link.client.painting(), showing(1, {figure(1, 1, 1)}));
}

}  // namespace
}  // namespace bsx::test
