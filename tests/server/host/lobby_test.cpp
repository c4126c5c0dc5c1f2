#include <gmock/gmock.h>

#include "server/host/player_names.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;
using testing::HasSubstr;
using testing::Not;

server::Config with_bots(Mode mode = Mode::dm) {
  server::Config config = TestServer::quiet("foundry");
  config.fill = config.max_players = 6;
  config.mode = mode;
  return config;
}

TEST(Lobby, BotsJoinWithinThreeSecondsGiveUpTheirSeatsAndReturn) {
  TestServer test(with_bots());
  test.run(5);
  EXPECT_EQ(test.state().tick(), 0);
  test.join("first");
  EXPECT_LT(test.server->match_host().bot_count(), 5);
  test.run(2.5);
  for (int humans = 1; humans < 6; ++humans) {
    EXPECT_EQ(test.server->match_host().bot_count(), 6 - humans);
    EXPECT_EQ(test.join("next").connection(), client::ConnectionState::playing);
  }
  test.guests.resize(2);
  test.run(3);
  EXPECT_EQ(test.server->match_host().bot_count(), 4);
  test.server->command("bots 0");
  test.run(0.1);
  EXPECT_EQ(test.server->match_host().bot_count(), 0);
}

TEST(Lobby, BotsKeepTeamsEvenAndTeamChatStaysInTheTeam) {
  TestServer test(with_bots(Mode::tdm));
  Guest& red = test.join("a");
  Guest& blue = test.join("b");
  test.tell(red, protocol::ChangeSide{protocol::SideRequest::red});
  test.tell(blue, protocol::ChangeSide{protocol::SideRequest::blue});
  test.run(8);
  EXPECT_EQ(std::ranges::count(test.state().players, Team::red, &Player::team), 3);
  test.tell(red, protocol::Say{true, "secret"});
  test.tell(red, protocol::Say{false, "hello"});
  EXPECT_THAT(red.heard, HasSubstr("secret"));
  EXPECT_THAT(blue.heard, testing::AllOf(HasSubstr("hello"), Not(HasSubstr("secret"))));
}

TEST(Lobby, ChatIsFloodLimitedCleanedAndCanBeMuted) {
  TestServer test;
  Guest& talker = test.join("a\x1b[0m\xFF{}");
  Guest& listener = test.join("b");
  for (int i = 0; i < 12; ++i) test.tell(talker, protocol::Say{.text = "@\a\n"});
  EXPECT_THAT(std::ranges::count(listener.heard, '@'),
              testing::AllOf(testing::Ge(5), testing::Le(7)));
  EXPECT_EQ(test.log().find_first_of("\x1b\xFF\a"), std::string::npos);
  test.server->command("mute 1");
  test.run(10);
  test.tell(talker, protocol::Say{.text = "still here"});
  EXPECT_THAT(listener.heard, Not(HasSubstr("still here")));
}

TEST(Lobby, AnIdlePlayerBecomesASpectator) {
  server::Config config = TestServer::quiet();
  config.idle_limit = 5;
  TestServer test(config);
  const Guest& idle = test.join("a");
  Guest& busy = test.join("b");
  busy.random_player.emplace(1);
  test.run(7);
  EXPECT_TRUE(test.player(idle).spectating);
  EXPECT_FALSE(test.player(busy).spectating);
}

TEST(Lobby, GreetsWithTheMessageAndAnnouncesWhoComesAndGoes) {
  server::Config config = TestServer::quiet();
  config.message = "Welcome.\n\nBe kind.";
  TestServer test(config);
  const Guest& first = test.join("a");
  Guest& second = test.join("b");
  test.tell(second, Identity{.name = "c"});
  EXPECT_EQ(test.player(second).identity.name, "c");
  second.session->leave();
  test.run(0.2);
  EXPECT_EQ(first.heard, "Welcome.\nBe kind.\nb joined.\nc left.\n");
}

TEST(Lobby, ASpectatorStaysOneOnTheNextMapAndLeavesRoomForABot) {
  server::Config config = TestServer::quiet();
  config.fill = 2;
  TestServer test(config);
  Guest& guest = test.join("a");
  test.tell(guest, protocol::ChangeSide{protocol::SideRequest::spectate});
  test.command("next");
  test.run(2);
  EXPECT_TRUE(test.player(guest).spectating);
  EXPECT_EQ(test.server->match_host().bot_count(), 2);
}

TEST(Lineup, SitsDownAtOnceOnItsTeamsInEveryMatchAndAutoStartsWhereItIsTold) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.lineup = {{"sniper", 5, Team::red}, {"chaser", 1, Team::red}, {"", 0, Team::blue}};
  config.human_team = Team::blue;
  config.auto_level = 4.5F;
  TestServer test(config);
  const Guest& guest = test.join("a");
  for (int match = 0; match < 2; ++match) {
    EXPECT_EQ(test.server->match_host().bot_count(), 3);
    EXPECT_EQ(test.player(guest).team, Team::blue);
    EXPECT_EQ(std::ranges::count(test.state().players, Team::red, &Player::team), 2);
    EXPECT_EQ(test.server->match_host().auto_level(), 4.5F);
    test.command("next");
    test.run(0.5);
  }
}

TEST(Names, ThatAreBlankOrPassForTheServerAreRefusedAndOthersAreNot) {
  for (const char* name : {"",           "  ",           "\u00A0\u3000", "\u3164",
                           "\u2800",     "\u200D\uFE0F", "\u0301",       "Server",
                           " sErVeR ",   "[Server]",     "S e r v e r",  "5erv3r",
                           "Server: hi", "Server 2",     "Ѕеrvеr",       "Ｓｅｒｖｅｒ",
                           "𝐒𝐞𝐫𝐯𝐞𝐫",     "Sérvér",       "Ser\u00ADver", "ꜱᴇʀᴠᴇʀ",
                           "SΕRVΕR"}) {
    EXPECT_TRUE(server::why_name_refused(name)) << name;
  }
  for (const char* name :
       {"Observer", "Servers", "Serve", "Server Sam", "Zoë", "猫", "42", ":)", "🙂"})
    EXPECT_FALSE(server::why_name_refused(name)) << name;
}

TEST(Lobby, ARefusedNameIsReplacedOnJoiningAndIgnoredLaterAndRenamesAreLogged) {
  TestServer test;
  Guest& guest = test.join("Server");
  EXPECT_EQ(test.player(guest).identity.name, "Player");
  EXPECT_THAT(guest.heard, HasSubstr("would pass for the server"));
  test.tell(guest, Identity{.name = "Ann"});
  test.tell(guest, Identity{.name = "\u3164"});
  test.command("restart");
  test.run(0.5);
  EXPECT_EQ(test.player(guest).identity.name, "Ann");
  EXPECT_THAT(test.log(), HasSubstr("#1 Player is now called Ann"));
}

TEST(Lobby, AMutedPlayerCannotAdvertiseByRenamingOrByComingBackUnderAnotherName) {
  TestServer test;
  const Guest& listener = test.join("listener");
  Guest& pest = test.join("pest");
  test.command("mute pest");
  test.tell(pest, Identity{.name = "buy.example", .colour = 5});
  test.command("restart");
  test.run(0.5);
  EXPECT_EQ(test.player(pest).identity, (Identity{.name = "pest", .colour = 5}));
  pest.session->leave();
  EXPECT_EQ(test.player(test.join("buy.example", {}, pest.address.host)).identity.name, "Player");
  EXPECT_THAT(listener.heard, Not(HasSubstr("buy")));
}

TEST(Admission, ReservedSeatsGoOnlyToTheirAddressesOrPasswordAndRefusalsAreLoggedAndCounted) {
  server::Config config = TestServer::quiet();
  config.max_players = 3;
  config.reserved_seats = 2;
  config.reserved_for = {{0x0A000000, 8}};
  config.reserved_password = "club";
  TestServer test(config);
  using enum client::ConnectionState;
  EXPECT_EQ(test.join("a").connection(), playing);
  EXPECT_THAT(test.join("b").session->status().message, HasSubstr("reserved"));
  EXPECT_EQ(test.join("c", {}, 0x0A010203).connection(), playing);
  EXPECT_EQ(test.join("d", {.password = "club"}).connection(), playing);
  EXPECT_EQ(test.join("e", {.password = "club"}).connection(), refused);
  EXPECT_THAT(test.log(), testing::ContainsRegex("refused 192.0.2.2:[0-9]+ as 'b' .full."));
  test.run(1);
  EXPECT_THAT(
      server::metrics_text(test.server->metrics()),
      testing::AllOf(HasSubstr("ropeburn_refusals_total{reason=\"full\"} 2\n"),
                     testing::ContainsRegex("\nropeburn_ping_max_seconds 0.0[0-9]*[1-9]"),
                     testing::ContainsRegex("\nropeburn_resident_memory_bytes [1-9][0-9]{6}")));
}

TEST(Lobby, AClientThatHasNeverLoadedAMapSendsNoBotOut) {
  server::Config config = TestServer::quiet();
  config.fill = 3;
  TestServer test(config);
  test.join("a");
  const auto stalled = test.network.dial();
  stalled->send(stalled->connect(TestServer::address), net::Delivery::reliable,
                protocol::encode(protocol::Hello{1, tuning_fingerprint()}, 1));
  for (int i = 0; i < 15; ++i) {
    while (stalled->poll(test.now)) {
    }
    stalled->flush(test.now);
    test.run(0.1);
  }
  EXPECT_THAT(test.command("status"), HasSubstr("2 humans of 16, 2 bots"));
}

int emotes_seen(const Guest& guest) {
  return int(std::ranges::count(guest.events, EventKind::emote, &Event::kind));
}

TEST(Outfits, ReachOtherPlayersUnchangedAndReleasedClientsSeeTheStandardOne) {
  TestServer test;
  const Outfit later_release{200, 5, 7, 8};
  Guest& dressed = test.join("a", {.identity = {.outfit = later_release}});
  const Guest& other = test.join("b");
  const Guest& released = test.join("c", {.newest_version = 1});
  const auto seen_by = [&](const Guest& guest) {
    return guest.session->scene()->state.players.at(dressed.session->seat()).identity.outfit;
  };
  EXPECT_EQ(seen_by(other), later_release);
  test.tell(dressed, Identity{.name = "a", .outfit = {1, 2, 3, 4}});
  test.run(0.3);
  EXPECT_EQ(seen_by(other), (Outfit{1, 2, 3, 4}));
  EXPECT_EQ(seen_by(released), Outfit{});
}

TEST(Emotes, AreLimitedAndNotMadeByTheMutedOrSpectatorsNorSentToReleasedClients) {
  TestServer test;
  Guest& waver = test.join("a");
  Guest& muted = test.join("b");
  Guest& spectator = test.join("c");
  const Guest& released = test.join("d", {.newest_version = 1});
  test.command("mute b");
  test.tell(spectator, protocol::ChangeSide{protocol::SideRequest::spectate});
  test.tell(spectator, protocol::Watch{waver.session->seat()});
  for (int i = 0; i < 6; ++i) {
    for (Guest* guest : {&waver, &muted, &spectator})
      guest->session->tell(protocol::EmoteRequest{Emote::heart});
  }
  test.run(0.6);
  EXPECT_EQ(emotes_seen(waver), 3);
  EXPECT_EQ(emotes_seen(spectator), 3);
  for (const Event& event : spectator.events) {
    if (event.kind != EventKind::emote) continue;
    EXPECT_EQ(std::pair(event.actor, Emote(event.amount)),
              std::pair(waver.session->seat(), Emote::heart));
  }
  EXPECT_EQ(emotes_seen(released), 0);
  EXPECT_EQ(released.connection(), client::ConnectionState::playing);
}

Guest& join_team(TestServer& test, protocol::SideRequest side) {
  Guest& guest = test.dial({});
  guest.session->tell(protocol::ChangeSide{side});
  test.run(0.3);
  return guest;
}

TEST(Teams, OneChosenBeforeJoiningCostsNoDeathAndFriendsKeepItOnTheNextMap) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  config.fill = 4;
  TestServer test(config);
  Guest& first = join_team(test, protocol::SideRequest::blue);
  Guest& second = join_team(test, protocol::SideRequest::blue);
  for (const Guest* guest : {&first, &second}) {
    EXPECT_EQ(test.player(*guest).team, Team::blue);
    EXPECT_EQ(std::ranges::count(guest->events, EventKind::team_changed, &Event::kind), 0);
  }
  // The bots sit down while the friends are still loading, and leave them room.
  first.frozen = second.frozen = true;
  test.command("next");
  test.run(1);
  first.frozen = second.frozen = false;
  test.run(0.3);
  EXPECT_EQ(test.player(first).team, Team::blue);
  EXPECT_EQ(test.player(second).team, Team::blue);
  EXPECT_EQ(std::ranges::count(test.state().players, Team::red, &Player::team), 2);
}

TEST(Teams, ThoseWhoWerePutTogetherStayTogetherWhoeverLoadsFirst) {
  server::Config config = TestServer::quiet();
  config.mode = Mode::tdm;
  TestServer test(config);
  const Guest& first = test.join("a");
  Guest& rival = test.join("b");
  const Guest& third = test.join("c");
  ASSERT_EQ(test.player(first).team, test.player(third).team);
  rival.frozen = true;
  test.command("next");
  test.run(0.3);
  EXPECT_EQ(test.player(first).team, test.player(third).team);
}

TEST(CouchPlay, FourWithOneAddressAndOneCacheKeepTheirOwnSeatsThroughARejoin) {
  constexpr std::uint32_t home = 0xC0000263;
  TestServer test;
  const client::SessionOptions options{.cache = test.home.path() / "client"};
  for (const char* name : {"a", "b", "c", "d"}) test.join(name, options, home);
  EXPECT_EQ(test.join("e", options, home).session->status().reason, protocol::Reason::full);
  test.guests.pop_back();
  for (const Guest& guest : test.guests)
    test.network.set_conditions(guest.address, {.loss_percent = 100});
  test.run(5);
  for (Seat seat = 0; seat < 4; ++seat) {
    const Guest& guest = test.guests[seat];
    ASSERT_EQ(guest.connection(), client::ConnectionState::playing);
    EXPECT_EQ(guest.session->stats().rejoins, 1);
    EXPECT_EQ(guest.session->seat(), seat);
  }
}

TEST(CouchPlay, APrivateMatchKeepsItsBotsAndPausesForEverybody) {
  server::Config config = TestServer::quiet();
  config.is_private = true;
  config.fill = 3;
  TestServer test(config);
  for (const char* name : {"a", "b", "c", "d"}) test.join(name, {}, net::loopback_host);
  test.run(0.6);
  EXPECT_EQ(test.server->match_host().bot_count(), 2);
  test.command("pause");
  const Tick paused_at = test.state().tick();
  test.run(5);
  EXPECT_EQ(test.state().tick(), paused_at);
  for (const Guest& guest : test.guests) {
    EXPECT_TRUE(guest.session->paused());
    EXPECT_EQ(guest.connection(), client::ConnectionState::playing);
  }
}

}  // namespace
}  // namespace rb
