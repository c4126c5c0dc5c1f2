// An imagined body, moved by the real movement and weapon code.
#pragma once

#include <optional>

#include "game/arsenal/shots.h"
#include "game/movement/step.h"

namespace rb::nav {

struct Ghost {
  Body body;
  Tick tick = 0;
  int damage = 0;
  std::optional<Projectile> rocket;
  bool armed = false;  ///< It holds a rocket launcher that is ready for one shot.

  bool alive() const { return body.fate == Fate::alive; }
};

/// Where ghosts move: a terrain with nobody else in it. It counts the ticks spent.
class Sandbox {
 public:
  Sandbox(const Terrain& terrain, const Moment& moment) : terrain_(terrain), around_{moment} {}

  void advance(Ghost& ghost, Input input) {
    ++ticks_;
    around_.moment.tick = ghost.tick++;
    step_in_place(ghost.body, input, terrain_, around_);
    if (ghost.body.signalled(signal_bit::landed | signal_bit::on_switch) || ghost.rocket ||
        input.holds(button::fire)) {
      follow_up(ghost, input);
    }
  }

  /// Where a hook fired now would catch.
  std::optional<RayHit> anchor(const Ghost& ghost, Aim aim);

  const Terrain& terrain() const { return terrain_; }
  std::int64_t ticks() const { return ticks_; }

 private:
  void follow_up(Ghost& ghost, Input input);

  const Terrain& terrain_;
  Surroundings around_;
  std::int64_t ticks_ = 0;
};

}  // namespace rb::nav
