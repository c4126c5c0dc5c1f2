#include "bots/brain/pull_planner.h"

#include <gmock/gmock.h>

#include "bots/lookahead/landing.h"
#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

/// Nothing in it takes the hook. The lava is from x 10 to 20.
Map lava_between_banks() {
  Map map = test::room(40, 12, Tile::nohook);
  test::paint(map, 10, 11, 10, 1, Tile::lava);
  return map;
}

TEST(PullPlanner, FindsAPullAcrossLavaAndNoneOnTheBotsOwnBank) {
  const test::StagedBot bot(lava_between_banks(), {22, 11});
  const auto pull_from = [&](Vec2 feet) {
    return plan_pull(bot.context(), bot.now.self.body, body_at(feet, *bot.terrain, {}), 0, 0.2F);
  };
  EXPECT_TRUE(pull_from({9.5F, 11}));
  EXPECT_FALSE(pull_from({34, 11}));
}

TEST(PullPlanner, DoesNotCountOnALandingWithNoTimeToSpare) {
  const test::StagedBot bot(lava_between_banks(), {22, 11});
  const BrainContext context = bot.context();
  // The furthest place over the lava from which a falling body is thought to reach the bank.
  const auto furthest = [](const auto& lands) {
    float x = 20;
    while (lands(Body{.position = {x, 6}})) x -= 0.125F;
    return x;
  };
  const float possible = furthest([&](const Body& body) {
    nav::Simulator simulator(*bot.terrain, {});
    const lookahead::LandingRules rules{context.graph(), nav::no_node, 320, max_health};
    return lookahead::find_landing({{body, 0}}, rules, simulator).has_value();
  });
  const float trusted = furthest([&](const Body& body) { return can_land(context, body, 0); });
  EXPECT_LT(trusted, 19);
  EXPECT_GT(trusted, possible + 0.5F);
}

TEST(PullPlanner, LeavesTimeForASecondThrowWhenOnlyTheHookCanSaveIt) {
  Map map = test::room(40, 12);
  test::paint(map, 1, 11, 38, 1, Tile::lava);
  const test::StagedBot bot(map, {20, 5});
  // From rest, these falls take about 25 and 18 ticks.
  EXPECT_TRUE(can_land(bot.context(), {.position = {20, 5.5F}}, 0));
  EXPECT_FALSE(can_land(bot.context(), {.position = {20, 8.2F}}, 0));
}

}  // namespace
}  // namespace rb::brain
