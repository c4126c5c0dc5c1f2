// One player's figure: its pose, scarf, gun and rope, and what it remembers between frames.
#pragma once

#include "game/view/map_objects.h"
#include "game/view/view.h"

namespace rb::view {

/// Where shots seem to leave the gun.
Vec2 muzzle_of(Vec2 centre, Aim aim, Weapon weapon);

class Avatar {
 public:
  /// For an event of which its player is the actor, or the one hurt.
  void react(const Event& event);
  /// Returns whether a foot came down.
  bool animate(const Player& player, const FrameContext& frame);
  /// `tip` is where the hook is drawn, which for one in a player is on that player.
  void draw_rope(const Player& player, Vec2 tip, const FrameContext& frame,
                 WorldPainter& painter) const;
  void draw(const Player& player, const FrameContext& frame, WorldPainter& painter) const;

 private:
  /// Turns a place on the upright figure, from its feet and facing right, into one in the world.
  Vec2 place(const Body& body, Vec2 local) const;
  Vec2 squash() const { return {1 - stretch_ * 0.7F, 1 + stretch_}; }
  Vec2 foot_of(const Body& body, int leg) const;
  void trail_scarf(Vec2 from, const FrameContext& frame);
  void draw_head(const Player& player, Colour suit, const FrameContext& frame,
                 WorldPainter& painter) const;
  void draw_gun(const Player& player, Colour suit, WorldPainter& painter) const;

  std::optional<std::uint8_t> life_;
  float facing_ = 1;
  float stride_ = 0;  ///< In turns.
  float lean_ = 0;
  float stretch_ = 0;
  float stretch_speed_ = 0;
  float recoil_ = 0;
  float pain_ = 0;
  float rope_slack_ = 0;
  float reloading_ = 0;
  std::array<Vec2, 2> feet_{};
  std::array<Vec2, 7> scarf_{};
};

}  // namespace rb::view
