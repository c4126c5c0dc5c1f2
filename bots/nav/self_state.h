// What a bot knows of itself, and where it wants to be.
#pragma once

#include "game/movement/step.h"
#include "game/weapons/loadout.h"

namespace rb::nav {

struct SelfState {
  Body body;
  Aim aim;  ///< Of its last Input.
  Loadout loadout;
  int health = 100;
  MapState map_state;  ///< With only the switches that it knows were touched.
};

struct Goal {
  Vec2 position;    ///< Of the feet. A point in the air means the floor under it.
  int pickup = -1;  ///< An item to pass through, which may hang in mid-air; see item_spots.h.

  friend bool operator==(const Goal&, const Goal&) = default;
};

struct Steering {
  Buttons buttons = 0;
  /// Set when a move needs the aim, and within the style's turn rate of the bot's. The Input
  /// must then carry exactly this aim. Otherwise the aim is the caller's.
  std::optional<Aim> aim;
  /// A rocket jump is under way: fire, reload and the weapon buttons are the navigator's too.
  bool needs_weapon = false;
};

}  // namespace rb::nav
