// Draws a live match for the players at this machine: in one view, a shared one or a split screen.
#pragma once

#include "game/app/couch/shared_view.h"

namespace rb::app {

/// It is given the same players, in order, for the view and then for the HUD of a frame. The first
/// of them must have a scene.
class PlayerViews {
 public:
  /// `race` has the first player's ghosts and splits.
  void draw_views(Context& context, std::span<LocalPlayer* const> players, const RaceRecords& race);
  /// `options` are the first player's.
  void draw_huds(Context& context, std::span<LocalPlayer* const> players,
                 const HudOptions& options) const;
  /// Whether the match is over and the last frag has been shown again.
  bool shows_results(std::span<LocalPlayer* const> players) const;

  bool is_split() const { return !areas_.empty(); }

 private:
  void draw_split_huds(Context& context, std::span<LocalPlayer* const> players,
                       const HudOptions& options) const;

  SharedView shared_view_;
  std::vector<LocalPlayer*> sharing_;  ///< Those in the shared view; empty when it is not drawn.
  std::vector<Box> areas_;             ///< Of a split screen; empty when it is not split.
};

}  // namespace rb::app
