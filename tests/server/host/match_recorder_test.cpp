#include "server/host/match_recorder.h"

#include <gmock/gmock.h>

#include "engine/core/stored_files.h"
#include "game/world/game_mode.h"
#include "tests/server/host/test_server.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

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

TEST(Results, AndReplaysThatCannotBeWrittenAreToldAndTheResultIsWrittenLater) {
  const test::ScratchFolder folder;
  server::Config config = TestServer::quiet();
  config.record = true;
  config.time_limit = config.results = 1;
  config.results_file = folder.path() / "absent/results.jsonl";
  TestServer test(config);
  test.home.write("server-replays", "");
  const test::Guest& guest = test.join("a");
  test.run(1.5);
  EXPECT_THAT(test.command("status"), testing::AllOf(HasSubstr("warning: recording stopped"),
                                                     HasSubstr("results.jsonl: cannot write")));
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
  create_directory(folder.path() / "absent");
  test.run(2);
  EXPECT_EQ(std::ranges::count(read_file(config.results_file, 4096), '\n'), 2);
}

TEST(Replays, MissNoTickWhileTheDiskIsSlowAndMakeRoomByRemovingTheOldest) {
  server::Config config = TestServer::quiet();
  config.record = config.threaded = true;
  config.replay_megabytes = 1;
  TestServer test(config);
  const Path folder = test.home.path() / "server-replays";
  const Path old = test.home.write("server-replays/old.rbr", std::string(1 << 20, 'x'));
  last_write_time(old, last_write_time(old) - std::chrono::hours(1));
  const Path newer = test.home.write("server-replays/newer.rbr", "x");
  {
    const FolderLock slow_disk(folder);
    test.join("a");
    EXPECT_GT(test.state().tick(), 0);
  }
  test.server->settle();
  test.run(0.2);
  const Tick played = test.state().tick();
  test.server->finish_writing();
  EXPECT_TRUE(!exists(old) && remove(newer));
  const test::Outcome verified = test::run_program(
      "ropeburn-tool",
      {"replay", std::filesystem::directory_iterator(folder)->path(), "--verify", "--json"});
  EXPECT_EQ(verified.status, 0) << verified.errors;
  EXPECT_THAT(verified.output,
              testing::ContainsRegex("\"ticks\": ?" + std::to_string(played) + ","));
}

}  // namespace
}  // namespace rb
