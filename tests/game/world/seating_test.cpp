// Where players appear when spawns are scarce, and who is moved to even out the teams.
#include <gtest/gtest.h>

#include "game/map/load.h"
#include "tests/game/world/test_world.h"

namespace rb {
namespace {

test::TestWorld crowded(const Map& map, const Rules& rules, int players) {
  test::TestWorld game(map, {}, rules);
  for (Seat seat = 0; seat < players; ++seat) game.world.apply({Command::Kind::join, seat});
  return game;
}

int overlapping_pairs(const WorldState& state) {
  int pairs = 0;
  for (std::size_t a = 0; a < state.players.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      pairs += int(overlap(body_box(state.players[a].body.position),
                           body_box(state.players[b].body.position)));
    }
  }
  return pairs;
}

TEST(Spawns, ThatAreTakenGiveWayToTheGroundBesideThem) {
  const Map map =
      test::drawn_map({"##############################", "#                            #",
                       "#                            #", "#      s              s      #",
                       "##############################"});
  EXPECT_GT(overlapping_pairs(crowded(map, {}, 16).state()), 0) << "as in release 0.1";
  for (const Mode mode : {Mode::dm, Mode::tdm})
    EXPECT_EQ(overlapping_pairs(crowded(map, {.mode = mode, .spread_spawns = true}, 16).state()),
              0);
}

TEST(Spawns, OfEveryStockArenaHoldSixteenPlayersApartAndAlive) {
  for (const std::string& name : stock_maps()) {
    const Map map = load_map(name).map;
    for (const Mode mode : {Mode::dm, Mode::tdm}) {
      test::TestWorld game = crowded(map, {.mode = mode, .spread_spawns = true}, 16);
      EXPECT_EQ(overlapping_pairs(game.state()), 0) << name;
      game.wait(60);
      EXPECT_EQ(game.count(EventKind::died), 0) << name;
    }
  }
}

TEST(Spawns, AreNeverSpreadIntoLavaOverAPitOrThroughAWall) {
  const Map map =
      test::drawn_map({"                       #      ", "                       #      ",
                       "       s              s#      ", "###~~#####   #####  ##########",
                       "##########   #####  ##########"});
  test::TestWorld game = crowded(map, {.spread_spawns = true}, 16);
  game.wait(60);
  EXPECT_EQ(game.count(EventKind::died), 0);
  for (const Player& player : game.state().players) {
    const float x = player.body.position.x;
    EXPECT_TRUE((x > 4.5F && x < 10.5F) || (x > 19.5F && x < 23)) << x;
  }
}

TEST(TeamBalance, MovesOnlyBotsWhereHumansKeepTheirTeams) {
  test::TestWorld game(test::range_with(), {}, {.mode = Mode::tdm, .balance_humans = false});
  for (Seat seat = 0; seat < 4; ++seat)
    game.world.apply({Command::Kind::join, seat, Team::red, {.bot = seat == 0}});
  game.wait(2 * match_tuning.balance_ticks + 2);
  for (Seat seat = 0; seat < 4; ++seat)
    EXPECT_EQ(game[seat].team, seat == 0 ? Team::blue : Team::red);
}

}  // namespace
}  // namespace rb
