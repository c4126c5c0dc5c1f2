#include "server/host/vote.h"

#include <gmock/gmock.h>

#include <array>

#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using protocol::LobbyCommand;
using server::Vote;
using test::Guest;
using test::TestServer;
using testing::HasSubstr;

TEST(Votes, AMajorityChangesMapModeAndSkill) {
  TestServer test;
  for (const char* name : {"a", "b", "c"}) test.join(name);
  const std::array calls{"vote map skyway", "vote mode ctf", "vote skill 5"};
  for (std::size_t i = 0; i < calls.size(); ++i) {
    test.tell(test.guests[i], LobbyCommand{calls[i]});
    EXPECT_TRUE(test.guests[0].session->vote().open);
    test.tell(test.guests[(i + 1) % 3], LobbyCommand{"yes"});
    test.run(1);
  }
  EXPECT_EQ(test.server->match_host().hosted_map().name, "skyway");
  EXPECT_EQ(test.server->match_host().rules().mode, Mode::ctf);
  EXPECT_THAT(test.log(), HasSubstr("skill is now 5"));
}

TEST(Votes, ACooldownSurvivesReconnecting) {
  TestServer test;
  Guest& other = test.join("other");
  Guest& caller = test.join("caller");
  test.tell(caller, LobbyCommand{"vote next"});
  test.tell(other, LobbyCommand{"no"});
  caller.session->leave();
  Guest& again = test.join("renamed", {}, caller.address.host);
  test.tell(again, LobbyCommand{"vote next"});
  EXPECT_THAT(again.heard, HasSubstr("another vote in"));
}

TEST(Votes, AKickHitsItsTargetAndNeverTheSeatsNextOwner) {
  TestServer test;
  for (const char* name : {"a", "b", "target"}) test.join(name);
  test.tell(test.guests[0], LobbyCommand{"vote kick target"});
  test.guests[2].session->leave();
  const Guest& successor = test.join("target");
  test.tell(test.guests[1], LobbyCommand{"yes"});
  EXPECT_EQ(successor.connection(), client::ConnectionState::playing);
  test.tell(test.guests[1], LobbyCommand{"vote kick target"});
  test.tell(test.guests[0], LobbyCommand{"yes"});
  EXPECT_EQ(successor.connection(), client::ConnectionState::ended);
}

TEST(Votes, ThatCannotBeHeldAreExplainedToTheCaller) {
  TestServer test;
  Guest& guest = test.join("a");
  const auto answer = [&](const std::string& text) {
    guest.heard.clear();
    test.run(1.3);  // Keeps under the limit on chat.
    test.tell(guest, LobbyCommand{text});
    EXPECT_FALSE(guest.session->vote().open) << text;
    return guest.heard;
  };
  EXPECT_THAT(answer("maps"), HasSubstr("foundry"));
  EXPECT_THAT(answer("help"), HasSubstr("/vote map NAME"));
  EXPECT_THAT(answer("vote tea"), HasSubstr("/vote map NAME"));
  EXPECT_THAT(answer("vote map ../maps/foundry.tmx"), HasSubstr("No vote: the maps are"));
  EXPECT_THAT(answer("vote mode ctf"), HasSubstr("flag"));
  EXPECT_THAT(answer("vote kick a"), HasSubstr("you can simply leave"));
  test.config.votes = false;
  test.command("reload");
  EXPECT_THAT(answer("vote next"), HasSubstr("no votes"));
}

TEST(Votes, AKickDoesNotBanAnAddressThatVotersShare) {
  TestServer test;
  for (const char* name : {"a", "b", "c"}) test.join(name, {}, 0xC0000201);
  test.tell(test.guests[0], LobbyCommand{"vote kick c"});
  test.tell(test.guests[1], LobbyCommand{"vote YES"});
  EXPECT_EQ(test.guests[2].session->status().reason, protocol::Reason::kicked);
  EXPECT_EQ(test.command("bans"), "0 bans\n");
}

std::vector<server::ClientInfo> voters(std::uint32_t count) {
  std::vector<server::ClientInfo> clients(count);
  for (std::uint32_t i = 0; i < count; ++i) clients[i] = {.id = i + 1, .address = {i + 1}};
  return clients;
}

TEST(Votes, FailWhenTimeRunsOutOrAMajorityIsOutOfReach) {
  const std::vector<server::ClientInfo> clients = voters(4);
  Vote vote;
  vote.open({"?"}, clients[0], "a", 0);
  vote.cast(2, true);
  EXPECT_EQ(vote.why_refused(clients[1], 1), "Another vote is under way.");
  EXPECT_EQ(vote.count(clients, Vote::voting_seconds - 1), Vote::Result::undecided);
  EXPECT_EQ(vote.status().needed, 3);
  EXPECT_EQ(vote.count(clients, Vote::voting_seconds), Vote::Result::failed);
  EXPECT_EQ(vote.why_refused(clients[0], Vote::cooldown_seconds), std::nullopt);
  vote.open({"?"}, clients[1], "b", 30);
  vote.cast(1, false);
  vote.cast(3, false);
  EXPECT_EQ(vote.count(clients, 30), Vote::Result::failed);
}

TEST(Votes, OnePlayerCannotKickTheOtherButAloneHasNoCooldown) {
  Vote vote;
  vote.open({"?", "", 2}, voters(2)[0], "a", 0);
  vote.cast(2, true);
  EXPECT_EQ(vote.count(voters(2), 0), Vote::Result::failed);
  vote.open({"?"}, voters(1)[0], "a", 100);
  EXPECT_EQ(vote.count(voters(1), 100), Vote::Result::passed);
  EXPECT_EQ(vote.why_refused(voters(1)[0], 100), std::nullopt);
}

}  // namespace
}  // namespace rb
