// Maps the keyboard, mouse and gamepads to the buttons and aim of one player at this machine.
#pragma once

#include "game/app/context.h"
#include "game/client/controls.h"

namespace rb::app {

class InputMapper {
 public:
  explicit InputMapper(int player) : player_(player) {}

  /// The scene, which may be null, and the camera are those last drawn. While `blocked`, no button
  /// is down.
  client::Controls read(const Context& context, const Scene* scene, Seat seat,
                        const view::Camera& camera, bool blocked);
  /// Where to draw the crosshair, in pixels.
  Vec2 crosshair(const Context& context, const Player& self, const view::Camera& camera) const;
  /// How far the camera should lead toward the aim, from 0 to 1. It grows with the aim's distance.
  float camera_lead() const { return camera_lead_; }

 private:
  void update_aim(const Context& context, const Player& self, const view::Camera& camera);

  int player_;
  Aim aim_;
  Aim sent_aim_;  ///< With the aim assist.
  float camera_lead_ = 0;
  /// Buttons that went down while blocked are ignored until they are released, so that the click
  /// that closes a menu does not fire a shot.
  Buttons ignored_ = 0;
};

/// The weapon that is `steps` on from the one in hand, among those that can be used.
Weapon cycled_weapon(const Loadout& loadout, int steps);

}  // namespace rb::app
