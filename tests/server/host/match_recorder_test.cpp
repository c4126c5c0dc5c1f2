#include "server/host/match_recorder.h"

#include <gmock/gmock.h>

#include "game/world/game_mode.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

TEST(Replays, TheOldestArePruned) {
  const test::ScratchFolder folder;
  for (int age = 0; age < 4; ++age) {
    const Path file =
        folder.write(std::to_string(age) + (age < 3 ? ".rbr" : ".txt"), std::string(100, 'x'));
    last_write_time(file, last_write_time(file) - std::chrono::hours(age));
  }
  server::prune_replays(folder.path(), 250);
  for (const char* kept : {"0.rbr", "1.rbr", "3.txt"}) EXPECT_TRUE(exists(folder.path() / kept));
  EXPECT_FALSE(exists(folder.path() / "2.rbr"));
}

TEST(Replays, AreWrittenOnlyOfMatchesThatSomeonePlays) {
  server::Config config = TestServer::quiet();
  config.record = true;
  TestServer test(config);
  const Path folder = test.home.path() / "server-replays";
  test.run(1);
  EXPECT_FALSE(exists(folder));
  test.tell(test.join("a"), protocol::Say{.text = "hello"});
  test.guests.clear();
  test.run(1);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
  EXPECT_THAT(test.log(), HasSubstr("recording to " + folder.string()));
}

TEST(Results, OfATeamMatchNameTheWinningTeamAndAreAddedToTheFile) {
  const test::ScratchFolder folder;
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.instagib = true;
  config.score_limit = 1;
  config.fill = 4;
  config.results_file = folder.write("results.jsonl", "earlier\n");
  TestServer test(config);
  test.join("a\"b");
  for (int i = 0; i < 100 && test.state().phase != Phase::results; ++i) test.run(1);
  const std::string winner(team_name(test.state().winning_team));
  EXPECT_THAT(
      read_file(config.results_file, 4096),
      testing::AllOf(testing::StartsWith("earlier\n{"), HasSubstr("\"winner\":\"" + winner + "\""),
                     HasSubstr("\"" + winner + "\":1"),
                     HasSubstr(R"("name":"a\"b","bot":false,"team":")")));
}

TEST(Results, AndReplaysThatCannotBeWrittenAreLoggedAndTheMatchGoesOn) {
  server::Config config = TestServer::quiet();
  config.record = true;
  config.time_limit = 1;
  TestServer test(config);
  test.config.results_file = test.home.write("server-replays", "") / "results.jsonl";
  test.command("reload");
  const test::Guest& guest = test.join("a");
  test.run(2);
  EXPECT_THAT(test.log(), testing::AllOf(HasSubstr("recording stopped"),
                                         HasSubstr("results.jsonl: cannot write it")));
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
}

}  // namespace
}  // namespace rb
