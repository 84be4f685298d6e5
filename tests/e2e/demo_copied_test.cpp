// mudlib_examples/bsx, alone in a mudlib that keeps the connection apart from the body.
#include <fmt/core.h>

#include <filesystem>

#include "tests/e2e/demo_fixture.h"
#include "tests/support/paths.h"

namespace bsx::test {
namespace {

constexpr std::pair<const char*, const char*> split_mudlib[] = {
    {"/include/globals.h", "\n"},
    {"/simul_efun.c", "\n"},
    {"/master.c", R"(
      object connect() { return new("/link"); }
      int valid_read(string file, object caller, string how) { return 1; }
      int valid_write(string file, object caller, string how) {
        return !interactive(caller) || strsrch(file, "/area/") == 0;
      }
      string get_root_uid() { return "root"; }
      string get_bb_uid() { return "root"; }
      string creator_file(string file) { return "root"; })"},
    {"/link.c", R"(
      object body;
      object query_body() { return body; }
      int run(string args) {
        if (query_verb() == "gfx") return "/bsx/gfx"->cmd_gfx(args);
        return body->graphics_command(query_verb(), args);
      }
      void logon() {
        bsx_request(this_object());
        enable_commands();
        add_action("run", "", 1);
        body = new("/body");
        body->enter(this_object());
        receive("> ");
      })"},
    {"/body.c", R"(
      inherit "/bsx/player";
      object link;
      object query_link() { return link; }
      int id(string word) { return word == "me"; }
      void enter(object connection) {
        link = connection;
        bsx_set(this_object(), "01030E757F897F7FB0");
        bsx_place(this_object(), 5, 5);
        move_object(load_object("/area/yard"));
        show_room();
      })"},
    {"/area/yard.c", R"(void create() { new("/npc")->dress("old troll", this_object()); })"},
    {"/npc.c", R"(
      string name;
      string *query_id() { return ({ name }); }
      int id(string word) { return word == name; }
      void dress(string word, object room) { name = word; move_object(room); })"},
};

}  // namespace

class DemoCopied : public DriverTest {};
BSX_ON_EACH_DRIVER(DemoCopied);

TEST_P(DemoCopied, WorksWhereTheBodyIsNotTheConnection) {
  Server server(GetParam(), Mudlib::empty);
  std::filesystem::copy(source_path("mudlib_examples/bsx"), server.path("/bsx"),
                        std::filesystem::copy_options::recursive);
  for (const auto& [file, text] : split_mudlib) server.write(file, text);
  server.start();
  Client builder(server.port());
  builder.expect("> ");
  EXPECT_THAT(builder.ask("gfx missing", "> "), HasSubstr("/area/yard: old troll"));
  builder.ask(fmt::format("gfx set here {}", blue_scene), "> ");
  builder.ask(fmt::format("gfx set \"old troll\" {}", green_figure), "> ");
  builder.ask("gfx place \"old troll\" 2 3", "> ");
  builder.ask("micro_ne", "> ");
  const Painting wanted = Painting::of(blue_scene, {{green_figure, 2, 3}, {yellow_figure, 6, 6}});
  EXPECT_EQ(builder.wait_for(wanted), wanted);
  EXPECT_THAT(builder.ask("gfx set me 00", "> "), HasSubstr("Players choose"));
  EXPECT_THAT(builder.ask("gfx set /npc 00", "> "), HasSubstr("You may not change"));
  EXPECT_THAT(builder.ask("gfx list", "> "), HasSubstr("Only an admin"));

  Client reader(server.port(), plain_telnet());
  reader.expect("> ");
  EXPECT_THAT(reader.ask("graphics 256", "> "), HasSubstr("8;5;"));
}

}  // namespace bsx::test
