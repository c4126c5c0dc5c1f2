// An imagined body, moved by the real movement and weapon code.
#pragma once

#include <optional>

#include "game/movement/step.h"
#include "game/weapons/shots.h"

namespace rb::nav {

struct SimBody {
  Body body;
  Tick tick = 0;
  int damage = 0;
  std::optional<Projectile> rocket;
  bool armed = false;  ///< It holds a rocket launcher that is ready for one shot.

  bool alive() const { return body.life_state == LifeState::alive; }
};

/// Where ghosts move: a terrain with nobody else in it. It counts the ticks spent.
class Simulator {
 public:
  Simulator(const Terrain& terrain, const MapState& map_state)
      : terrain_(terrain), around_{map_state} {}

  void advance(SimBody& sim_body, Input input) {
    ++ticks_;
    around_.map_state.tick = sim_body.tick++;
    step_in_place(sim_body.body, input, terrain_, around_);
    if (sim_body.body.signalled(signal_bit::landed | signal_bit::on_switch) || sim_body.rocket ||
        input.holds(button::fire)) {
      follow_up(sim_body, input);
    }
  }

  /// Where a hook fired now would catch.
  std::optional<RayHit> anchor(const SimBody& sim_body, Aim aim);

  const Terrain& terrain() const { return terrain_; }
  std::int64_t ticks() const { return ticks_; }

 private:
  void follow_up(SimBody& sim_body, Input input);

  const Terrain& terrain_;
  Surroundings around_;
  std::int64_t ticks_ = 0;
};

}  // namespace rb::nav
