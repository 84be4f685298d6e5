// What the manual shows is run, so that it stays true.
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <sstream>

#include "tests/cli/cli_test.h"

namespace bsx::test {
namespace {

std::vector<std::string> code_blocks(std::string_view page, const std::string& language) {
  const std::string text = read_file(source_path(page)), fence = "```" + language + "\n";
  std::vector<std::string> blocks;
  for (std::size_t at = 0; (at = text.find(fence, at)) != text.npos;) {
    at += fence.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  EXPECT_FALSE(blocks.empty());
  return blocks;
}

// The words of a help text that follow two spaces at the start of a line.
std::vector<std::string> listed_in(const std::string& help) {
  std::vector<std::string> words;
  std::istringstream lines(help.substr(0, help.find("Examples:")));
  for (std::string line; std::getline(lines, line);)
    if (line.starts_with("  ") && line[2] != ' ')
      words.push_back(line.substr(2, line.find(' ', 2) - 2));
  return words;
}

TEST_F(CliTest, TheAdminsQueriesFindSomething) {
  store().import({"/gate", gate_record()}, "ada");
  set("/gone", 1);
  out({"delete", "/gone"});
  const SQLite::Database database(scratch.path("lib.bsx.db"));
  for (const std::string& sql : code_blocks("docs/admin.md", "sql"))
    EXPECT_TRUE(SQLite::Statement(database, sql).executeStep()) << sql;
}

TEST_F(CliTest, TheAdminsCommandsRun) {
  set("/d/town/square", 1);
  set("/d/town/inn", 1);
  scratch.write("lib/master.c", "");
  launch.environment.push_back("PATH=" + build_path("bin") + ":/usr/bin:/bin");
  for (const std::string& script : code_blocks("docs/admin.md", "sh")) {
    const Finished finished = run({"sh", "-ec", script}, launch);
    EXPECT_EQ(finished.status, 0) << script << finished.err;
  }
  EXPECT_EQ(out({"list"}), "/d/city/inn\n");
}

TEST(Manual, ShowsPictureFilesAsTheyAreWritten) {
  for (const std::string& text : code_blocks("docs/store.md", "bsx"))
    EXPECT_EQ(format_picture_file(parse_picture_file(text)), text);
}

TEST_F(CliTest, EveryCommandHasExamplesAndIsInTheManPageWithItsOptions) {
  std::string page = read_file(source_path("cli/bsx.1"));
  std::erase(page, '\\');
  int commands = 0;
  for (const std::string& name : listed_in(out({"--help"}))) {
    if (name.starts_with('-')) continue;
    ++commands;
    EXPECT_THAT(page, HasSubstr("\nfB" + name + "fR"));
    const std::string help = out({name, "--help"});
    EXPECT_THAT(help, HasSubstr("Examples:\n  bsx "));
    for (const std::string& option : listed_in(help))
      EXPECT_TRUE(!option.starts_with("--") || page.find(option) != page.npos) << option;
  }
  EXPECT_GE(commands, 18);
}

}  // namespace
}  // namespace bsx::test
