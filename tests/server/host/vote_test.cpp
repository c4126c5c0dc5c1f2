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
  test.command("set allowed_votes map, kick");
  EXPECT_THAT(answer("vote skill 1"), HasSubstr("no 'skill' votes"));
  EXPECT_THAT(answer("vote map shrine tdm"), HasSubstr("no votes on the mode"));
  EXPECT_THAT(answer("help"), testing::Not(HasSubstr("skill")));
  test.config.votes = false;
  test.command("reload");
  EXPECT_THAT(answer("vote next"), HasSubstr("no votes"));
}

std::vector<server::ClientInfo> voters(std::uint32_t count) {
  std::vector<server::ClientInfo> clients(count);
  for (std::uint32_t i = 0; i < count; ++i)
    clients[i] = {.id = i + 1, .address = {i + 1}, .loaded = true};
  return clients;
}

TEST(Votes, FailWhenTimeRunsOutOrAMajorityIsOutOfReach) {
  const std::vector<server::ClientInfo> clients = voters(4);
  Vote vote;
  vote.open({"?"}, clients[0], "a", clients, 0);
  vote.cast(2, true);
  EXPECT_EQ(vote.why_refused(clients[1], 1), "Another vote is under way.");
  EXPECT_EQ(vote.count(clients, Vote::voting_seconds - 1), Vote::Result::undecided);
  EXPECT_EQ(vote.status().needed, 3);
  EXPECT_EQ(vote.count(clients, Vote::voting_seconds), Vote::Result::failed);
  EXPECT_EQ(vote.why_refused(clients[0], Vote::cooldown_seconds), std::nullopt);
  vote.open({"?"}, clients[1], "b", clients, 30);
  vote.cast(1, false);
  vote.cast(3, false);
  EXPECT_EQ(vote.count(clients, 30), Vote::Result::failed);
}

TEST(Votes, OnePlayerCannotKickTheOtherButAloneHasNoCooldown) {
  Vote vote;
  vote.open({"?", "", 2}, voters(2)[0], "a", voters(2), 0);
  vote.cast(2, true);
  EXPECT_EQ(vote.count(voters(2), 0), Vote::Result::failed);
  vote.open({"?"}, voters(1)[0], "a", voters(1), 100);
  EXPECT_EQ(vote.count(voters(1), 100), Vote::Result::passed);
  EXPECT_EQ(vote.why_refused(voters(1)[0], 100), std::nullopt);
}

TEST(Votes, AnAddressHasOneHoweverManyConnectionsItMakes) {
  TestServer test;
  for (const char* name : {"a", "a2", "a3"}) test.join(name, {}, 0xC0000299);
  Guest& other = test.join("other");
  test.tell(test.guests[0], LobbyCommand{"vote kick a2"});
  EXPECT_THAT(test.guests[0].heard, HasSubstr("shares your address"));
  test.tell(test.guests[0], LobbyCommand{"vote skill 1"});
  for (const int i : {1, 2}) test.tell(test.guests[i], LobbyCommand{"yes"});
  EXPECT_EQ(std::pair(other.session->vote().yes, other.session->vote().needed), std::pair(1, 2));
  test.tell(other, LobbyCommand{"no"});
  EXPECT_THAT(other.heard, HasSubstr("The vote failed"));
}

TEST(Votes, AreNotForThoseWhoCameLaterOrHaveNeverLoadedAMap) {
  std::vector<server::ClientInfo> clients = voters(3);
  clients[2].loaded = false;
  Vote vote;
  vote.open({"?"}, clients[0], "a", clients, 0);
  for (const server::ClientId id : {3, 4, 5}) vote.cast(id, true);
  EXPECT_EQ(vote.count(voters(5), 1), Vote::Result::undecided);
  EXPECT_EQ(std::pair(vote.status().yes, vote.status().needed), std::pair(1, 2));
}

TEST(Votes, AKickIsNotEscapedByLeavingAndNeverHitsTheSeatsNextOwner) {
  TestServer test;
  for (const char* name : {"a", "b", "target"}) test.join(name);
  const net::Host host = test.guests[2].address.host;
  test.tell(test.guests[0], LobbyCommand{"vote kick target"});
  test.guests[2].session->leave();
  const Guest& successor = test.join("target");
  Guest& returned = test.join("disguised", {}, host);
  test.tell(returned, LobbyCommand{"no"});
  test.tell(test.guests[1], LobbyCommand{"vote YES"});
  EXPECT_EQ(successor.connection(), client::ConnectionState::playing);
  EXPECT_EQ(returned.session->status().reason, protocol::Reason::banned);
  EXPECT_EQ(test.join("again", {}, host).connection(), client::ConnectionState::refused);
}

TEST(Votes, OfALoneVisitorEndWithTheVisit) {
  server::Config config = TestServer::quiet();
  config.skill = 3;
  TestServer test(config);
  Guest& visitor = test.join("a");
  for (const char* call : {"vote skill 1", "vote map skyway", "vote mode ctf"}) {
    test.tell(visitor, LobbyCommand{call});
    test.run(0.5);
  }
  EXPECT_THAT(test.command("status"), testing::ContainsRegex("ctf on skyway.*skill 1"));
  visitor.session->leave();
  test.run(0.3);
  EXPECT_THAT(test.command("status"), testing::ContainsRegex("dm on shrine.*skill 3"));
  EXPECT_EQ(test.server->config().mode, Mode::dm);
}

TEST(Votes, EndWithTheirVotersThoughOthersStayAndNeverUndoTheAdminsChoice) {
  TestServer test;
  Guest& visitor = test.join("a");
  test.tell(visitor, LobbyCommand{"vote skill 1"});
  test.tell(visitor, LobbyCommand{"vote mode tdm"});
  test.command("skill 4");
  test.join("b");
  visitor.session->leave();
  test.run(0.3);
  test.command("next");
  EXPECT_THAT(test.command("status"), testing::ContainsRegex(": dm on shrine.*skill 4"));
}

TEST(Votes, CanBeVetoed) {
  TestServer test;
  for (const char* name : {"a", "b"}) test.join(name);
  test.tell(test.guests[0], LobbyCommand{"vote skill 1"});
  EXPECT_THAT(test.command("veto"), HasSubstr("vetoed: Set the bots' skill to 1?"));
  test.tell(test.guests[1], LobbyCommand{"yes"});
  EXPECT_THAT(test.guests[1].heard, HasSubstr("The vote was vetoed"));
  EXPECT_EQ(test.server->config().skill, 0);
}

}  // namespace
}  // namespace rb
