#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/client.h"
#include "tests/support/graphics.h"
#include "tests/support/paths.h"
#include "tests/support/server.h"

namespace bsx::test {
namespace {

using testing::HasSubstr;

class Installing : public testing::Test {
 protected:
  std::string output_of(const std::vector<std::string>& command) {
    const Finished finished =
        Process(command, {.directory = scratch_.path()}).wait(std::chrono::minutes(10));
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    return finished.out;
  }

  void install() { output_of({"cmake", "--install", build_path(""), "--prefix", "usr"}); }

  // What the program in user/ prints, configured with these options.
  std::string users_output(std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"cmake", "-G", "Ninja", "-B", "user", "-S", source_path("tests/install/user"),
                    "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0"});
    output_of(options);
    output_of({"cmake", "--build", "user", "--target", "user"});
    return output_of({scratch_.path("user/user")});
  }

  Scratch scratch_;
};

TEST_F(Installing, GivesADemoThatRunsInAFolderOfTheUsers) {
  install();
  const int telnet = free_port(), web = free_port();
  output_of({"sed", "-i", fmt::format("s/ 4000/ {}/; s/ 4080/ {}/", telnet, web),
             "usr/share/bsx/config/demo.cfg"});
  Process demo({scratch_.path("usr/bin/bsx-demo"), scratch_.path("my world")});
  std::unique_ptr<Client> player;
  ASSERT_TRUE(eventually([&] {
    try {
      player = std::make_unique<Client>(telnet);
    } catch (const std::exception&) {
      return false;
    }
    return true;
  })) << demo.err();
  EXPECT_THAT(demo.out(), HasSubstr(fmt::format("http://127.0.0.1:{}/", web)));

  player->expect("Name: ");
  player->ask("ada", "password: ");
  player->ask("a secret", "Again: ");
  player->type("a secret");
  EXPECT_TRUE(player->wait_until([&] { return !player->model().painting().objects.empty(); }));
  EXPECT_THAT(output_of({scratch_.path("usr/bin/bsx"), "--store", "my world/mudlib_examples.bsx.db",
                         "list"}),
              HasSubstr("/world/rooms/square\n"));

  if (!scratch_.exists("usr/share/bsx/www")) return;
  TcpTransport browser(web);
  browser.send("GET / HTTP/1.0\r\n\r\n");
  std::string page;
  while (browser.receive(page, patience)) continue;
  EXPECT_THAT(page, HasSubstr("<canvas"));
}

TEST_F(Installing, GivesACommandThatFindsItsSvgProgramOrNamesIt) {
  install();
  const std::vector<std::string> convert{scratch_.path("usr/bin/bsx"), "convert",
                                         source_path("docs/art/lantern.svg"),
                                         scratch_.path("lantern.bsx")};
  output_of(convert);
  EXPECT_TRUE(scratch_.exists("lantern.bsx"));
  output_of({"rm", "usr/lib/bsx/draw-svg"});
  EXPECT_THAT(run(convert).err, HasSubstr("usr/lib/bsx/draw-svg: No such file"));
}

TEST_F(Installing, GivesACMakePackage) {
  install();
  EXPECT_EQ(users_output({"-DCMAKE_PREFIX_PATH=" + scratch_.path("usr")}), black_scene + "\n");
}

TEST_F(Installing, FromGitNeedsNeitherNodeNorImageLibraries) {
  const Finished head = run({"git", "-C", source_path(""), "rev-parse", "HEAD"});
  if (head.status != 0) GTEST_SKIP() << "this is not a git checkout";
  EXPECT_EQ(users_output({"-DFROM_GIT=file://" + source_path(""),
                          "-DREVISION=" + head.out.substr(0, head.out.find('\n'))}),
            black_scene + "\n");
  for (const char* needless : {"NPM", "rsvg", "pugixml", "CLI11", "GTest"})
    EXPECT_THAT(scratch_.read("user/CMakeCache.txt"), testing::Not(HasSubstr(needless)));
}

TEST_F(Installing, ADebianPackageHasEveryPart) {
  output_of({"cpack", "--config", build_path("CPackConfig.cmake"), "-B", scratch_.path()});
  const std::string listing = output_of({"sh", "-c", "dpkg-deb -I *.deb && dpkg-deb -c *.deb"});
  for (const char* part :
       {"usr/bin/bsx\n", "usr/bin/bsxmud\n", "usr/bin/bsx-demo\n", "/bsx.so\n", "man1/bsx.1",
        "man1/bsxmud.1", "share/bsx/fluffos/bsx.spec", "mudlib_examples/data/\n",
        "/bsxConfig.cmake", "libsqlite3-0", "/draw-svg\n", "librsvg2-2"})
    EXPECT_THAT(listing, HasSubstr(part));
}

}  // namespace
}  // namespace bsx::test
