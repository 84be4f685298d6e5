// What the master decides: rights, authors and the configuration.
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

class Master : public GameTest {
 protected:
  // Under /private nothing may be read, and there and under /fixed nothing written, once shut.
  void guard_folders() {
    give_master(R"(
      mixed *asked = ({});
      mixed judge(string right, string path, mixed caller, string efun_name) {
        if (strsrch(efun_name, "bsx_") != 0 || !kept("shut")) return 1;
        asked += ({ ({ right, path, caller, efun_name }) });
        if (path == "/broken") error("The master is broken.\n");
        if (strsrch(path, "/private") == 0) return 0;
        return right == "write" && strsrch(path, "/fixed") == 0 ? 0 : path;
      }
      mixed valid_read(string p, mixed c, string e) { return judge("read", p, c, e); }
      mixed valid_write(string p, mixed c, string e) { return judge("write", p, c, e); }
      mixed *questions() { return asked; })");
    run(R"(string name;
           foreach (name in ({ "/private/a", "/fixed/a", "/open/a" })) bsx_set(name, "010003");
           keep("shut", 1);)");
  }
};
BSX_ON_EACH_DRIVER(Master);

TEST_P(Master, IsAskedWithTheNameTheCallerAndTheEfun) {
  guard_folders();
  run(R"(make("/ann")->set_picture("open/../open/b.c", "00"); make("/ann")->get_picture("/open/b");)");
  EXPECT_EQ(eval("master()->questions()"),
            R"(({({"write","/open/b",/ann,"bsx_set"}),({"read","/open/b",/ann,"bsx_get"})}))");
}

TEST_P(Master, EveryChangeNeedsValidWrite) {
  guard_folders();
  for (const char* call : {R"(bsx_set("/fixed/a", "00"))", R"(bsx_set("/open/../fixed/a", "00"))",
                           R"(bsx_set(make("/fixed/a"), "00"))", R"(bsx_delete("/fixed/a"))",
                           R"(bsx_revert("/fixed/a", 1))", R"(bsx_import("/fixed/a", "00"))",
                           R"(bsx_assign("/fixed/a", "cat", ([ "use": "/open/a" ])))",
                           R"(bsx_assign(({ "/open/a", "/fixed/a" }), "cat", ({ 0, 0 })))",
                           R"(bsx_move("/fixed", "/b"))", R"(bsx_move("/open/a", "/fixed/b"))"}) {
    EXPECT_TRUE(refuses(call, "/fixed")) << call;
  }
  EXPECT_TRUE(refuses(R"(bsx_set("/broken", "00"))", "/broken"));
  EXPECT_EQ(run(R"(keep("shut", 0); return sizeof(bsx_log());)"), "3");
}

TEST_P(Master, EveryQueryNeedsValidRead) {
  guard_folders();
  for (const char* efun : {"bsx_get", "bsx_info", "bsx_history", "bsx_export", "bsx_assignments",
                           "bsx_model", "bsx_render"}) {
    EXPECT_TRUE(refuses(fmt::format(R"({}("/private/a"))", efun), "/private/a")) << efun;
    EXPECT_EQ(me().error_of(fmt::format(R"({}("/fixed/a");)", efun)), "");
  }
  EXPECT_EQ(eval("bsx_list()"), R"(({"/fixed/a","/open/a"}))");
  EXPECT_EQ(eval(R"(map(bsx_log(), (: $1["name"] :)))"), R"(({"/open/a","/fixed/a"}))");
}

TEST_P(Master, APictureCannotBeReadByWearingIt) {
  guard_folders();
  const std::string got = run(R"(mixed graphic;
      catch(bsx_use(this_object(), "/private/a"));
      catch(graphic = bsx_get(this_object()));
      return graphic;)");
  EXPECT_EQ(got, "0");
}

TEST_P(Master, IsNotAskedAboutAnObjectsOwnPicture) {
  guard_folders();
  EXPECT_EQ(run(R"(object own = make("/private/a"), copy = spawn("/private/a");
                   own->set_picture(own, "010001");
                   own->set_picture("/private/a", "010002");
                   copy->set_picture(copy, "010004");
                   return ({ own->get_picture(own), copy->get_picture(copy) });)"),
            R"(({"010002","010004"}))");
  EXPECT_EQ(eval("master()->questions()"), "({})");
  EXPECT_TRUE(
      holds(me().error_of(R"(spawn("/fixed/a")->set_picture("/fixed/a", "00");)"), "bsx_set"));
}

TEST_P(Master, ValidBsxIsAskedBeforeAnotherObjectIsChanged) {
  give_master(R"(
    mixed *last;
    int valid_bsx(string efun_name, mixed target, object caller) {
      last = ({ efun_name, target, caller });
      return !kept("shut");
    }
    mixed *last_question() { return last; })");
  run(R"(keep("cat", thing_at(1, room(1), 1, 1)); enter(room(1));
         make("/ann")->use_picture(make("/bob"), "/obj/1");)");
  EXPECT_EQ(eval("master()->last_question()"), R"(({"bsx_use",/bob,/ann}))");
  const std::string view = run(R"(keep("shut", 1); return bsx_view(ME);)");
  for (const char* call :
       {R"(bsx_use(kept("cat"), "/a"))", R"(bsx_place(kept("cat"), 2, 2))",
        R"(bsx_step(kept("cat"), "n"))", R"(bsx_state(kept("cat"), "open"))",
        R"(bsx_set(kept("cat"), "00"))", R"(bsx_delete(kept("cat")))", "bsx_request(ME)",
        "bsx_scene(ME, 0)", R"(bsx_show(ME, "/obj/1", 0, 0))", R"(bsx_hide(ME, "/obj/1"))",
        "bsx_look(ME, ME, room(2))", "bsx_terminate(ME)", R"(bsx_ambient("night"))"}) {
    EXPECT_TRUE(refuses(call, "valid_bsx")) << call;
  }
  EXPECT_EQ(eval("bsx_view(ME)"), view);
  EXPECT_EQ(me().error_of(R"(kept("cat")->use_picture(kept("cat"), "/a");)"), "");
}

TEST_P(Master, MayDestructWhatItIsAskedAbout) {
  give_master(R"(int valid_bsx(string efun_name, mixed target, object caller) {
    if (objectp(target) && target == kept("doomed")) destruct(target);
    return 1;
  })");
  run("enter(room(1));");
  for (const char* call : {R"(bsx_use(ob, "/obj/1"))", "bsx_place(ob, 1, 1)",
                           R"(bsx_step(ob, "n"))", R"(bsx_set(ob, "00"))"}) {
    run(fmt::format(R"(object ob = keep("doomed", thing_at(1, room(1), 2, 2)); catch({});)", call));
    EXPECT_TRUE(comes_to_show(me(), showing(1)));
  }
}

TEST_P(Master, NamesTheAuthor) {
  give_master(R"(string bsx_author(object caller) {
    if (caller == find_object("/clumsy")) error("No author.\n");
    return caller == find_object("/ann") ? "Ann" : 0;
  })");
  run(R"(string name;
         foreach (name in ({ "/ann", "/bob", "/clumsy" })) make(name)->set_picture(name + "s", "00");)");
  EXPECT_EQ(eval(R"(map(bsx_log(), (: $1["author"] :)))"), R"(({"/clumsy","/bob","Ann"}))");
}

TEST_P(Master, ChoosesTheStore) {
  give_master(fmt::format(R"(mapping get_bsx_config() {{ return ([ "store": "{}" ]); }})",
                          server.scratch().path("other.db")));
  run(R"(bsx_set("/a", "00");)");
  EXPECT_TRUE(server.scratch().exists("other.db"));
  EXPECT_FALSE(server.scratch().exists("lib.bsx.db"));
}

TEST_P(Master, AWrongConfigurationIsReportedAndTheGameGoesOn) {
  give_master(R"(mapping get_bsx_config() { return ([ "frame_ms": "fast" ]); })");
  Player& player = connect();
  const std::string error = player.error_of("bsx_request(ME); enter(room(1));");
  EXPECT_TRUE(holds(error + server.log(), "frame_ms"));
}

TEST_P(Master, IsToldToWaitWhileItLoads) {
  give_master(R"(void create() { keep("problem", catch(bsx_set(this_object(), "010003"))); })");
  EXPECT_TRUE(holds(eval(R"(kept("problem"))"), "once the master has loaded"));
  EXPECT_TRUE(after("enter(room(1));", showing(1)));
}

}  // namespace
}  // namespace bsx::test
