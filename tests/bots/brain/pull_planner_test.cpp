#include "bots/brain/pull_planner.h"

#include <gmock/gmock.h>

#include "bots/lookahead/landing.h"
#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

/// Nothing in it takes the hook. The lava is from x 10 to 20.
Map lava_between_banks() {
  Map map = test::room(60, 12, Tile::nohook);
  test::paint(map, 10, 11, 10, 1, Tile::lava);
  return map;
}

bool finds_pull(float own_x, float victim_x) {
  const test::StagedBot bot(lava_between_banks(), {own_x, 11});
  const Body victim = body_at({victim_x, 11}, *bot.terrain, {});
  return plan_pull(bot.context(), bot.now.self.body, victim, 0, 0.2F).has_value();
}

TEST(PullPlanner, FindsAPullAcrossLava) { EXPECT_TRUE(finds_pull(22, 9.5F)); }

TEST(PullPlanner, FlingsAVictimPastTheBotOnlyIntoLavaThatIsNear) {
  EXPECT_TRUE(finds_pull(22, 34));
  EXPECT_FALSE(finds_pull(46, 58));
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
  EXPECT_GT(trusted, possible + 0.25F);
}

TEST(PullPlanner, LeavesTimeToSpareWhenOnlyTheHookCanSaveIt) {
  Map map = test::room(40, 12);
  test::paint(map, 1, 11, 38, 1, Tile::lava);
  const test::StagedBot bot(map, {20, 5});
  // From rest, these falls take about 25 and 12 ticks.
  EXPECT_TRUE(can_land(bot.context(), {.position = {20, 5.5F}}, 0));
  EXPECT_FALSE(can_land(bot.context(), {.position = {20, 9.8F}}, 0));
}

}  // namespace
}  // namespace rb::brain
