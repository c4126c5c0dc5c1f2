#include "bots/brain/goals.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

/// The graph's route to a pickup that an enemy overlooks.
std::vector<nav::EdgeId> route_to_pickup(bool swings, bool firing_lines) {
  // There are two ways along the room: over a long ledge, and under it, in the enemy's sight.
  Map map = test::room(44, 12, Tile::nohook);
  test::paint(map, 8, 8, 24, 1, Tile::nohook);
  map.pickups = {{{38, 11}, PickupKind::armor}};
  test::StagedBot bot(map, {3, 11});
  bot.skill.swings = swings;
  bot.features.firing_lines = firing_lines;
  bot.see_enemy({20, 11});

  lookahead::MoveController moves(
      std::make_shared<const tactics::TacticalMap>(bot.terrain, bot.tactical_map.graph()), {}, 1);
  GoalPlanner(map, 1).run(bot.context(), Action::arm_up, {.pickups = {.gear = {0, 3, 1}}}, moves);
  moves.navigator().steer(bot.now.self);
  const auto route = moves.navigator().route();
  return {route.begin(), route.end()};
}

TEST(GoalPlanner, OnlyABotThatDoesNotSwingGoesRoundAFiringLine) {
  EXPECT_NE(route_to_pickup(false, true), route_to_pickup(false, false));
  EXPECT_EQ(route_to_pickup(true, true), route_to_pickup(true, false));
}

TEST(GoalPlanner, ASniperKeepsItsPlaceForAMomentAfterItsTargetDucks) {
  const auto stays_after = [](double seconds) {
    const Map map = test::room(60, 12);
    test::StagedBot bot(map, {10.3F, 11});
    bot.character.approach = Approach::snipe;
    bot.see_enemy({30, 11});
    bot.now.self.map_state.tick = to_ticks(seconds);
    bot.now.vision = {.tick = to_ticks(seconds)};
    bot.memory.absorb(bot.now);
    lookahead::MoveController moves(
        std::make_shared<const tactics::TacticalMap>(bot.terrain, bot.tactical_map.graph()), {}, 1);
    GoalPlanner planner(map, 1);
    planner.run(bot.context(), Action::attack, {}, moves);
    const std::optional<Goal>& goal = planner.present();
    return goal && goal->goal.position == bot.now.feet();
  };
  EXPECT_TRUE(stays_after(1));
  EXPECT_FALSE(stays_after(2));
}

}  // namespace
}  // namespace rb::brain
