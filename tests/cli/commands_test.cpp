#include <SQLiteCpp/Database.h>
#include <pwd.h>
#include <unistd.h>

#include "tests/cli/cli_test.h"

namespace bsx::test {
namespace {

TEST_F(CliTest, FindsTheStore) {
  launch.environment = {"BSX_STORE"};
  EXPECT_THAT(error({"list"}), HasSubstr("no *.bsx.db here"));
  set("/a", 1);
  EXPECT_EQ(out({"list"}), "/a\n");
  store("other.bsx.db").set("/b", "default", still(1), "ada");
  EXPECT_THAT(error({"list"}), HasSubstr("both lib.bsx.db and other.bsx.db"));
  launch.environment = {"BSX_STORE=other.bsx.db"};
  EXPECT_EQ(out({"list"}), "/b\n");
  EXPECT_EQ(out({"--store", "lib.bsx.db", "list"}), "/a\n");
  EXPECT_EQ(out({"list", "--store=lib.bsx.db"}), "/a\n");
}

TEST_F(CliTest, OnlyImportCreatesAStore) {
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"list"},
                                             {"get", "/a"},
                                             {"stats"},
                                             {"log"},
                                             {"check"},
                                             {"delete", "/a"},
                                             {"move", "/a", "/b"},
                                             {"export", "out"},
                                             {"backup", "copy.db"}})
    EXPECT_THAT(error(words), HasSubstr("lib.bsx.db cannot be opened"));
  EXPECT_FALSE(scratch.exists("lib.bsx.db") || scratch.exists("out") || scratch.exists("copy.db"));
}

TEST_F(CliTest, MistakesInUsageAreNamed) {
  set("/a", 1);
  EXPECT_THAT(error({}), HasSubstr("Usage"));
  EXPECT_THAT(error({"lst"}), HasSubstr("lst"));
  EXPECT_THAT(error({"get"}), HasSubstr("NAME is required"));
  EXPECT_THAT(error({"get", "/.."}), HasSubstr("above the mudlib's root"));
  EXPECT_THAT(error({"revert", "/a", "one"}), HasSubstr("REVISION must be a whole number"));
  EXPECT_THAT(error({"import", "x.png", "--scene", "--object"}), HasSubstr("excludes"));
  for (const char* name : {"get", "info", "history", "delete", "purge"})
    EXPECT_THAT(error({name, "/none"}), HasSubstr("/none has no "));
  const Finished full = run({"sh", "-c", "\"$0\" list >/dev/full", build_path("bin/bsx")}, launch);
  EXPECT_THAT(full.err, HasSubstr("cannot write the output"));
}

TEST_F(CliTest, Reports) {
  store().import({"/d/gate.1", gate_record()}, "ada");
  set("/d/gate.1", 5);
  set("/e/x", 1);
  SQLite::Database(scratch.path("lib.bsx.db"), SQLite::OPEN_READWRITE)
      .exec("UPDATE changes SET time_ms = id * 86400000");
  EXPECT_EQ(out({"list", "/d/*", "--json"}), "[\n  \"/d/gate.1\"\n]\n");
  EXPECT_EQ(out({"get", "d/gate.1.c"}), numbered(5).hex() + "\n");
  EXPECT_EQ(out({"get", "/d/gate.1", "--state", "swinging open"}), numbered(2).hex() + "\n");
  EXPECT_EQ(out({"get", "/d/gate.1", "--state", "none", "--revision", "1"}),
            numbered(1).hex() + "\n");
  EXPECT_THAT(out({"info", "/d/gate.1"}), HasSubstr("states    default, swinging open\n"));
  EXPECT_EQ(out({"info", "/d/gate.1", "--json"}), R"({
  "name": "/d/gate.1",
  "ident": "/d/gate*1",
  "states": [
    "default",
    "swinging open"
  ],
  "revision": 2,
  "author": "ada",
  "time": 172800,
  "polygons": 1,
  "bytes": 54
}
)");
  EXPECT_EQ(out({"history", "/d/gate.1"}),
            "   2  1970-01-03 00:00:00  ada           set default\n"
            "   1  1970-01-02 00:00:00  ada           import\n");
  EXPECT_EQ(out({"stats", "--json"}), "{\n  \"pictures\": 2,\n  \"bytes\": 72\n}\n");
  EXPECT_THAT(out({"stats", "--folders"}), ContainsRegex("1 +54  /d/\n +1 +18  /e/\n"));
  const std::string last = "1970-01-04 00:00:00  ada           /e/x  set default\n";
  for (const char* date : {"1970-01-04", "1970-01-03 00:01", "1970-01-03T00:00:01Z", "@172801"})
    EXPECT_EQ(out({"log", "--since", date}), last);
  EXPECT_EQ(out({"log", "--limit", "1"}), last);
  EXPECT_EQ(out({"log", "/e/*", "--author", "ada"}), last);
  EXPECT_EQ(out({"log", "--author", "bob", "--json"}), "[]\n");
  for (const char* date : {"monday", "1970-02-30", "01/02/1970"})
    EXPECT_THAT(error({"log", "--since", date}), HasSubstr("takes a date"));
}

TEST_F(CliTest, ItSaysWhereALikelySlipLeads) {
  scratch.write("a.bsx", plain_file(1));
  EXPECT_THAT(out({"import", "a.bsx", "--as", "/d/a"}), HasSubstr("The store lib.bsx.db is new"));
  EXPECT_EQ(out({"import", "a.bsx", "--as", "/d/b"}), "Imported a.bsx as /d/b\n");
  for (const char* command : {"list", "log", "stats"}) {
    EXPECT_THAT(bsx({command, "/d"}).err,
                HasSubstr("/d is a folder: for the names in it, give '/d/*'"));
    EXPECT_EQ(bsx({command, "/d/a"}).err, "");
  }
  EXPECT_THAT(out({"backup", "copy.db"}), HasSubstr("to the new file copy.db"));
  EXPECT_THAT(out({"backup", "copy.db"}), HasSubstr("over copy.db"));
}

TEST_F(CliTest, TheLogTakesAnAge) {
  set("/a", 1);
  SQLite::Database(scratch.path("lib.bsx.db"), SQLite::OPEN_READWRITE)
      .exec("UPDATE changes SET time_ms = time_ms - 90 * 60000");
  for (const char* age : {"89m", "1h"}) EXPECT_EQ(out({"log", "--since", age}), "");
  for (const char* age : {"91m", "2h", "1d"}) EXPECT_NE(out({"log", "--since", age}), "");
}

TEST_F(CliTest, ALongJsonListIsOneArray) {
  std::vector<Import> files;
  std::string expected = "[";
  for (int number = 1000; number < 1600; ++number) {
    files.push_back({fmt::format("/{}", number), plain_record(1)});
    expected += fmt::format("\n  \"/{}\",", number);
  }
  store().import_all(files, "ada");
  expected.pop_back();
  EXPECT_EQ(out({"list", "--json"}), expected + "\n]\n");
}

TEST_F(CliTest, EditsArePutDownToTheSystemUser) {
  store().set("/a/x", "default", still(1), "/not/a/user");
  out({"delete", "/a/x"});
  out({"revert", "/a/x", "1"});
  EXPECT_EQ(out({"move", "/a/", "/b"}), "Moved 1 name from /a to /b\n");
  EXPECT_EQ(store().read("/b/x"), plain_record(1));
  EXPECT_THAT(out({"log", "--author", getpwuid(geteuid())->pw_name}),
              ContainsRegex("move from /a/x\n.*revert to 1\n.*/b/x  delete\n$"));
  EXPECT_THAT(error({"move", "/a", "/c"}), HasSubstr("nothing is stored at or under /a"));
}

TEST_F(CliTest, PurgeAsks) {
  set("/a", 1);
  set("/b", 1);
  for (const char* answer : {"", "\n", "no\n"}) {
    launch.input = answer;
    EXPECT_THAT(error({"purge", "/a"}), HasSubstr("Purge /a and its 1 revision for good?"));
  }
  out({"purge", "/b", "--yes"});
  EXPECT_EQ(out({"list"}), "/a\n");
  launch.input = "y\n";
  out({"purge", "/a"});
  EXPECT_TRUE(store().history("/a").empty());
}

TEST_F(CliTest, NamesStayText) {
  const std::string name = "/caf\xC3\xA9\x1B[2J\n\xC2\x9B\xFF\xE2\x80\xAE\"";
  const std::string shown =
      "/caf\xC3\xA9"
      R"(\x1B[2J\x0A\xC2\x9B\xFF\xE2\x80\xAE")";
  store().set(name, "default", still(1), name);
  EXPECT_EQ(out({"list"}), shown + "\n");
  EXPECT_THAT(out({"list", "--json"}), HasSubstr(R"("/caf\u00e9\u001b[2J\n\u009b\ufffd\u202e\"")"));
  for (const std::string& text : {out({"log"}), out({"info", name}), out({"history", name}),
                                  error({"get", name + "x"}), error({name})})
    EXPECT_THAT(text, testing::AllOf(HasSubstr(shown), Not(HasSubstr("\x1B"))));
}

TEST_F(CliTest, CheckAdvisesAndFailsOnlyOnDamage) {
  for (const char* name : {"/here", "/modern", "/gone", "/here/goblin"}) set(name, 1);
  store().set("/modern", "sunk", {{Graphic::parse("010300001000628062")}}, "ada");
  store().set("/modern", "peeping", {{Graphic::parse("010300001000638063")}}, "ada");
  store().assign({{"/here", {"/here/goblin"}}}, "goblin", "ada");
  store().assign({{"/here", {"/rat"}}}, "rat", "ada");
  scratch.write("lib/here.c", "");
  scratch.write("lib/modern.lpc", "");
  EXPECT_THAT(out({"check", "--mudlib", "lib"}),
              ContainsRegex("^/gone: the mudlib has no file[^\n]*\n/here: 'rat' uses /rat[^\n]*\n"
                            "/modern: [^\n]*'sunk' lies under the floor[^\n]*\n"
                            "lib.bsx.db is sound: 4 pictures, 3 findings\n$"));
  EXPECT_THAT(error({"check", "--mudlib", "none"}), HasSubstr("none: No such file"));
  SQLite::Database(scratch.path("lib.bsx.db"), SQLite::OPEN_READWRITE).exec("DELETE FROM frames");
  const Finished damaged = bsx({"check", "--json"});
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.out, HasSubstr("\"sound\": false"));
}

TEST_F(CliTest, BackupHoldsHistoryAndRestores) {
  set("/a", 1);
  out({"backup", "copy.db"});
  set("/a", 2);
  out({"backup", "copy.db"});
  out({"purge", "/a", "--yes"});
  out({"--store", "copy.db", "backup", "lib.bsx.db"});
  EXPECT_EQ(store().history("/a").size(), 2U);
  scratch.write("notes.txt", "mine");
  EXPECT_THAT(error({"backup", "notes.txt"}), HasSubstr("notes.txt is not a BSX store"));
  EXPECT_EQ(scratch.read("notes.txt"), "mine");
}

}  // namespace
}  // namespace bsx::test
