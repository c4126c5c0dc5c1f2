// Agents and the bots' chat, on a whole server.
#include <gmock/gmock.h>

#include "tests/server/host/test_server.h"
#include "tests/support/process.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;
using testing::HasSubstr;

TEST(HostedAgents, OnePlaysAfterTheBotsOnEveryMapAndNoCommandStartsAnother) {
  const test::ScratchFolder folder;
  const Path starts = folder.path() / "starts";
  server::Config config = TestServer::quiet();
  config.fill = 2;
  config.agents = {"echo started >> '" + starts.string() + "'; exec yes 'left 90'"};
  TestServer test(config);
  const auto agent_plays = [&] {
    return test::eventually([&] {
      test.run(0.02);
      const Player* agent = test.state().player(2);
      return agent != nullptr && agent->input == Input{button::left, {900}};
    });
  };
  ASSERT_TRUE(agent_plays());
  EXPECT_EQ(test.state().players[2].identity.name, "Agent");

  test.config.agents.push_back(config.agents.front());
  test.command("reload");
  test.command("map tower");
  ASSERT_TRUE(agent_plays());
  EXPECT_EQ(test.map_name(), "tower");
  EXPECT_EQ(test.server->match_host().bot_count(), 3);
  EXPECT_EQ(read_file(starts, 100), "started\n");
}

TEST(HostedAgents, OneThatHangsIsLoggedAndUnseatedWhilePlayGoesOn) {
  server::Config config = TestServer::quiet();
  config.agents = {"sleep 600"};
  TestServer test(config);
  const Guest& guest = test.join("a");
  EXPECT_EQ(test.server->match_host().bot_count(), 1);
  test.run(10.5);
  EXPECT_THAT(test.log(),
              HasSubstr("Agent is unseated: agent 'sleep 600' gave no answer for 10 s"));
  EXPECT_EQ(test.server->match_host().bot_count(), 0);
  EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
}

TEST(HostedChat, ABotAcknowledgesAnOrderToItsOwnTeamAlone) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.fill = 4;
  TestServer test(config);
  Guest& leader = test.join("Zed");
  Guest& enemy = test.join("b");
  test.tell(leader, protocol::ChangeSide{protocol::SideRequest::red});
  test.tell(enemy, protocol::ChangeSide{protocol::SideRequest::blue});
  test.run(8);
  leader.heard = enemy.heard = "";
  test.tell(leader, protocol::Say{true, "follow me"});
  test.run(3);
  const std::size_t named = leader.heard.find("Zed");
  ASSERT_NE(named, std::string::npos) << leader.heard;
  const std::size_t begins = leader.heard.rfind('\n', named) + 1;
  EXPECT_THAT(enemy.heard,
              testing::Not(HasSubstr(leader.heard.substr(begins, named + 3 - begins))));
}

}  // namespace
}  // namespace rb
