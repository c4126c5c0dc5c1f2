// Turns the devices into a session's controls, and into a free camera.
#pragma once

#include "game/app/context.h"
#include "game/client/controls.h"

namespace rb::app {

class InputMapper {
 public:
  /// `self` is the player as last drawn, or null. While `resting`, no button is down.
  client::Controls read(const Context& context, const Player* self, bool resting);
  /// In pixels.
  Vec2 crosshair(const Context& context, const Player* self) const;
  /// How far out the player is aiming, from 0 to 1, for the camera's lead.
  float reach() const { return reach_; }

 private:
  void take_aim(const Context& context, const Player& self);

  Aim aim_;
  float reach_ = 0;
  /// The click that closes a menu is not a shot: such buttons count once they have come up.
  Buttons stale_ = 0;
};

/// The weapon that is `steps` on from the one in hand, among those that can be used.
Weapon cycled_weapon(const Loadout& loadout, int steps);

/// Lets a spectator follow players with fire and hook, and fly the camera with the directions.
class Spectator {
 public:
  /// Returns whom to follow; no_seat when the camera is free.
  Seat steer(const Context& context, const Scene& scene);
  std::optional<Vec2> free_camera() const { return free_camera_; }

 private:
  std::optional<Vec2> free_camera_;
  Seat followed_ = no_seat;
};

}  // namespace rb::app
