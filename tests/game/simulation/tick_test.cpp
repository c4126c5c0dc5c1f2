#include "game/simulation/tick.h"

#include <gmock/gmock.h>

#include "tests/support/drawn_map.h"

namespace rb {
namespace {

/// Two players, as a plain value that can be copied and rolled forward.
struct Duel {
  struct Hooks : TickHooks {
    std::span<const Target> aimed_targets(Seat seat) const { return {&targets[1 - seat], 1}; }
    std::span<const Target> projectile_targets(Seat /*owner*/) const { return targets; }
    void deal(const Damage& damage) const {
      Actor& victim = duel.actors[damage.victim];
      if (apply_damage(victim, damage) && victim.vitals.health == 0) kill(victim);
    }

    Duel& duel;
    std::array<Target, 2> targets;
    FixedVector<Damage, 8> pending_damage;
  };

  Duel(const Terrain& terrain, Vec2 first, Vec2 second) {
    for (const Seat seat : {0, 1}) {
      actors[seat] = {.body = body_at(seat == 0 ? first : second, terrain, {}),
                      .loadout = starting_loadout(),
                      .vitals = {.health = max_health},
                      .alive = true};
    }
  }

  void play(int ticks, const Terrain& terrain) {
    for (int tick = 0; tick < ticks; ++tick) {
      Hooks hooks{{}, *this, {{{0, actors[0].body.position}, {1, actors[1].body.position}}}};
      simulate_tick(actors, projectiles, terrain, around, hooks);
      around.targets = {};
    }
  }

  std::array<Actor, 2> actors;
  FixedVector<Projectile, 8> projectiles;
  Surroundings around;
};

struct Simulation : testing::Test {
  const Terrain terrain{test::room(60, 20)};
  Duel duel{terrain, {10, 19}, {20, 19}};
};

TEST_F(Simulation, TwoWhoFireOnOneTickBothHit) {
  for (const Seat seat : {0, 1}) {
    duel.actors[seat].loadout = instagib_loadout();
    duel.actors[seat].vitals.health = 10;
    duel.actors[seat].input = {button::fire, aim_from_degrees(seat == 0 ? 0 : 180)};
  }
  duel.play(1, terrain);
  EXPECT_FALSE(duel.actors[0].alive);
  EXPECT_FALSE(duel.actors[1].alive);
}

TEST_F(Simulation, AShotStartsFromTheMovedBodyAndFliesOnTheSameTick) {
  duel.actors[0].body.velocity.x = 12;
  duel.actors[0].input = {button::fire | button::right};
  duel.play(1, terrain);
  ASSERT_EQ(duel.projectiles.size(), 1);
  EXPECT_NEAR(duel.projectiles[0].position.x, 10 + (12 + 60) / 60.0, 0.001);
  EXPECT_EQ(duel.projectiles[0].fired_at, 1);
  EXPECT_EQ(duel.around.map_state.tick, 1);
}

TEST_F(Simulation, AHookDragsAPlayerUnlessItIsShielded) {
  duel.actors[0].input = {button::hook};
  Duel shielded = duel;
  shielded.actors[1].vitals.shield_ticks = 100;
  duel.play(30, terrain);
  shielded.play(30, terrain);
  EXPECT_LT(duel.actors[1].body.position.x, 18);
  EXPECT_EQ(shielded.actors[1].body.position.x, 20);
}

TEST_F(Simulation, ACopyRollsForwardAloneAndEndsTheSame) {
  duel.actors[0].input = {button::fire | button::jump | button::right};
  duel.play(5, terrain);
  Duel copy = duel;
  copy.play(40, terrain);
  EXPECT_EQ(duel.actors[1].vitals.health, max_health);
  duel.play(40, terrain);
  EXPECT_LT(duel.actors[1].vitals.health, max_health);
  EXPECT_EQ(duel.actors, copy.actors);
}

}  // namespace
}  // namespace rb
