// The Movement table: what mappers may rely on.
#include <gmock/gmock.h>

#include "game/movement/step.h"
#include "game/movement/tuning.h"
#include "tests/game/movement/runner.h"
#include "tests/support/drawn_map.h"

namespace rb {
namespace {

using namespace button;
using test::drawn_map;
using test::paint;
using test::room;
using test::Runner;

TEST(Run, ReachesTwelveWithinAFifthOfASecond) {
  EXPECT_FLOAT_EQ(Runner(room(40, 10)).hold(12, right).body.velocity.x, 12);
}

TEST(Run, NoSeamBetweenKindsOfFloorSnags) {
  Runner runner(drawn_map({"", "s", "###X#=#X==##I#X#=###X#X#X#####"}));
  runner.hold(12, right);
  for (int i = 0; i < 110; ++i) {
    ASSERT_EQ(runner.hold(1, right).body.velocity.x, 12) << runner.x();
    ASSERT_TRUE(runner.body.grounded()) << runner.x();
  }
}

TEST(Run, FollowsSlopesUpAndDownWithoutLeavingThem) {
  Runner runner(drawn_map({"                    ", "                    ", "      /##L          ",
                           "s    /####L         ", "####################"}));
  for (int i = 0; i < 100; ++i) ASSERT_TRUE(runner.hold(1, right).body.grounded()) << runner.x();
  EXPECT_GT(runner.x(), 14);
  EXPECT_NEAR(runner.highest, 2, 0.05);
}

TEST(Run, SlidesFarOnIce) {
  const auto skid = [](Tile floor) {
    Runner runner(room(80, 6, floor));
    const float from = runner.hold(60, right).x();
    return runner.hold(180, 0).x() - from;
  };
  EXPECT_GT(skid(Tile::ice), 6);
  EXPECT_LT(skid(Tile::solid), 1);
}

TEST(Jump, HeldRisesInsideTheBoundsAndTappedUnderTwo) {
  EXPECT_THAT(19 - Runner(room(10, 20)).hold(40, jump).highest,
              testing::AllOf(testing::Gt(3.3), testing::Lt(3.9)));
  EXPECT_THAT(19 - Runner(room(10, 20)).hold(3, jump).hold(40, 0).highest,
              testing::AllOf(testing::Gt(0.5), testing::Lt(2)));
}

TEST(Jump, ClearsAGapOfSixAtARun) {
  Map map = room(40, 12);
  paint(map, 10, 11, 6, 1, Tile::lava);
  Runner runner(map);
  runner.until(right, [](const Body& body) { return body.position.x > 9.5F; })
      .hold(60, right | jump);
  EXPECT_EQ(runner.body.life_state, LifeState::alive);
  EXPECT_GT(runner.x(), 16);
}

TEST(Jump, StillWorksJustAfterALedgeButNotLater) {
  Map map = room(30, 30);
  paint(map, 1, 10, 5, 1, Tile::solid);
  for (const int late : {4, 12}) {
    Runner runner(map, {2, 10});
    runner.until(right, [](const Body& body) { return !body.grounded(); })
        .hold(late, right)
        .hold(1, jump);
    EXPECT_EQ(runner.body.signalled(signal_bit::jumped), late == 4);
  }
}

TEST(Jump, PressedJustBeforeLandingIsKept) {
  Runner runner(room(10, 20), {5, 12});
  runner.until(0, [](const Body& body) { return body.position.y > 17.8F; }).hold(10, jump);
  EXPECT_LT(runner.body.velocity.y, 0);
}

TEST(Jump, AClippedCornerNudgesPast) {
  Map map = room(12, 12);
  paint(map, 1, 8, 4, 1, Tile::solid);
  EXPECT_LT(Runner(map, {5.2F, 11}).hold(30, jump).highest, 8);
  EXPECT_GT(Runner(map, {4.5F, 11}).hold(30, jump).highest, 10);
}

/// Holds toward a wall, and jumps off it whenever it is there.
float height_climbed(int width, bool alternate) {
  Runner runner(room(width + 2, 60), {1.5F, 59});
  int side = -1;
  runner.hold(14, jump | left);
  for (int i = 0; i < 400; ++i) {
    const float gap = side < 0 ? runner.x() - 1 : float(width + 1) - runner.x();
    const bool there = gap < body_width / 2 + 0.05F && runner.body.velocity.y > -4;
    if (there) runner.hold(1, toward(side));
    if (there && alternate) side = -side;
    runner.hold(1, toward(side) | jump);
  }
  return 59 - runner.highest;
}

TEST(Walls, JumpsClimbAShaftTwoToFourWideButNotASingleWall) {
  for (const int width : {2, 3, 4}) EXPECT_GT(height_climbed(width, true), 20) << width;
  EXPECT_LT(height_climbed(30, false), 8);
}

TEST(Walls, SlowAFall) {
  Runner runner(room(10, 60), {1.4F, 5});
  EXPECT_EQ(runner.hold(90, left).body.velocity.y, tuning.wall_slide_speed);
}

TEST(Hook, ReachesFourteenAndOnlySolidTakesIt) {
  const auto catches = [](float range, Tile tile) {
    Map map = room(40, 8);
    paint(map, 20, 1, 1, 6, tile);
    return (Runner(map, {20 - range, 7}).hold(10, hook).signals & signal_bit::hook_caught) != 0;
  };
  EXPECT_TRUE(catches(13.9F, Tile::solid));
  EXPECT_FALSE(catches(14.2F, Tile::solid));
  EXPECT_FALSE(catches(5, Tile::nohook));
  EXPECT_FALSE(catches(5, Tile::ice));
}

TEST(Hook, SwingAfterSwingKeepsItsSpeedAndBeatsRunning) {
  Runner runner(room(200, 11));
  for (int tick = 0; tick < 240; ++tick) {
    const Body before = runner.body;
    const bool low = runner.y() > 7;
    runner.hold(1, low ? right | hook : right, 40);
    if (before.hook.caught() && !low) {
      EXPECT_NEAR(runner.body.velocity.x, before.velocity.x, 0.3);
    }
  }
  EXPECT_GT(runner.x(), 1.5F * Runner(room(200, 11)).hold(240, right).x());
}

TEST(Ladder, CentresTheBodyAndItsTopIsAFloor) {
  Map map = room(12, 14);
  paint(map, 5, 6, 1, 7, Tile::ladder);
  Runner runner(map, {5.2F, 13});
  runner.hold(80, up).hold(20, 0);
  EXPECT_LT(distance(runner.body.position, {5.5F, 6}), 0.02);
  EXPECT_TRUE(runner.body.grounded());
  EXPECT_NEAR(runner.hold(80, down).y(), 13, 0.02);
}

TEST(Platform, IsJumpedThroughAndDroppedThrough) {
  Map map = room(10, 12);
  paint(map, 1, 8, 8, 1, Tile::platform);
  Runner runner(map);
  EXPECT_NEAR(runner.hold(60, jump).y(), 8, 0.02);
  EXPECT_NEAR(runner.hold(5, down).hold(40, 0).y(), 11, 0.02);
}

TEST(Fall, HurtsPastFourteenAndTwentyTwoCostsAQuarter) {
  const auto damage = [](float drop) {
    return Runner(room(10, 40), {5, 39 - drop}).hold(90, 0).damage;
  };
  EXPECT_EQ(damage(13.5F), 0);
  EXPECT_GT(damage(15.5F), 0);
  EXPECT_NEAR(damage(22), 25, 3);
}

TEST(Edges, TheSidesAndTopAreClosedAndTheBottomKills) {
  const Map map = drawn_map({"    ", "    ", " s  ", "### "});
  Runner runner(map);
  runner.hold(40, left | jump);
  EXPECT_GE(runner.x(), body_width / 2);
  EXPECT_GE(runner.highest, body_height);
  EXPECT_EQ(runner.hold(200, right).body.life_state, LifeState::pit);
}

}  // namespace
}  // namespace rb
