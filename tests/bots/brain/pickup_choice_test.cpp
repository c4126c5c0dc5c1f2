#include "bots/brain/pickup_choice.h"

#include <gmock/gmock.h>

#include "tests/bots/brain/staged_bot.h"

namespace rb::brain {
namespace {

constexpr int left = 0;
constexpr int right = 1;

/// A bot between two pickups, of which the left one is a little nearer.
struct BetweenPickups : test::StagedBot {
  BetweenPickups(PickupKind on_left, PickupKind on_right)
      : StagedBot(hall(on_left, on_right), {28, 11}) {}

  static Map hall(PickupKind on_left, PickupKind on_right) {
    Map map = test::room(60, 12, Tile::nohook);
    map.pickups = {{{12, 11}, on_left}, {{48, 11}, on_right}};
    return map;
  }

  void wait_until(double seconds) { now.self.map_state.tick = now.vision.tick = to_ticks(seconds); }

  void see(int pickup, bool stocked) {
    now.vision_updated = true;
    now.vision.places = {{pickup, stocked}};
    memory.absorb(now);
  }

  PickupChoice gear() const {
    const std::vector<Tick> shunned(place_count(terrain->map()), never);
    return choose_pickups(context(), shunned, -1).gear;
  }
};

TEST(PickupChoice, OneThatWasJustSeenBeatsANearerOneThatMayBeGone) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  EXPECT_EQ(bot.gear().pickup, left);
  bot.see(right, true);
  EXPECT_EQ(bot.gear().pickup, right);
  bot.wait_until(30);
  EXPECT_EQ(bot.gear().pickup, left);
}

TEST(PickupChoice, OneThatWasSeenTakenIsFetchedJustAsItComesBack) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  bot.now.events = {{.kind = PerceivedEvent::Kind::taken, .tick = 0, .pickup = right}};
  bot.memory.absorb(bot.now);
  const double back = to_seconds(respawn_ticks(PickupKind::armor));
  bot.wait_until(back - 8);
  EXPECT_EQ(bot.gear().pickup, left);
  bot.wait_until(back - 1);
  EXPECT_EQ(bot.gear().pickup, right);
}

TEST(PickupChoice, OneThatWasFoundGoneIsOnlyAGuessAfterwards) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  bot.see(right, false);
  bot.wait_until(to_seconds(bot.memory.place(right).ready_at));
  EXPECT_EQ(bot.gear().pickup, left);
}

TEST(PickupChoice, AnInstantWeaponIsWorthGoingFurtherFor) {
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::grenade).gear().pickup, left);
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::shotgun).gear().pickup, right);
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::railgun).gear().pickup, right);
}

}  // namespace
}  // namespace rb::brain
