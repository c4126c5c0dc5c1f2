#include "bots/brain/own_blast.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

constexpr Aim to_the_right{0};

/// The bot stands at x 20, and fires to the right at an enemy.
bool endangers(const Map& map, float enemy_x, Weapon weapon = Weapon::rocket) {
  test::StagedBot bot(map, {20, 11});
  bot.now.self.loadout.held = weapon;
  bot.see_enemy({enemy_x, 11});
  return endangers_self(bot.context(), to_the_right);
}

TEST(OwnBlast, ARocketIsNotFiredIntoAWallCloseAhead) {
  Map map = test::room(50, 12);
  EXPECT_FALSE(endangers(map, 35));
  test::paint(map, 22, 8, 1, 3, Tile::solid);
  EXPECT_TRUE(endangers(map, 35));
  EXPECT_FALSE(endangers(map, 35, Weapon::shotgun));
}

TEST(OwnBlast, WithAHazardBehindItTheBotKeepsItsBlastFurtherOff) {
  Map map = test::room(50, 12);
  EXPECT_FALSE(endangers(map, 25));
  map.hazards.push_back({{{15, 1}, {16, 11}}, to_ticks(1), {to_ticks(2)}});
  EXPECT_TRUE(endangers(map, 25));
  EXPECT_FALSE(endangers(map, 30));
  test::paint(map, 25, 8, 1, 3, Tile::solid);
  EXPECT_TRUE(endangers(map, 30));
}

TEST(OwnBlast, ItIsNotFiredFromJustAboveLavaAtSomeoneNear) {
  Map map = test::room(50, 12);
  test::paint(map, 5, 11, 18, 1, Tile::lava);
  const auto from_height = [&](float y) {
    test::StagedBot bot(map, {20, y});
    bot.now.self.loadout.held = Weapon::grenade;
    bot.see_enemy({24, y + 1});
    return endangers_self(bot.context(), to_the_right);
  };
  EXPECT_TRUE(from_height(9));
  EXPECT_FALSE(from_height(4));
}

}  // namespace
}  // namespace rb::brain
