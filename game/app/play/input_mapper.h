// Maps the keyboard, mouse and gamepads to the buttons and aim of the local player.
#pragma once

#include "game/app/context.h"
#include "game/client/controls.h"

namespace rb::app {

class InputMapper {
 public:
  /// `self` is the player as last drawn, or null. While `blocked`, no button is down.
  client::Controls read(const Context& context, const Player* self, bool blocked);
  /// Where to draw the crosshair, in pixels.
  Vec2 crosshair(const Context& context, const Player& self) const;
  /// How far the camera should lead toward the aim, from 0 to 1. It grows with the aim's distance.
  float camera_lead() const { return camera_lead_; }

 private:
  void update_aim(const Context& context, const Player& self);

  Aim aim_;
  float camera_lead_ = 0;
  /// Buttons that went down while blocked are ignored until they are released, so that the click
  /// that closes a menu does not fire a shot.
  Buttons ignored_ = 0;
};

/// The weapon that is `steps` on from the one in hand, among those that can be used.
Weapon cycled_weapon(const Loadout& loadout, int steps);

}  // namespace rb::app
