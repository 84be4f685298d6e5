// What players and builders may not do, by command or by code.
#include <fmt/core.h>

#include "tests/e2e/demo_fixture.h"

namespace bsx::test {

class DemoRights : public DemoTest {};
BSX_ON_EACH_DRIVER(DemoRights);

TEST_P(DemoRights, RanksAndFoldersDecideTheCommands) {
  Visitor bob(server(), "bob");
  for (const char* line : {"update", "clone x", "goto inn", "home", "promote bob", "shutdown"})
    EXPECT_THAT(bob.does(line), HasSubstr("What?")) << line;
  EXPECT_THAT(bob.does("gfx set here 00"), HasSubstr("Only a builder"));

  ann().does("promote bob");
  bob.does("gfx set /home/bob/mine 00");
  for (const char* line :
       {"gfx set here 00", "gfx set cat 00", "gfx use cat /world/things/well", "gfx place cat 1 1",
        "gfx delete here", "gfx revert here 1", "gfx load here", "gfx save here", "update",
        "gfx set /home/bobby/x 00", "gfx set /home/bob/../ann/x 00", "gfx move /world /home/bob/w",
        "gfx move /home/bob/mine /world/mine", "gfx use cat /home/bob/mine --in /world",
        "gfx save here /data/accounts", "update /secure/master"})
    EXPECT_THAT(bob.does(line), HasSubstr("You may not change")) << line;
  EXPECT_THAT(bob.does("gfx load /home/bob/x /data/accounts.o"), HasSubstr("You may not read"));
  EXPECT_THAT(bob.does("dest cat"), HasSubstr("yours to change"));
  for (const char* line : {"gfx list", "gfx info", "gfx stats", "gfx clients"})
    EXPECT_THAT(bob.does(line), HasSubstr("Only an admin")) << line;

  ann().does("grant bob /world/rooms");
  EXPECT_THAT(bob.does("gfx set cat 00"), HasSubstr("Saved as /world/rooms/square/cat"));
  ann().does("revoke bob /world/rooms");
  EXPECT_THAT(bob.does("gfx set cat 00"), HasSubstr("You may not change"));
  ann().does("demote bob");
  EXPECT_THAT(bob.does("gfx"), HasSubstr("Only a builder"));
  EXPECT_THAT(ann().does("demote ann"), HasSubstr("stay as they are"));
}

// The admin herself sets each of these off, by cloning it.
TEST_P(DemoRights, ABuildersCodeStaysInItsFolder) {
  allow_lpc_errors();
  bob_the_builder();
  int number = 0;
  const auto attempt = [&](std::string_view expression, std::string_view top = "") {
    const std::string file = fmt::format("/home/bob/try{}", ++number);
    server().write(file + ".c", fmt::format(R"({}
      void create() {{
        mixed result;
        write(catch(result = {}) || !result ? "refused\n" : "allowed\n");
      }})",
                                            top, expression));
    return ann().does("clone " + file);
  };
  EXPECT_THAT(attempt(R"(write_file("/home/bob/notes", "x"))"), HasSubstr("allowed"));
  for (const char* expression : {
           R"(read_file("/data/accounts.o"))",
           R"(read_file("data/player-ann.o"))",
           R"(restore_object("/data/accounts"))",
           R"((debug_info(2, load_object(ACCOUNTS)), 1))",
           R"(get_dir("/log/"))",
           R"(write_file("/secure/master.c", "x"))",
           R"(rm("/world/rooms/inn.c"))",
           R"(ACCOUNTS->is_password("ann", "sesame seed"))",
           R"((ACCOUNTS->set_rights("bob", RANK_ADMIN, ({})), 1))",
           R"("/cmds/admin"->cmd_grant("bob /secure"))",
           R"((bsx_set("/world/rooms/inn", "00"), 1))",
           R"((bsx_use(this_player(), "/world/things/well"), 1))",
           R"((bsx_terminate(this_player()), 1))",
           R"((bsx_ambient("night"), 1))",
           R"(exec(this_object(), this_player()))",
           R"((destruct(master()), 1))",
           R"((shutdown(), 1))",
       })
    EXPECT_THAT(attempt(expression), HasSubstr("refused")) << expression;
  EXPECT_THAT(attempt(R"("/cmds/gfx"->cmd_gfx("set here 00"))"), HasSubstr("You may not change"));
  EXPECT_THAT(attempt("efun::exec(this_object(), this_player())"), HasSubstr("Cannot load"));
  EXPECT_THAT(attempt("1", "#include \"/data/accounts.o\""), Not(HasSubstr("$6$")));
}

// As on mudlibs where a command file has more rights than the builder who runs it.
TEST_P(DemoRights, GfxAsksAboutTheBuilderEvenIfItIsTrusted) {
  std::string master = server().read("/secure/master.c");
  const std::string stack = " + previous_object(-1)";
  ASSERT_THAT(master, HasSubstr(stack));
  server().write("/secure/master.c", master.erase(master.find(stack), stack.size()));
  reboot();
  Visitor& bob = bob_the_builder();
  EXPECT_THAT(bob.does("gfx set /world/rooms/inn 00"), HasSubstr("You may not change"));
  EXPECT_THAT(bob.does("gfx move /world /home/bob/loot"), HasSubstr("You may not change"));
}

TEST_P(DemoRights, ARoomThatNoLongerCompilesLosesNobody) {
  allow_lpc_errors();
  Visitor& bob = bob_the_builder();
  server().write("/home/bob/workshop.c", "inherit ROOM;\nvoid create() { oops }\n");
  EXPECT_THAT(bob.does("update"), ContainsRegex("workshop.c.*2.*Cannot load"));
  EXPECT_TRUE(bob.sees_room("/world/rooms/square"));
  EXPECT_THAT(bob.does("goto /world/things/well"), HasSubstr("not a room"));
  EXPECT_THAT(bob.does("clone inn"), HasSubstr("not a thing"));
  ann().does("south");
  EXPECT_THAT(bob.does("goto ann"), HasSubstr("The harbour"));
}

}  // namespace bsx::test
