#include "server/host/listing.h"

#include <gmock/gmock.h>

#include "game/protocol/queries.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::TestServer;
using testing::HasSubstr;

TEST(Queries, CountHumansAndBotsApartAndAreLimitedByAddressAndOverall) {
  server::Config config = TestServer::quiet();
  config.fill = config.max_players = 6;
  TestServer test(config);
  test.join("a\"\\b");
  test.run(3);
  const auto asker = test.network.dial();
  const std::string info = test.ask(*asker, "getinfo xyz").at(0);
  for (const char* pair : {"\\clients\\6", "\\bots\\5", "\\sv_maxclients\\6", "\\challenge\\xyz"})
    EXPECT_THAT(info, HasSubstr(pair));
  const std::string status = test.ask(*asker, "getstatus").at(0);
  EXPECT_THAT(status,
              testing::ContainsRegex("\n-?[0-9]+ [1-9][0-9]* \"a[^\"\\]*b\"\n-?[0-9]+ 0 \""));
  EXPECT_LE(test.ask(*asker, "getinfo", 100).size(), 12);
  std::size_t replies = 0;
  for (std::uint32_t host = 1; host <= 50; ++host)
    replies += test.ask(*test.network.dial({}, host), "getinfo", 12).size();
  EXPECT_THAT(replies, testing::AllOf(testing::Gt(200), testing::Lt(500)));
}

TEST(Queries, AreBudgetedByTheBytesOfTheirReplies) {
  server::Config config = TestServer::quiet();
  config.lineup.resize(60);
  config.max_players = 64;
  TestServer test(config);
  test.join("a");
  test.command("pause");
  const auto bytes_for = [&](net::Transport& asker) {
    std::size_t bytes = 0;
    for (const std::string& reply : test.ask(asker, "getstatus", 20)) bytes += reply.size();
    return bytes;
  };
  const auto victim = test.network.dial({}, 7);
  std::size_t to_one = 0;
  for (const double end = test.now + 4; test.now < end;) to_one += bytes_for(*victim);
  EXPECT_THAT(to_one, testing::AllOf(testing::Gt(4000), testing::Le(4000 + 4 * 1000 + 100)));
  std::size_t to_all = 0;
  for (std::uint32_t host = 100; host < 140; ++host)
    to_all += bytes_for(*test.network.dial({}, host));
  EXPECT_LE(to_all, 32'000 + 2.3 * 16'000);
  EXPECT_EQ(test.ask(*test.network.dial({}, 8), "getinfo").size(), 1);
  EXPECT_GT(test.server->metrics().unanswered_queries, 1000);
}

TEST(Heartbeats, AreRepeatedUntilAnsweredAndSentOnBecomingFullOrNot) {
  server::Config config = TestServer::quiet();
  config.masters = {"192.0.2.200:27950"};
  config.max_players = 2;
  TestServer test(config);
  const auto master = test.network.listen({0xC00002C8, 27950});
  const auto heartbeats_in = [&](double seconds) {
    test.run(seconds);
    int count = 0;
    while (const auto arrival = master->poll(test.now))
      count += int(as_text(arrival->bytes).ends_with("heartbeat DarkPlaces\n"));
    return count;
  };
  const auto answer = [&] { EXPECT_EQ(test.ask(*master, "getinfo c").size(), 1); };
  EXPECT_EQ(heartbeats_in(22), 4);
  EXPECT_THAT(test.log(), HasSubstr("the master 192.0.2.200:27950 does not answer"));
  answer();
  EXPECT_EQ(heartbeats_in(70), 0);
  for (const char* name : {"not empty", "full"}) {
    test.join(name);
    EXPECT_EQ(heartbeats_in(2), 1) << name;
    answer();
  }
  test.guests.back().session->leave();
  EXPECT_EQ(heartbeats_in(2), 1);
}

}  // namespace
}  // namespace rb
