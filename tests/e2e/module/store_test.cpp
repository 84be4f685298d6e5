// The efuns that keep pictures, and the rules for clones and for create().
#include "tests/e2e/module/game_test.h"
#include "tests/support/sql.h"

namespace bsx::test {
namespace {

using StoreEfuns = GameTest;
BSX_ON_EACH_DRIVER(StoreEfuns);

std::string drawing(int number) { return in_quotes(object_graphic(number)); }

TEST_P(StoreEfuns, AChangeOutlivesAKill) {
  run(R"(bsx_set("d/town/../hall.c", object_graphic(1));)");
  crash();
  EXPECT_EQ(eval(R"(bsx_get("/d/hall"))"), drawing(1));
  EXPECT_EQ(eval(R"(bsx_get(make("/d/hall")))"), drawing(1));
  EXPECT_TRUE(server.scratch().exists("lib.bsx.db"));
}

TEST_P(StoreEfuns, ANameThatHoldsNothing) {
  EXPECT_EQ(eval(R"(({ bsx_get("/a"), bsx_info("/a"), bsx_history("/a"), bsx_delete("/a"),
                       bsx_list(), bsx_log(), bsx_model("/a"), bsx_export("/a"),
                       bsx_assignments("/a"), bsx_move("/a", "/b") }))"),
            "({0,0,({}),0,({}),({}),0,0,([]),0})");
}

TEST_P(StoreEfuns, AMissingStateFallsBack) {
  run(R"(bsx_set("/door", object_graphic(1), "shut");
         bsx_set("/door", ({ ({ object_graphic(2), 90 }), ({ object_graphic(3), 0 }) }), "open");)");
  EXPECT_EQ(eval(R"(bsx_get("/door", "shut"))"), drawing(1));
  EXPECT_EQ(eval(R"(bsx_get("/door", "ajar"))"), drawing(2));
  run(R"(bsx_set("/door", object_graphic(4));)");
  EXPECT_EQ(eval(R"(bsx_get("/door", "ajar"))"), drawing(4));
  EXPECT_EQ(eval(R"(({ bsx_delete("/door", "shut"), bsx_delete("/door", "shut"),
                       bsx_info("/door")["states"] }))"),
            R"(({1,0,({"default","open"})}))");
}

TEST_P(StoreEfuns, InfoDescribesTheNewestRevision) {
  EXPECT_EQ(run(R"(mapping info;
                   bsx_set("/a.b", object_graphic(1));
                   make("/builder")->set_picture("/a.b", scene_graphic(1));
                   info = bsx_info("/a.b");
                   return ({ info["name"], info["ident"], info["states"], info["revision"],
                             info["author"], info["polygons"], info["bytes"],
                             abs(info["time"] - time()) < 60 });)"),
            R"(({"/a.b","/a*b",({"default"}),2,"/builder",2,38,1}))");
}

TEST_P(StoreEfuns, HistoryKeepsDeletionsAndRevertAddsToIt) {
  const std::string revisions = R"(map(bsx_history("/a"), (: $1["revision"] :)))";
  run(R"(bsx_set("/a", object_graphic(1)); bsx_set("/a", object_graphic(2));)");
  const std::string file = read_file(server.store_path());
  run(R"(bsx_set("/a", lower_case(object_graphic(2)));)");
  EXPECT_TRUE(read_file(server.store_path()) == file) << "the same graphic was written again";
  EXPECT_EQ(eval(revisions), "({2,1})");
  EXPECT_EQ(eval(R"(({ bsx_delete("/a"), bsx_get("/a"), bsx_list() }))"), "({1,0,({})})");
  run(R"(bsx_revert("/a", 1);)");
  EXPECT_EQ(eval(R"(bsx_get("/a"))"), drawing(1));
  EXPECT_EQ(eval(revisions), "({4,3,2,1})");
}

TEST_P(StoreEfuns, ListAndStatsTakeGlobs) {
  run(R"(string name;
         foreach (name in ({ "/d/b/deep", "/e", "/d/a", "/D/x" })) bsx_set(name, "010003");)");
  EXPECT_EQ(eval("bsx_list()"), R"(({"/D/x","/d/a","/d/b/deep","/e"}))");
  EXPECT_EQ(eval(R"(bsx_list("/d/*"))"), R"(({"/d/a","/d/b/deep"}))");
  EXPECT_EQ(eval(R"(bsx_list("/d/*", "/d/a"))"), R"(({"/d/b/deep"}))");
  EXPECT_EQ(eval(R"(bsx_list(0, "/d/b/deep"))"), R"(({"/e"}))");
  EXPECT_EQ(eval(R"(bsx_list("' OR 1=1 --"))"), "({})");
  EXPECT_EQ(eval(R"(({ bsx_stats()["pictures"], bsx_stats("/d/*")["pictures"],
                       bsx_stats("/d/*")["bytes"], bsx_stats()["clients"] }))"),
            "({4,2,12,1})");
}

TEST_P(StoreEfuns, TheLogHasEveryChangeNewestFirst) {
  run(R"(make("/ann")->set_picture("/d/a", "00");
         make("/bob")->set_picture("/e/b", "00");
         bsx_delete("/d/a");)");
  const auto names = [&](const char* filter) {
    return eval(fmt::format(R"(map(bsx_log({}), (: $1["name"] :)))", filter));
  };
  EXPECT_EQ(names(""), R"(({"/d/a","/e/b","/d/a"}))");
  EXPECT_EQ(names(R"(([ "glob": "/e/*" ]))"), R"(({"/e/b"}))");
  EXPECT_EQ(names(R"(([ "author": "/ann" ]))"), R"(({"/d/a"}))");
  EXPECT_EQ(names(R"(([ "since": time() - 600, "glob": "/d/*" ]))"), R"(({"/d/a","/d/a"}))");
  EXPECT_EQ(names(R"(([ "since": time() + 600 ]))"), "({})");
}

TEST_P(StoreEfuns, MoveTakesAFolderWithHistoryAndAssignments) {
  run(R"(bsx_set("/old/hall", scene_graphic(1)); bsx_set("/old/hall", scene_graphic(2));
         bsx_set("/old/cat", object_graphic(1)); bsx_set("/older", "00");
         bsx_assign("/old/hall", "cat", ([ "use": "/old/cat", "place": ({ 3, 3 }) ]));
         spawn("/obj/beast", make("/new/hall"))->set_id("cat");
         enter(make("/new/hall"));)");
  EXPECT_EQ(eval(R"(bsx_move("/old", "/new"))"), "2");
  EXPECT_EQ(eval("bsx_list()"), R"(({"/new/cat","/new/hall","/older"}))");
  EXPECT_TRUE(comes_to_show(me(), showing(2, {figure(1, 3, 3)})));
  EXPECT_EQ(eval(R"(bsx_get("/old/hall"))"), "0");
  run(R"(bsx_revert("/new/hall", 1);)");
  EXPECT_TRUE(comes_to_show(me(), showing(1)));
}

TEST_P(StoreEfuns, ManyRoomsAreAssignedAllOrNothing) {
  const std::string cat = R"(([ "use": "/obj/cat" ]))";
  const auto assigning = [](std::string_view rooms, const std::string& hows) {
    return fmt::format(R"(bsx_assign(({{ {} }}), "cat", ({{ {} }})))", rooms, hows);
  };
  EXPECT_TRUE(refuses(assigning(R"("/a", "/b#1")", cat + "," + cat), "a clone's name"));
  EXPECT_TRUE(refuses(assigning(R"("/a", 7)", cat + "," + cat), "room 2"));
  EXPECT_TRUE(refuses(assigning(R"("/a", "/b")", cat), "an item for each room"));
  EXPECT_EQ(eval("bsx_log()"), "({})");
  run(assigning(R"("/a", "/b")", cat + "," + cat) + ";");
  EXPECT_EQ(eval(R"(bsx_assignments("/b")["cat"]["use"])"), R"("/obj/cat")");
  EXPECT_EQ(eval("sizeof(bsx_log())"), "2");
}

TEST_P(StoreEfuns, ExportAndImportLoseNothing) {
  run(R"(bsx_set("/a", ({ ({ object_graphic(1), 90 }), ({ object_graphic(2), 10 }) }), "lit up");
         bsx_set("/a", object_graphic(3));
         bsx_assign("/a", "old man", ([ "use": "/b", "place": ({ 1, 2 }) ]));
         bsx_import("/copy", bsx_export("/a"));)");
  EXPECT_EQ(eval(R"(bsx_export("/copy"))"), eval(R"(bsx_export("/a"))"));
  EXPECT_EQ(eval(R"(bsx_get("/copy", "lit up"))"), drawing(1));
  EXPECT_EQ(eval(R"(bsx_assignments("/copy"))"), R"((["old man":(["place":({1,2}),"use":"/b"])]))");
}

TEST_P(StoreEfuns, AClonesPictureLivesInMemoryAndEndsWithIt) {
  run(R"(keep("own", thing_at(1, room(1), 1, 1)); keep("plain", thing_at(1, room(1), 2, 2));
         bsx_set(kept("own"), object_graphic(2));
         keep("name", file_name(kept("own")));)");
  EXPECT_EQ(eval(R"(bsx_get(kept("own")))"), drawing(2));
  EXPECT_EQ(eval(R"(bsx_get(kept("name")))"), drawing(2));
  EXPECT_EQ(eval(R"(bsx_get(kept("plain")))"), drawing(1));
  EXPECT_EQ(SqlSession(server.store_path()).run("SELECT name FROM log WHERE name GLOB '*#*'"), "");
  EXPECT_EQ(eval(R"(({ bsx_delete(kept("own")), bsx_delete(kept("plain")) }))"), "({1,0})");
  EXPECT_EQ(eval(R"(bsx_get(kept("own")))"), drawing(1));
  run(R"(bsx_set(kept("name"), object_graphic(3)); destruct(kept("own"));)");
  EXPECT_NE(eval(R"(bsx_get(kept("name")))"), drawing(3));
}

class OwnPictures : public GameTest {
 protected:
  void write_lamp(int number) {
    server.write("/obj/lamp.c", fmt::format(R"(inherit "/std/thing";
        void create() {{ bsx_set(this_object(), object_graphic({})); }})",
                                            number));
  }

  std::string reloaded() {
    return run(R"(destruct(make("/obj/lamp")); return bsx_get(make("/obj/lamp"));)");
  }
};
BSX_ON_EACH_DRIVER(OwnPictures);

TEST_P(OwnPictures, AnEditOutlivesCreateUntilTheCodeChanges) {
  write_lamp(1);
  EXPECT_EQ(reloaded(), drawing(1));
  EXPECT_EQ(eval(R"(bsx_info("/obj/lamp")["revision"])"), "1");
  run(R"(bsx_set("/obj/lamp", object_graphic(2));)");
  EXPECT_EQ(reloaded(), drawing(2));
  crash();
  EXPECT_EQ(reloaded(), drawing(2));
  write_lamp(3);
  EXPECT_EQ(reloaded(), drawing(3));
  run(R"(bsx_delete("/obj/lamp");)");
  EXPECT_EQ(reloaded(), "0");
}

TEST_P(OwnPictures, ACloneThatSetsWhatItsBlueprintSetFollowsIt) {
  write_lamp(1);
  run(R"(keep("before", spawn("/obj/lamp"));
         bsx_set("/obj/lamp", object_graphic(2));
         keep("after", spawn("/obj/lamp"));)");
  EXPECT_EQ(eval(R"(bsx_get(kept("before")))"), drawing(2));
  EXPECT_EQ(eval(R"(bsx_get(kept("after")))"), drawing(2));

  run(R"(kept("after")->set_picture(kept("after"), object_graphic(3));)");
  EXPECT_EQ(eval(R"(bsx_get(kept("after")))"), drawing(3));
  EXPECT_EQ(eval(R"(bsx_get("/obj/lamp"))"), drawing(2));
  run(R"(kept("after")->set_picture(kept("after"), object_graphic(1));)");
  EXPECT_NE(eval(R"(bsx_get(kept("after")))"), drawing(3));
}

TEST_P(OwnPictures, EachStateIsRememberedApart) {
  server.write("/obj/lamp.c", R"(inherit "/std/thing";
      void create() {
        bsx_set(this_object(), object_graphic(1));
        bsx_set(this_object(), object_graphic(2), "lit");
      })");
  run(R"(make("/obj/lamp"); bsx_set("/obj/lamp", object_graphic(3), "lit");)");
  EXPECT_EQ(reloaded(), drawing(1));
  EXPECT_EQ(eval(R"(bsx_get(spawn("/obj/lamp"), "lit"))"), drawing(3));
  EXPECT_EQ(eval(R"(bsx_info("/obj/lamp")["revision"])"), "3");
}

TEST_P(OwnPictures, AnObjectThatTogglesItsOwnPictureIsObeyed) {
  for (const int number : {1, 2, 1}) {
    run(fmt::format(R"(make("/a")->set_picture(make("/a"), object_graphic({}));)", number));
    EXPECT_EQ(eval(R"(bsx_get("/a"))"), drawing(number));
  }
}

}  // namespace
}  // namespace bsx::test
