// One player alone with one projectile: what a rocket jump is, for those who have no World.
#pragma once

#include <optional>

#include "game/weapons/loadout.h"
#include "game/weapons/shots.h"

namespace rb {

struct Solo {
  Body body;
  Loadout loadout;
  std::optional<Projectile> shot;  ///< The latest, while it flies.
  int damage = 0;                  ///< From falls and blasts so far, before armor.
};

/// One tick in the World's order: step, advance `around.moment` and touch switches, handle the
/// weapon and launch from the moved body, fly, and take the blast.
Solo solo_tick(Solo solo, Input input, const Terrain& terrain, Surroundings& around);

}  // namespace rb
