// One camera and one HUD for all the players at this machine, on an arena that is small enough.
#pragma once

#include "game/app/play/local_player.h"

namespace rb::app {

/// Every player that it is given must have a scene.
class SharedView {
 public:
  /// Draws the tiles in `frame`, with the first player's view.
  void draw_view(Context& context, std::span<LocalPlayer* const> players, const Box& frame);
  void draw_hud(Context& context, std::span<LocalPlayer* const> players, HudOptions options) const;
  /// Whether it shows the last frag again.
  bool in_killcam() const { return killcam_.scene() != nullptr; }

 private:
  Scene scene_;
  HudNotices hud_notices_;
  Killcam killcam_;
};

}  // namespace rb::app
