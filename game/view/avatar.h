// Animates and draws one player: the pose, outfit, scarf, gun, rope and emote.
#pragma once

#include "game/view/map_objects.h"
#include "game/view/view.h"

namespace rb::view {

/// Where shots seem to leave the gun.
Vec2 muzzle_of(Vec2 centre, Aim aim, Weapon weapon);

struct AvatarStyle {
  PlayerColours colours;
  /// The width of the light line around it, which shows on dark scenery as the ink does on light.
  float rim = 0;
  bool armed = true;
};

class Avatar {
 public:
  /// Starts the animation for an event in which this player acted or was hurt.
  void react(const Event& event);
  /// Takes the scarf along with a body that has jumped to another place.
  void shift(Vec2 by);
  /// Advances the animation by one frame. Returns whether a foot touched the ground.
  bool animate(const Player& player, const FrameContext& frame);
  /// `tip` is where to draw the hook. When it holds a player, that is the player's drawn position.
  void draw_rope(const Player& player, Vec2 tip, const FrameContext& frame,
                 WorldPainter& painter) const;
  void draw(const Player& player, const AvatarStyle& style, const FrameContext& frame,
            WorldPainter& painter) const;

 private:
  /// Converts a point on the avatar to world coordinates. `local` is measured from the feet of an
  /// avatar that stands upright and faces right.
  Vec2 to_world(const Body& body, Vec2 local) const;
  Vec2 squash() const { return {1 - stretch_ * 0.7F, 1 + stretch_}; }
  Vec2 foot_target(const Body& body, int leg) const;
  void update_scarf(Vec2 from, const FrameContext& frame);
  SpriteTransform helmet_transform(const Player& player, Colour tint) const;
  SpriteTransform visor_transform(const Player& player, Colour tint) const;
  SpriteTransform trinket_transform(const Player& player, Colour tint) const;
  void draw_head(const Player& player, const PlayerColours& colours, const FrameContext& frame,
                 WorldPainter& painter) const;
  void draw_rim(const Player& player, const AvatarStyle& style, WorldPainter& painter) const;
  void draw_emote(const Player& player, WorldPainter& painter) const;
  void draw_gun(const Player& player, Colour suit, WorldPainter& painter) const;

  std::optional<std::uint8_t> life_;
  float facing_ = 1;
  float stride_ = 0;  ///< The phase of the run cycle, from 0 to 1.
  float lean_ = 0;
  float stretch_ = 0;
  float stretch_speed_ = 0;
  float recoil_ = 0;
  float pain_ = 0;
  float rope_slack_ = 0;
  float reloading_ = 0;
  float trinket_swing_ = 0;  ///< In radians, for a trinket of cloth.
  std::optional<Emote> emote_;
  float emote_age_ = 0;
  std::array<Vec2, 2> feet_{};
  std::array<Vec2, 7> scarf_{};
};

}  // namespace rb::view
