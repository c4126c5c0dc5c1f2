#include "bots/lookahead/fight_model.h"

#include <gtest/gtest.h>

#include <cmath>

#include "bots/nav/crawler.h"
#include "tests/support/drawn_map.h"

namespace rb::lookahead {
namespace {

TEST(FightModel, GivesAFiniteScoreToAPlaceThatAnEnemyStandsIn) {
  const Terrain terrain(test::room(30, 14));
  const tactics::TravelGrid grid(terrain, *nav::crawl(terrain).graph);
  const nav::SelfState self{body_at({15, 13}, terrain, {}), {}, starting_loadout()};
  RecentBodies recent;
  recent.fill(self.body);
  for (int weapon = 0; weapon < weapon_count; ++weapon) {
    Situation situation;
    situation.weights.dodging = true;
    situation.enemies.push_back({self.body, 0, {1, 0}, Weapon(weapon)});
    const FightModel model(situation, self, terrain, grid, recent);
    FightState state = model.start();
    const FightModel::Score score = model.score(self.body, 1, true, {}, state);
    EXPECT_TRUE(std::isfinite(score.value + score.outlook)) << spec(Weapon(weapon)).name;
  }
}

}  // namespace
}  // namespace rb::lookahead
