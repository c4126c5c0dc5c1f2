// Moves imagined bodies through the real simulation, alone on the map.
#pragma once

#include <optional>

#include "game/simulation/tick.h"

namespace rb::nav {

/// A body in a bot's head. Its health does not limit it: `damage` adds up what it would lose, and
/// only the map can kill it.
struct SimBody : Actor {
  SimBody() = default;
  SimBody(const Body& start, Tick start_tick)
      : Actor{.body = start, .alive = start.life_state == LifeState::alive}, tick(start_tick) {}

  /// Whether it holds a rocket launcher that is ready for one shot.
  bool armed() const { return loadout.magazine[int(Weapon::rocket)] > 0; }
  void set_armed(bool ready);

  Tick tick = 0;
  int damage = 0;
  FixedVector<Projectile, 1> rocket;
};

/// The terrain and its switches, shared by any number of SimBodies. It counts the ticks simulated.
class Simulator {
 public:
  Simulator(const Terrain& terrain, const MapState& map_state)
      : terrain_(terrain), around_{map_state} {}

  void advance(SimBody& sim_body, Input input) {
    ++ticks_;
    sim_body.input = input;
    around_.map_state.tick = sim_body.tick++;
    hooks_.victim = &sim_body;
    const std::span<SimBody, 1> actors(&sim_body, 1);
    simulate_tick(actors, sim_body.rocket, terrain_, around_, hooks_);
  }

  /// Where a hook fired now would catch.
  std::optional<RayHit> anchor(const SimBody& sim_body, Aim aim);

  const Terrain& terrain() const { return terrain_; }
  std::int64_t ticks() const { return ticks_; }

 private:
  struct Hooks : TickHooks {
    void deal(const Damage& damage) const;

    SimBody* victim = nullptr;
    FixedVector<Damage, 2> pending_damage;  ///< At most a landing and its own rocket.
  };

  const Terrain& terrain_;
  Surroundings around_;
  Hooks hooks_;
  std::int64_t ticks_ = 0;
};

}  // namespace rb::nav
