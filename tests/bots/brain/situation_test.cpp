#include "bots/brain/situation.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

lookahead::Situation in_a_duel(bool instagib, int cooldown_ticks) {
  test::StagedBot bot(test::room(40, 12), {10, 11});
  bot.match_info.pickups = !instagib;
  bot.now.self.loadout.cooldown_ticks = std::uint8_t(cooldown_ticks);
  bot.see_enemy({25, 11});
  return situation_of(bot.context(), travel_style(bot.character, max_skill), Action::attack,
                      Tactic::skirmish);
}

TEST(Situation, InstagibTriesMoreThrowsAndTheMostWhileTheGunCannotFire) {
  EXPECT_GT(in_a_duel(true, 0).limits.fight_throws, in_a_duel(false, 0).limits.fight_throws);
  EXPECT_GT(in_a_duel(true, 60).limits.fight_throws, in_a_duel(true, 0).limits.fight_throws);
}

TEST(Situation, InstagibGivesUpFewerShotsForADodge) {
  const auto caution = [](const lookahead::Situation& situation) {
    return situation.weights.damage_taken / situation.weights.damage_dealt;
  };
  EXPECT_LT(caution(in_a_duel(true, 0)), caution(in_a_duel(false, 0)));
}

TEST(Situation, AThrowCostsMoreInAFight) {
  EXPECT_GT(in_a_duel(false, 0).weights.throw_cost, 2 * MoveStyle().throw_cost);
}

TEST(Situation, ASniperKeepsSteadiestAndDodgesLeastWithARailgun) {
  const auto weights_with = [](Weapon weapon) {
    test::StagedBot bot(test::room(40, 12), {10, 11});
    bot.character.approach = Approach::snipe;
    bot.now.self.loadout.held = weapon;
    bot.see_enemy({23, 11});
    return situation_of(bot.context(), travel_style(bot.character, max_skill), Action::attack,
                        Tactic::peek)
        .weights;
  };
  EXPECT_GT(weights_with(Weapon::blaster).still, 0);
  EXPECT_GT(weights_with(Weapon::railgun).still, 2 * weights_with(Weapon::blaster).still);
  EXPECT_LT(weights_with(Weapon::railgun).damage_taken, weights_with(Weapon::blaster).damage_taken);
}

TEST(Situation, AnErrandGoesOnAtFullSpeedOnceTheBotIsUnderCover) {
  test::StagedBot bot(test::room(40, 12), {10, 11});
  bot.see_enemy({25, 11});
  const auto after_ticks = [&](int ticks, std::optional<Tactic> tactic = {}) {
    bot.now.vision = {.tick = ticks};
    bot.memory.absorb(bot.now);
    return situation_of(bot.context(), travel_style(bot.character, max_skill), Action::arm_up,
                        tactic);
  };
  EXPECT_FALSE(situation_of(bot.context(), {}, Action::arm_up, {}).calm());
  EXPECT_TRUE(after_ticks(3).calm());
  EXPECT_TRUE(after_ticks(30).enemy_nearby);
  EXPECT_FALSE(after_ticks(30, Tactic::peek).calm());
  bot.features.cover = false;
  EXPECT_FALSE(after_ticks(30).calm());
}

}  // namespace
}  // namespace rb::brain
