#include "server/host/next_match_poll.h"

#include <gmock/gmock.h>

#include "game/map/load.h"
#include "tests/server/host/test_server.h"

namespace rb {
namespace {

using test::Guest;
using test::TestServer;
using testing::ElementsAre;

/// Matches of one second on small maps, named "a" to "e" and played in that order.
struct ResultsVote : testing::Test {
  ResultsVote() {
    config.time_limit = 1;
    for (const std::string name : {"a", "b", "c", "d", "e"}) {
      const std::string map = R"({"type": "map", "orientation": "orthogonal", "width": 12,
        "height": 6, "tilewidth": 1, "tileheight": 1, "tilesets": [], "layers": [
          {"type": "objectgroup", "name": "ground", "objects": [
            {"id": 1, "x": 0, "y": 5, "width": 12, "height": 1}]},
          {"type": "objectgroup", "name": "items", "objects": [
            {"id": 2, "type": "spawn", "x": 6, "y": 5, "point": true}]}]})";
      config.rotation.push_back({maps.write(name + ".tmj", map).string()});
    }
  }

  /// The first player is alone when the time runs out, so that there is no sudden death.
  Guest& play_to_results() {
    Guest& first = host.emplace(config).join("first");
    host->run(1.3);
    EXPECT_EQ(host->state().phase, Phase::results);
    return first;
  }
  static std::vector<std::string> titles(const Guest& guest) {
    std::vector<std::string> all;
    for (const protocol::NextMatchOption& option : guest.session->next_match_vote().options)
      all.push_back((option.rematch ? "again " : "") + option.title);
    return all;
  }
  void choose(Guest& guest, int option, bool ready) {
    guest.session->vote_for(option);
    guest.session->set_ready(ready);
    host->run(0.3);
  }

  test::ScratchFolder maps;
  server::Config config = TestServer::quiet("");
  std::optional<TestServer> host;
};

TEST_F(ResultsVote, OffersARematchAndTheNextThreeMapsThatSuitTheMode) {
  config.rotation[2].mode = Mode::tdm;
  EXPECT_THAT(titles(play_to_results()), ElementsAre("again a", "b", "d", "e"));
}

TEST_F(ResultsVote, TheMapWithTheMostVotesIsPlayedOnceEverybodyIsReady) {
  Guest& first = play_to_results();
  Guest& second = host->join("second");
  Guest& third = host->join("third");
  choose(first, 0, true);
  choose(second, 2, true);
  choose(third, 2, false);
  const protocol::NextMatchVote& vote = first.session->next_match_vote();
  EXPECT_EQ(std::tuple(vote.leading, vote.options.at(2).votes, vote.ready, vote.needed),
            std::tuple(2, 2, 2, 3));
  EXPECT_EQ(host->map_name(), "a");
  choose(third, 2, true);
  EXPECT_EQ(host->map_name(), "c");
  EXPECT_FALSE(vote.open);
  EXPECT_EQ(first.session->next_match_choice(), protocol::NextMatchChoice{});
}

TEST_F(ResultsVote, ARematchNeedsNobodyToBeReadyAndHoldsForOneMatch) {
  config.results = 1;
  choose(play_to_results(), 0, false);
  host->run(0.8);
  EXPECT_EQ(std::pair(host->map_name(), host->state().phase),
            std::pair(std::string("a"), Phase::playing));
  host->run(2);
  EXPECT_EQ(host->map_name(), "b");
}

TEST_F(ResultsVote, AVoteForTheRotationsNextMapMovesTheRotationOn) {
  Guest& first = play_to_results();
  choose(first, 1, true);
  EXPECT_EQ(host->map_name(), "b");
  host->run(1.2);
  choose(first, protocol::no_option, true);
  EXPECT_EQ(host->map_name(), "c");
}

TEST_F(ResultsVote, AChosenMapThatNoLongerLoadsGivesWayToTheRotation) {
  config.threaded = true;
  Guest& first = play_to_results();
  host->server->settle();
  host->run(0.2);
  maps.write("d.tmj", "{");
  choose(first, 3, true);
  host->server->settle();
  host->run(0.1);
  EXPECT_EQ(host->map_name(), "b");
  EXPECT_THAT(host->log(), testing::HasSubstr("skipping the map that the players chose"));
}

TEST_F(ResultsVote, NobodyWaitsForASpectatorAndReleasedClientsOnlyGetTimeToRead) {
  Guest& first = play_to_results();
  host->tell(host->join("watcher"), protocol::ChangeSide{protocol::SideRequest::spectate});
  const Guest& released = host->join("released", {.newest_version = 1});
  choose(first, protocol::no_option, true);
  EXPECT_FALSE(released.session->next_match_vote().open);
  EXPECT_EQ(host->map_name(), "a");
  host->run(server::NextMatchPoll::old_clients_seconds);
  EXPECT_EQ(host->map_name(), "b");
  EXPECT_EQ(released.connection(), client::ConnectionState::playing);
}

TEST_F(ResultsVote, OffersOnlyWhatTheHostAllowsAndIgnoresAVoteForAnythingElse) {
  config.allowed_votes = {"map"};
  EXPECT_THAT(titles(play_to_results()), ElementsAre("b", "c", "d"));
  config.votes = false;
  Guest& first = play_to_results();
  EXPECT_THAT(titles(first), testing::IsEmpty());
  choose(first, 0, true);
  EXPECT_EQ(host->map_name(), "a");
  choose(first, protocol::no_option, true);
  EXPECT_EQ(host->map_name(), "b");
}

TEST(Successors, OfASingleMapAreStockMapsThatSuitTheModeAndKeepReleasedClients) {
  server::MapCatalog catalog;
  for (const Mode mode : {Mode::dm, Mode::ctf, Mode::race}) {
    const std::string present = is_race(mode) ? stock_races().front() : stock_maps().front();
    const std::vector<server::OfferedMap> maps =
        catalog.successors({.map = present}, present, mode, 3);
    EXPECT_GE(maps.size(), has_flags(mode) ? 1 : 3) << mode_name(mode);
    for (const server::OfferedMap& map : maps) {
      const server::MapSummary& summary = catalog.summary(map.entry.map);
      EXPECT_NE(map.entry.map, present);
      EXPECT_TRUE(summary.suits(mode)) << map.name;
      EXPECT_TRUE(is_race(mode) || !summary.needs_newer_client) << map.name;
    }
  }
}

}  // namespace
}  // namespace rb
