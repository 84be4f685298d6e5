// Rooms and what is in them, as a player's client shows them.
#include "tests/e2e/module/game_test.h"

namespace bsx::test {
namespace {

using Rooms = GameTest;
BSX_ON_EACH_DRIVER(Rooms);

TEST_P(Rooms, ASecondPlayerSeesAnEditAndItOutlivesAnUpdate) {
  me();
  Player& other = join(ClientKind::xtush);
  other.run(R"(enter(make("/room/1"));)");
  EXPECT_TRUE(comes_to_show(other, Painting::of(backdrop_scene)));
  run("room(1);");
  EXPECT_TRUE(comes_to_show(other, showing(1)));
  other.run(R"(ME->move(room(2)); destruct(make("/room/1")); ME->move(make("/room/1"));
               thing_at(1, environment(ME), 1, 1);)");
  EXPECT_TRUE(comes_to_show(other, showing(1, {figure(1, 1, 1)})));
}

TEST_P(Rooms, ThingsComeAndGoWithoutAWord) {
  run("enter(room(1));");
  EXPECT_TRUE(after(R"(keep("cat", thing_at(1, room(2), 1, 1))->move(room(1));)",
                    showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after(R"(kept("cat")->move(ME);)", showing(1)));
  EXPECT_TRUE(after(R"(kept("cat")->move(room(1)); bsx_update(kept("cat"));)",
                    showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after(R"(destruct(kept("cat"));)", showing(1)));
}

TEST_P(Rooms, AnObjectShowsTheFirstPictureThatItHas) {
  const auto shows = [](int number) { return showing(1, {figure(number, 1, 1)}); };
  EXPECT_TRUE(after(R"(int n;
                       for (n = 2; n <= 3; n++) bsx_set("/art/" + n, object_graphic(n));
                       keep("cat", thing_at(1, room(1), 1, 1))->set_id("cat"); enter(room(1));)",
                    shows(1)));
  EXPECT_TRUE(after(R"(bsx_assign("/room/1", "cat", ([ "use": "/art/2" ]));)", shows(2)));
  EXPECT_TRUE(after(R"(bsx_use(kept("cat"), "/art/3");)", shows(3)));
  EXPECT_TRUE(after(R"(bsx_set(kept("cat"), object_graphic(4));)", shows(4)));
  EXPECT_TRUE(after(R"(bsx_delete(kept("cat"));)", shows(3)));
  EXPECT_TRUE(after(R"(bsx_use(kept("cat"), 0);)", shows(2)));
  EXPECT_EQ(eval(R"(bsx_get(kept("cat")))"), in_quotes(object_graphic(2)));
  EXPECT_TRUE(after(R"(bsx_assign("/room/1", "cat", 0);)", shows(1)));
  EXPECT_TRUE(after(R"(bsx_delete("/obj/1");)", showing(1)));
}

TEST_P(Rooms, ManyRoomsWearOnePicture) {
  EXPECT_TRUE(after(R"(room(1); bsx_use(make("/forest/a"), "/room/1"); enter(make("/forest/a"));)",
                    showing(1)));
  EXPECT_TRUE(after(R"(bsx_set("/room/1", scene_graphic(2));)", showing(2)));
}

TEST_P(Rooms, AnAssignmentOutlivesARebootAndYieldsToCode) {
  const std::string respawn = R"(keep("orc", spawn("/std/monster", room(1)))->set_id("orc");
                                 spawn("/std/monster", room(1)); enter(room(1));)";
  run(R"(bsx_set("/art/orc", object_graphic(1));
         bsx_assign(room(1), "orc", ([ "use": "/art/orc", "place": ({ 4, 2 }) ]));)");
  EXPECT_TRUE(after(respawn, showing(1, {figure(1, 4, 2)})));
  crash();
  EXPECT_TRUE(after(respawn, showing(1, {figure(1, 4, 2)})));
  EXPECT_EQ(eval(R"(({ bsx_position(kept("orc")), bsx_get("/std/monster") }))"), "({({4,2}),0})");
  EXPECT_TRUE(after(R"(bsx_place(kept("orc"), 9, 0);)", showing(1, {figure(1, 9, 0)})));
  EXPECT_TRUE(after(R"(kept("orc")->move(room(2)); enter(room(2));)", showing(2)));
}

TEST_P(Rooms, ANewIdIsNoticedOnAnUpdate) {
  EXPECT_TRUE(after(R"(keep("orc", thing_at(1, room(1), 1, 1)); thing_at(2, room(2), 0, 0);
                       bsx_assign(room(1), "corpse", ([ "use": "/obj/2" ])); enter(room(1));)",
                    showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after(R"(kept("orc")->set_id("corpse"); bsx_update(kept("orc"));)",
                    showing(1, {figure(2, 1, 1)})));
}

TEST_P(Rooms, AmbientTurnsAnAreaToNight) {
  run(R"(bsx_set("/room/1", scene_graphic(11), "night"); bsx_set("/obj/1", object_graphic(11), "night");
         bsx_set("/late/1", scene_graphic(3)); bsx_set("/late/1", scene_graphic(13), "night");
         thing_at(1, room(1), 1, 1); bsx_state(thing_at(1, room(1), 2, 2), "default");
         enter(room(1));)");
  const Painting day = showing(1, {figure(1, 1, 1), figure(1, 2, 2)});
  const Painting night = showing(11, {figure(11, 1, 1), figure(1, 2, 2)});
  EXPECT_TRUE(after(R"(bsx_ambient("night");)", night));
  EXPECT_TRUE(after("bsx_ambient(0);", day));
  EXPECT_TRUE(after(R"(bsx_ambient("night", "/late/*"); enter(make("/late/1"));)", showing(13)));
  EXPECT_TRUE(after("enter(room(1));", day));
  EXPECT_TRUE(after(R"(bsx_ambient("night", "/room/*");)", night));
  EXPECT_TRUE(after(R"(bsx_ambient(0, "/room/*");)", day));
  EXPECT_TRUE(after(R"(enter(make("/late/1"));)", showing(13)));
}

TEST_P(Rooms, FramesPlayByTheRealClock) {
  EXPECT_TRUE(after(R"(object door = thing_at(1, room(1), 1, 1);
      bsx_set("/obj/1", ({ ({ object_graphic(2), 60 }), ({ object_graphic(3), 0 }) }), "open");
      enter(room(1)); bsx_state(door, "open");)",
                    showing(1, {figure(3, 1, 1)})));
}

TEST_P(Rooms, WhatABodyCannotSeeIsNeverSent) {
  EXPECT_TRUE(after(R"(ME->overlook(({ room(2), keep("ghost", thing_at(2, room(1), 2, 2)) }));
                       thing_at(1, room(1), 1, 1); thing_at(3, room(2), 3, 3); enter(room(1));)",
                    showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after("enter(room(2));", Painting::of(black_scene)));
  me().send("#RQO /obj/2\n#RQO /obj/3\n#RQS /room/2\n");
  EXPECT_TRUE(after("enter(room(3));", showing(3)));
  for (const char* secret : {"/obj/2", "/obj/3", "/room/2"})
    EXPECT_FALSE(holds(me().stream(), secret));
  EXPECT_TRUE(
      after("enter(room(1)); ME->overlook(({}));", showing(1, {figure(1, 1, 1), figure(2, 2, 2)})));
}

TEST_P(Rooms, AnErrorInBsxCanSeeHides) {
  server.write("/body.c", R"(inherit "/std/thing";
      protected int bsx_can_see(object ob) { if (ob->id("cursed")) error("Cursed.\n"); return 1; })");
  EXPECT_TRUE(after(R"(thing_at(1, room(1), 1, 1); thing_at(2, room(1), 2, 2)->set_id("cursed");
                       bsx_look(ME, spawn("/body", room(1)));)",
                    showing(1, {figure(1, 1, 1)})));
}

TEST_P(Rooms, ABodyApartFromTheConnectionIsFollowedOnlyWithBsxCanSee) {
  server.write("/body.c", R"(inherit "/std/thing"; int bsx_can_see(object ob) { return 1; })");
  EXPECT_TRUE(after(R"(bsx_look(ME, keep("body", spawn("/body", room(1))));)", showing(1)));
  EXPECT_TRUE(after(R"(kept("body")->move(room(2));)", showing(2)));
  EXPECT_TRUE(after(R"(destruct(kept("body"));)", Painting::of(black_scene)));
  EXPECT_TRUE(after(R"(bsx_look(ME, keep("body", spawn("/plain", room(1))));)", showing(1)));
  EXPECT_TRUE(after(R"(kept("body")->move(room(2));)", Painting::of(black_scene)));
}

TEST_P(Rooms, ARiderSeesTheRoomAroundTheMount) {
  EXPECT_TRUE(
      after(R"(ME->move(keep("horse", thing_at(1, room(1), 1, 1))); bsx_look(ME, ME, room(1));)",
            showing(1, {figure(1, 1, 1)})));
  EXPECT_TRUE(after(R"(thing_at(2, room(3), 2, 2)->move(room(1));)",
                    showing(1, {figure(1, 1, 1), figure(2, 2, 2)})));
}

TEST_P(Rooms, AStepGoesEightWaysAndStopsAtTheEdge) {
  EXPECT_EQ(run(R"(mixed *trail = ({});
                   string way;
                   enter(room(1)); bsx_set(ME, object_graphic(1));
                   bsx_place(ME, 5, 5);
                   foreach (way in ({ "n", "ne", "e", "se", "s", "sw", "w", "nw" }))
                     if (bsx_step(ME, way)) trail += bsx_position(ME);
                   return trail;)"),
            "({5,6,6,7,7,7,8,6,8,5,7,4,6,4,5,5})");
  EXPECT_TRUE(comes_to_show(me(), showing(1, {figure(1, 5, 5)})));
  EXPECT_EQ(run(R"(bsx_place(ME, 0, 0);
                   return ({ bsx_step(ME, "w"), bsx_step(ME, "se"), bsx_position(ME) });)"),
            "({0,0,({0,0})})");
  EXPECT_EQ(run(R"(bsx_place(ME, 15, 7);
                   return ({ bsx_step(ME, "e"), bsx_step(ME, "nw"), bsx_position(ME) });)"),
            "({0,0,({15,7})})");
}

// A map object's line for a box that is `length` by `width` and reaches from `low` to `high`.
std::string solid_box(int length, int width, int low, int high) {
  std::string line = "solid";
  for (int corner = 0; corner < 8; ++corner) {
    line += fmt::format(" {},{},{}", corner & 1 ? length : 0, corner & 2 ? width : 0,
                        corner & 4 ? high : low);
  }
  return line + "\n";
}

TEST_P(Rooms, SolidsBlockAStepByTheirStateAndHeight) {
  const std::string art = object_graphic(1) + "\n";
  const std::string gate = "bounds 0,0,-5 32,32,100\nstate default\n" + art +
                           solid_box(32, 32, 0, 100) + "state open\n" + art +
                           solid_box(32, 32, 64, 100) + "state sunk\n" + art +
                           solid_box(32, 32, -5, 0);
  run(R"(keep("gate", spawn("/gate", room(1))); bsx_place(kept("gate"), 5, 3); enter(room(1));
         thing_at(1, room(1), 3, 3); bsx_import("/gate", )" +
      lpc_string(gate) + ");");
  EXPECT_EQ(eval(R"(bsx_model(kept("gate")))"), R"((["height":105,"length":32,"width":32]))");
  EXPECT_EQ(eval(R"(bsx_model("/obj/1"))"), "0");
  const auto steps = [&](const char* state, int x, const char* way) {
    return run(fmt::format(
        R"(bsx_state(kept("gate"), "{}"); bsx_place(ME, {}, 3); return bsx_step(ME, "{}");)", state,
        x, way));
  };
  EXPECT_EQ(steps("default", 4, "e"), "0");
  EXPECT_EQ(eval("bsx_position(ME)"), "({4,3})");
  EXPECT_EQ(steps("default", 4, "w"), "1") << "a thing with no model blocks nothing";
  EXPECT_EQ(steps("default", 5, "e"), "1") << "what overlaps can step out";
  EXPECT_EQ(steps("open", 4, "e"), "1");
  EXPECT_EQ(steps("sunk", 4, "e"), "1");
}

TEST_P(Rooms, FreeSpotsAvoidSolids) {
  const std::string block =
      "bounds 0,0,0 224,512,50\n" + object_graphic(1) + "\n" + solid_box(224, 512, 0, 50);
  EXPECT_EQ(run(R"(int count, *inside = ({});
                   bsx_import("/block", )" +
                lpc_string(block) + R"();
                   bsx_place(spawn("/block", room(1)), 8, 3); thing_at(1, room(2), 0, 0);
                   for (count = 0; count < 20; count++) {
                     int x = bsx_position(spawn("/obj/1", room(1)))[0];
                     if (x >= 5 && x <= 11) inside += ({ x });
                   }
                   return inside;)"),
            "({})");
}

TEST_P(Rooms, SceneShowAndHideAreForOnePlayer) {
  run("enter(room(1)); thing_at(1, room(2), 0, 0);");
  Player& other = join();
  other.run("enter(room(1));");
  EXPECT_TRUE(after(R"(bsx_show(ME, "/obj/1", 1, 1); bsx_show(ME, "/obj/1", 2, 2);)",
                    showing(1, {figure(1, 2, 2)})));
  EXPECT_TRUE(after(R"(bsx_hide(ME, "/obj/1"); bsx_hide(ME, "/never/shown");)", showing(1)));
  EXPECT_TRUE(after(R"(bsx_show(ME, "/obj/1", 1, 1); bsx_scene(ME, "/room/2");)", showing(2)));
  EXPECT_TRUE(after(R"(thing_at(3, room(1), 3, 3); bsx_show(ME, spawn("/obj/1"), 4, 4);)",
                    showing(2, {figure(1, 4, 4)})));
  EXPECT_TRUE(comes_to_show(other, showing(1, {figure(3, 3, 3)})));
  EXPECT_TRUE(after("bsx_scene(ME, 0);", Painting::of(black_scene)));
}

TEST_P(Rooms, TheViewIsAsItIsMeantToBe) {
  EXPECT_EQ(eval("bsx_view(ME)"), R"((["objects":({}),"scene":0]))");
  EXPECT_EQ(run(R"(thing_at(1, room(2), 0, 0); bsx_set("/obj/1", "00", "lit");
                   make("/obj/1")->move(room(1)); enter(room(1));
                   bsx_place(make("/obj/1"), 3, 4); bsx_state(make("/obj/1"), "lit");
                   return bsx_view(ME);)"),
            R"((["objects":({(["name":"/obj/1","state":"lit","x":3,"y":4])}),"scene":"/room/1"]))");
}

}  // namespace
}  // namespace bsx::test
