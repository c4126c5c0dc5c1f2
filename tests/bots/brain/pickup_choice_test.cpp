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

TEST(PickupChoice, OneThatWasFoundGoneIsOnlyWorthATripOnceItMustBeBack) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  bot.see(right, false);
  const double back = to_seconds(respawn_ticks(PickupKind::armor));
  bot.wait_until(back / 2);
  EXPECT_EQ(bot.gear().pickup, left);
  bot.wait_until(back);
  EXPECT_EQ(bot.gear().pickup, right);
}

TEST(PickupChoice, OneThatWentBetweenTwoLooksIsDueBetweenTheirTimers) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  const PlaceMemory& place = bot.memory.place(right);
  const int respawn = respawn_ticks(PickupKind::armor);
  bot.see(right, true);
  bot.wait_until(2);
  bot.see(right, false);
  bot.wait_until(10);
  bot.see(right, false);
  EXPECT_EQ(place.ready_from, respawn);
  EXPECT_EQ(place.ready_by, to_ticks(2) + respawn);
  EXPECT_FALSE(place.timed());
  bot.wait_until(to_seconds(respawn) - 8);
  EXPECT_EQ(bot.gear().pickup, left);
  bot.wait_until(to_seconds(respawn));
  EXPECT_EQ(bot.gear().pickup, right);
}

TEST(PickupChoice, EachLookAtAnEmptyPlaceLeavesLessTimeForItsReturn) {
  BetweenPickups bot(PickupKind::armor, PickupKind::armor);
  bot.see(right, false);
  bot.wait_until(20);
  bot.see(right, false);
  EXPECT_GT(bot.memory.place(right).ready_from, to_ticks(20));
  EXPECT_EQ(bot.memory.place(right).ready_by, respawn_ticks(PickupKind::armor));
}

TEST(PickupChoice, AnInstantWeaponIsWorthGoingFurtherFor) {
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::grenade).gear().pickup, left);
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::shotgun).gear().pickup, right);
  EXPECT_EQ(BetweenPickups(PickupKind::rocket, PickupKind::railgun).gear().pickup, right);
}

}  // namespace
}  // namespace rb::brain
