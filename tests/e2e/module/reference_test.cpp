// docs/efuns.md has an entry for every efun and apply, and its examples do what they say.
#include <sstream>

#include "efuns/module.h"
#include "tests/e2e/module/game_test.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

struct Entry {
  std::string signature;
  std::string master, player;  // functions that the example puts there
  std::string statements;
};

// `expression;  // => value` becomes a check that returns what went wrong.
std::string as_check(const std::string& line) {
  const std::size_t arrow = line.find("// =>");
  if (arrow == line.npos) return line;
  return fmt::format("got = {} if (spell(got) != spell({})) return ({{ {}, got }});",
                     line.substr(0, arrow), line.substr(arrow + 5), lpc_string(line));
}

// By heading. What comes before the first entry is under "".
std::map<std::string, Entry> read_reference() {
  std::map<std::string, Entry> entries;
  Entry* entry = &entries[""];
  std::string* block = nullptr;
  std::istringstream lines(read_file(source_path("docs/efuns.md")));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      block = line == "```c" ? &entry->statements : nullptr;
    } else if (line == "// In the master" || line == "// In the player") {
      block = line.ends_with("master") ? &entry->master : &entry->player;
    } else if (block) {
      *block += as_check(line) + "\n";
    } else if (line.starts_with("### ")) {
      entry = &entries[line.substr(4)];
    } else if (entry->signature.empty()) {
      entry->signature = line;
    }
  }
  return entries;
}

TEST(Reference, HasEveryEfunWithItsSignatureAndEveryApply) {
  std::map<std::string, Entry> entries = read_reference();
  for (const efuns::Signature& efun : efuns::signatures()) {
    const Entry entry = entries[efun.name];
    const std::string_view type = efun.returns;
    EXPECT_TRUE(holds(entry.signature,
                      fmt::format("`{}{}{}(", type, type.ends_with('*') ? "" : " ", efun.name)));
    EXPECT_EQ(std::ranges::count(entry.signature, ',') + 1, efun.max_arguments) << efun.name;
    EXPECT_EQ(std::ranges::count(entry.signature, '|'), efun.max_arguments - efun.min_arguments)
        << efun.name;
    EXPECT_TRUE(holds(entry.statements, efun.name + std::string("(")));
    entries.erase(efun.name);
  }
  for (const char* apply : {"bsx_can_see", "bsx_enabled", "valid_read", "valid_write", "valid_bsx",
                            "bsx_author", "get_bsx_config"}) {
    EXPECT_TRUE(holds(entries[apply].master + entries[apply].player, apply));
    entries.erase(apply);
  }
  entries.erase("");
  for (const auto& [heading, entry] : entries) ADD_FAILURE() << heading << " does not exist";
}

using Examples = DriverTest;
BSX_ON_EACH_DRIVER(Examples);

TEST_P(Examples, DoWhatTheySay) {
  const std::map<std::string, Entry> entries = read_reference();
  for (const auto& [heading, entry] : entries) {
    if (heading.empty()) continue;
    Server server(GetParam());
    server.write("/std/player.c", server.read("/player.c"));
    server.write("/player.c", "inherit \"/std/player\";\n" + entry.player);
    server.write("/master.c", server.read("/master.c") + entry.master);
    server.start();
    Player player(server), runner(server);
    player.enable_graphics();
    player.run(R"(keep("me", ME)->move(make("/room/hall"));
                  keep("lamp", spawn("/obj/lamp", environment(ME)))->set_id("lamp");)");
    const std::string setting =
        R"(object me = kept("me"), hall = environment(me), lamp = kept("lamp"); mixed got;)";
    EXPECT_EQ(runner.run(setting + "\n" + entries.at("").statements + entry.statements), "0")
        << heading;
  }
}

}  // namespace
}  // namespace bsx::test
