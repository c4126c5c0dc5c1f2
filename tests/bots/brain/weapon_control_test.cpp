#include "bots/brain/weapon_control.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

TEST(WeaponControl, ReadiesAShortWeaponForAnEnemyWhoIsOutOfSight) {
  const auto selects = [](bool in_sight, Approach approach) {
    test::StagedBot bot(test::room(50, 12), {10, 11});
    bot.character.approach = approach;
    for (const PickupKind kind : {PickupKind::shotgun, PickupKind::railgun}) {
      collect(kind, bot.now.vitals, bot.now.self.loadout);
    }
    bot.now.self.loadout.held = Weapon::blaster;
    bot.see_enemy({32, 11});
    if (!in_sight) {
      bot.now.vision = {.tick = 3};
      bot.memory.absorb(bot.now);
    }
    return WeaponControl(1).work(bot.context(), {}).input.buttons;
  };
  EXPECT_EQ(selects(true, Approach::skirmish), select_button(Weapon::railgun));
  EXPECT_EQ(selects(false, Approach::skirmish), select_button(Weapon::shotgun));
  EXPECT_EQ(selects(false, Approach::snipe), select_button(Weapon::railgun));
}

TEST(WeaponControl, LeavesTheAimFreeUntilJustBeforeItCanFireAtSomeone) {
  test::StagedBot bot(test::room(50, 12), {10, 11});
  EXPECT_GT(gun_idle_ticks(bot.context()), ticks_per_second);
  bot.see_enemy({32, 11});
  EXPECT_EQ(gun_idle_ticks(bot.context()), 0);
  bot.now.self.loadout.reload_ticks = 50;
  EXPECT_THAT(gun_idle_ticks(bot.context()), testing::AllOf(testing::Gt(30), testing::Lt(45)));
}

TEST(WeaponControl, TopsUpItsMagazineOnlyOnceTheEnemyHasStayedAway) {
  const auto reloads_after = [](double seconds) {
    test::StagedBot bot(test::room(50, 12), {10, 11});
    bot.now.self.loadout.magazine[int(Weapon::blaster)] = 6;
    bot.see_enemy({32, 11});
    bot.now.vision = {.tick = to_ticks(seconds)};
    bot.memory.absorb(bot.now);
    return WeaponControl(1).work(bot.context(), {}).input.holds(button::reload);
  };
  EXPECT_FALSE(reloads_after(1.5));
  EXPECT_TRUE(reloads_after(2.5));
}

TEST(WeaponControl, FiresARailgunOnlyFromNearerToTheMarkThanABlaster) {
  const auto fires = [](Weapon weapon, float tiles_off) {
    test::StagedBot bot(test::room(50, 12), {10, 11});
    Loadout& loadout = bot.now.self.loadout;
    loadout = weapon == Weapon::railgun ? instagib_loadout() : starting_loadout();
    bot.skill.aim_error = 0;
    // An enemy who has long stood still is aimed at squarely.
    for (bot.now.vision.tick = 0; bot.now.vision.tick < 900; bot.now.vision.tick += 3) {
      bot.see_enemy({20, 11});
    }
    bot.now.self.map_state.tick = bot.now.vision.tick;
    const Aim aim = aim_along({10, -tiles_off});
    return WeaponControl(1).work(bot.context(), {.claimed = aim}).input.holds(button::fire);
  };
  EXPECT_TRUE(fires(Weapon::railgun, 0.5F));
  EXPECT_FALSE(fires(Weapon::railgun, 0.72F));
  EXPECT_TRUE(fires(Weapon::blaster, 0.72F));
  EXPECT_FALSE(fires(Weapon::blaster, 1.2F));
}

/// How far in front of a runner's present place the bot's aim settles, in tenths of a degree.
int lead_of(Weapon weapon, bool zigzags) {
  test::StagedBot bot(test::room(60, 20, Tile::nohook), {30, 8});
  bot.now.self.loadout.held = weapon;
  bot.now.self.loadout.owned = std::uint8_t(1 << int(weapon));
  bot.now.self.loadout.magazine[int(weapon)] = spec(weapon).magazine;
  Body runner = body_at({30, 19}, *bot.terrain, {});
  bot.now.vision_updated = true;
  for (int look = 0; look <= 300; ++look) {
    runner.velocity.x = zigzags && look / 3 % 2 == 1 ? -12 : 12;
    bot.now.vision = {.tick = Tick{look} * 3, .players = {{.seat = 1, .body = runner}}};
    bot.memory.absorb(bot.now);
  }
  bot.now.self.map_state.tick = bot.now.vision.tick + bot.skill.reaction_ticks;
  const Aim straight = aim_along(runner.centre() - bot.now.eye());
  bot.now.self.aim = straight;
  WeaponControl control(1);
  for (int i = 0; i < 30; ++i) bot.now.self.aim = control.work(bot.context(), {}).input.aim;
  return turn_between(straight, bot.now.self.aim);
}

TEST(WeaponControl, LeadsSomeoneWhoOftenTurnsRoundByLess) {
  for (const Weapon weapon : {Weapon::blaster, Weapon::shotgun, Weapon::railgun}) {
    EXPECT_GT(lead_of(weapon, false), lead_of(weapon, true) + 30) << spec(weapon).name;
  }
}

}  // namespace
}  // namespace rb::brain
