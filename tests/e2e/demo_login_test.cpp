// Accounts, passwords, and connections that come and go.
#include "tests/e2e/demo_fixture.h"

namespace bsx::test {

class DemoLogin : public DemoTest {};
BSX_ON_EACH_DRIVER(DemoLogin);

TEST_P(DemoLogin, OnlyTheFirstAccountIsAdminAndHashesAreSalted) {
  Visitor bob(server(), "Bob");
  EXPECT_THAT(ann().greeting(), HasSubstr("you are the admin"));
  EXPECT_THAT(bob.greeting(), Not(HasSubstr("admin")));
  EXPECT_THAT(bob.does("who"), ContainsRegex("Ann, admin +Bob >"));

  const std::string saved = server().read("/data/accounts.o");
  EXPECT_THAT(saved, Not(HasSubstr(demo_password)));
  const std::size_t first = saved.find("\"$6$"), second = saved.rfind("\"$6$");
  ASSERT_NE(first, second);
  EXPECT_NE(saved.substr(first, 20), saved.substr(second, 20));
}

TEST_P(DemoLogin, NamesAndPasswordsHaveLimits) {
  Client client(server().port());
  client.expect("Name: ");
  for (const std::string& name : {std::string("a"), std::string(17, 'a'), std::string("../ann")})
    EXPECT_THAT(client.ask(name, "Name: "), HasSubstr("2 to 16 letters"));
  client.ask(std::string(16, 'a'), "Choose a password: ");
  for (const std::size_t length : {5, 129})
    EXPECT_THAT(client.ask(std::string(length, 'x'), "password: "), HasSubstr("6 to 128"));
  EXPECT_TRUE(client.wait_until([&] { return client.hides_input(); }));
  client.ask(std::string(6, 'x'), "Again: ");
  EXPECT_THAT(client.ask("another", "password: "), HasSubstr("differ"));
  client.ask(std::string(128, 'x'), "Again: ");
  client.ask(std::string(128, 'x'), "Gullhaven square");
  EXPECT_THAT(Visitor(server(), "al").greeting(), HasSubstr("Gullhaven square"));
}

TEST_P(DemoLogin, ThreeWrongPasswordsEndTheConnection) {
  Client client(server().port());
  client.expect("Name: ");
  client.ask("ann", "Password: ");
  client.ask("guess one", "Password: ");
  client.ask("!look", "Password: ");
  client.ask("", "Goodbye");
  EXPECT_TRUE(client.wait_until([&] { return client.closed(); }));
  EXPECT_THAT(ann().does("who"), HasSubstr("Ann, admin"));
}

TEST_P(DemoLogin, ALostLinkLeavesTheBodyForItsOwnerToComeBackTo) {
  {
    Visitor bob(server(), "bob");
    bob.does("north");
    bob.does("get lantern");
    ann().does("north");
  }
  ann().expect("falls asleep");
  EXPECT_THAT(ann().does("who"), HasSubstr("Bob (asleep)"));

  Visitor bob(server(), "bob");
  EXPECT_TRUE(bob.sees_room("/world/rooms/inn"));
  EXPECT_TRUE(bob.sees("/world/creatures/innkeeper"));
  EXPECT_THAT(bob.does("i"), HasSubstr("a lantern"));

  Visitor again(server(), "bob");
  bob.expect("from somewhere else");
  EXPECT_TRUE(bob.wait_until([&] { return bob.closed(); }));
  EXPECT_TRUE(again.sees_room("/world/rooms/inn"));
}

TEST_P(DemoLogin, QuittingKeepsThePlaceAndTheAvatarAndDropsWhatIsCarried) {
  ann().does("avatar witch");
  ann().does("south");
  ann().does("get bottle");
  ann().ask("quit", "Goodbye");
  EXPECT_TRUE(ann().wait_until([&] { return ann().closed(); }));
  Visitor back(server(), "ann");
  EXPECT_TRUE(back.sees_room("/world/rooms/harbour"));
  EXPECT_TRUE(back.sees("/world/avatars/witch"));
  EXPECT_THAT(back.greeting(), HasSubstr("a green bottle"));

  back.ask("shutdown", "shutting down");
  EXPECT_EQ(server().process().wait().status, 0);
}

TEST_P(DemoLogin, UnreadableAccountsMakeNobodyAdmin) {
  server().kill();
  server().write("/data/accounts.o", "accounts ([\"ann\":");
  server().start();
  Client client(server().port());
  EXPECT_TRUE(client.wait_until([&] { return client.closed(); }));
  EXPECT_THAT(client.model().text(), HasSubstr("The accounts cannot be read"));
  EXPECT_EQ(server().read("/data/accounts.o"), "accounts ([\"ann\":");
}

TEST_P(DemoLogin, WhoLogsInToARoomThatFailsIsStillOnTheRoster) {
  allow_lpc_errors();
  server().write("/world/rooms/attic.c", R"(inherit ROOM;
      string describe(object viewer) { error("Unfinished.\n"); })");
  ann().type("goto attic");
  ann().ask("quit", "Goodbye.");
  Client back(server().port());
  back.expect("Name: ");
  back.ask("ann", "Password: ");
  back.type(demo_password);
  back.ask("who", "In the game:");
  EXPECT_THAT(back.expect("> "), HasSubstr("Ann, admin"));
}

TEST_P(DemoLogin, ADamagedSaveFileCostsOnlyWhatItHeld) {
  allow_lpc_errors();
  server().kill();
  server().write("/data/player-ann.o", "avatar \"wit");
  server().start();
  Visitor back(server(), "ann");
  EXPECT_TRUE(back.sees_room("/world/rooms/square"));
  EXPECT_THAT(back.does("who"), HasSubstr("Ann, admin"));
}

}  // namespace bsx::test
