#include "bsx/format/ident.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "bsx/format/error.h"
#include "bsx/format/limits.h"
#include "bsx/format/name.h"

namespace bsx {
namespace {

// Few letters, so that near misses are common.
std::string text_from(const std::string& letters) {
  return *rc::gen::container<std::string>(rc::gen::elementOf(letters));
}

TEST(Name, IsAPathAsFileNameGivesIt) {
  EXPECT_EQ(name_of("d/town/square.c"), "/d/town/square");
  EXPECT_EQ(name_of("/d//town/./x/../square.lpc"), "/d/town/square");
  EXPECT_EQ(name_of("/obj/bottle.green"), "/obj/bottle.green");
  EXPECT_EQ(name_of("/d/town/"), "/d/town");
  for (const char* bad : {"", "/", "/a/../..", "../a", "/a/.c"}) EXPECT_THROW(name_of(bad), Error);
  EXPECT_THROW(name_of(std::string("/a\0b", 4)), Error);
}

TEST(Name, HasALimit) {
  EXPECT_EQ(name_of(std::string(max_name_bytes - 1, 'a')).size(), max_name_bytes);
  EXPECT_THROW(name_of(std::string(max_name_bytes, 'a')), Error);
}

TEST(Name, TellsAClone) {
  EXPECT_EQ(blueprint_of("/obj/coin#12"), "/obj/coin");
  for (const char* name : {"/obj/coin", "/obj/coin#", "/obj/12", "/obj#1/coin", "/a#1b"})
    EXPECT_FALSE(is_clone_name(name)) << name;
}

RC_GTEST_PROP(Name, IsItsOwnName, ()) {
  std::string name;
  try {
    name = name_of("/a/a/a/" + text_from("a/.c"));
  } catch (const Error&) {
    RC_DISCARD("no name");
  }
  RC_ASSERT(name_of(name) == name);
}

TEST(Ident, TurnsDotsIntoStarsAndEscapesWhatWouldClash) {
  EXPECT_EQ(ident_of("/tmp/obj/beispiel"), "/tmp/obj/beispiel");
  EXPECT_EQ(ident_of("/a.b"), "/a*b");
  EXPECT_EQ(ident_of("/a*b @%\n\xC3\xB6"), "/a%2Ab%20%40%25%0A%C3%B6");
  EXPECT_EQ(ident_of("/a", 12), "/a%v12");
}

TEST(Ident, IsShortenedOnlyPastTheLimit) {
  const std::string longest(max_ident_bytes, 'a');
  EXPECT_EQ(ident_of(longest), longest);
  EXPECT_EQ(ident_of(longest + "a").size(), max_ident_bytes);
}

RC_GTEST_PROP(Ident, BelongsToOneNameAndVariant, ()) {
  const std::string stem = "/" + text_from("a.* ");
  std::map<std::string, std::pair<std::string, std::uint64_t>> owners;
  for (int count = 0; count < 20; ++count) {
    const std::string name = stem + text_from(".*%2Av1h@\xFF").substr(0, 3);
    for (const std::uint64_t variant : {0ULL, 1ULL, 11ULL, ~0ULL}) {
      const std::string ident = ident_of(name, variant);
      RC_ASSERT(ident.size() <= max_ident_bytes);
      RC_ASSERT(ident.find_first_of(".@ \xFF") == ident.npos);
      const auto owner = std::pair(name, variant);
      RC_ASSERT(owners.emplace(ident, owner).first->second == owner);
    }
  }
}

}  // namespace
}  // namespace bsx
