#include "bots/brain/hook_attack.h"

#include <gmock/gmock.h>

#include "game/movement/tuning.h"
#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

/// A bot whose hook has just met an enemy whom it did not throw at.
struct ChanceCatch {
  ChanceCatch(const Map& map, Vec2 own, Vec2 enemy) : bot(map, own) {
    bot.see_enemy(enemy);
    bot.now.self.body.hook = {
        .tip = body_box(enemy).centre(), .holder = 1, .state = HookState::in_player};
    attack.consider(bot.context());
  }

  test::StagedBot bot;
  HookAttack attack{1};
};

TEST(HookAttack, KeepsAChanceCatchOnlyNearLava) {
  Map map = test::room(60, 12, Tile::nohook);
  test::paint(map, 10, 11, 6, 1, Tile::lava);
  EXPECT_TRUE(ChanceCatch(map, {18, 11}, {8, 11}).attack.active());
  EXPECT_FALSE(ChanceCatch(map, {48, 11}, {38, 11}).attack.active());
}

TEST(HookAttack, KeepsAChanceCatchOverLavaThatIsFarBelow) {
  Map map = test::room(40, 36);
  test::paint(map, 1, 10, 38, 25, Tile::solid);
  test::paint(map, 12, 10, 4, 25, Tile::empty);
  test::paint(map, 12, 35, 4, 1, Tile::lava);
  EXPECT_TRUE(ChanceCatch(map, {19, 10}, {9, 10}).attack.active());
}

bool throws(const Map& map, Vec2 own, Vec2 enemy, float caution = 1) {
  test::StagedBot bot(map, own);
  bot.character.fight.caution = caution;
  bot.see_enemy(enemy);
  HookAttack attack(1);
  attack.consider(bot.context());
  return attack.aiming();
}

/// The lava is from x 10 to 20.
Map lava_pool() {
  Map map = test::room(40, 12, Tile::nohook);
  test::paint(map, 10, 11, 10, 1, Tile::lava);
  return map;
}

TEST(HookAttack, ThrowsAcrossADeepShaftOnlyWhenLavaIsAtTheBottom) {
  Map map = test::room(40, 30, Tile::nohook);
  test::paint(map, 1, 10, 9, 19, Tile::nohook);
  test::paint(map, 20, 10, 19, 19, Tile::nohook);
  EXPECT_FALSE(throws(map, {22, 10}, {9.5F, 10}));
  test::paint(map, 10, 29, 10, 1, Tile::lava);
  EXPECT_TRUE(throws(map, {22, 10}, {9.5F, 10}));
}

TEST(HookAttack, ThrowsAtAnEnemyWhoseNearSideIsJustWithinReach) {
  constexpr Vec2 enemy{9.5F, 11};
  EXPECT_TRUE(throws(lava_pool(), enemy + Vec2{tuning.hook_reach + 0.25F, 0}, enemy));
  EXPECT_FALSE(throws(lava_pool(), enemy + Vec2{tuning.hook_reach + 1, 0}, enemy));
}

TEST(HookAttack, ACautiousCharacterWantsASurerPull) {
  EXPECT_TRUE(throws(lava_pool(), {22, 11}, {34, 11}, 0.7F));
  EXPECT_FALSE(throws(lava_pool(), {22, 11}, {34, 11}, 2.5F));
}

TEST(HookAttack, DragsItsVictimTowardLavaThatNoPullReachesYet) {
  for (const int side : {-1, 1}) {
    // The lava is behind the victim, where a rope cannot pull it until the bot has gone past.
    Map map = test::room(60, 12, Tile::nohook);
    test::paint(map, 29 + 3 * side, 11, 2, 1, Tile::lava);
    ChanceCatch caught(map, {30 - 12 * float(side), 11}, {30, 11});
    // The first tick only feels where the victim is.
    caught.attack.work(caught.bot.context(), true);
    EXPECT_EQ(caught.attack.work(caught.bot.context(), true), button::hook | button::toward(side));
  }
}

}  // namespace
}  // namespace rb::brain
