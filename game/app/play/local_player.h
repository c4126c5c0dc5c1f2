// One of the players at this machine in a live match: their controls, their view and their HUD.
#pragma once

#include "game/app/hud/hud.h"
#include "game/app/play/emote_wheel.h"
#include "game/app/play/input_mapper.h"
#include "game/app/play/killcam.h"
#include "game/app/play/spectator.h"
#include "game/client/session.h"

namespace rb::app {

class LocalPlayer {
 public:
  /// `number` counts from 0. The session must outlive it.
  LocalPlayer(int number, client::Session& session, Identity identity);

  int number() const { return number_; }
  client::Session& session() const { return session_; }
  const Scene* scene() const { return session_.scene(); }
  /// Null until the server has given it a seat.
  const Player* player() const;
  const HudNotices& hud_notices() const { return hud_notices_; }
  /// Whether its view shows a killcam, or the last frag again.
  bool in_killcam() const { return killcam_.scene() != nullptr; }

  /// Call these two once a frame, before the session's update. The second tells the server of a
  /// name, look or team that was chosen in the menus.
  client::Controls read_controls(const Context& context);
  void send_choices(Context& context);
  /// Call it after the session's update.
  void update(Context& context);

  /// Draws the world in a view of its own. There must be a scene.
  void draw_view(Context& context, view::ViewOptions options);
  /// Draws the HUD of that view, which is in `area` of the window, on the painter's canvas.
  void draw_hud(Context& context, const Box& area, HudOptions options) const;
  /// Where it has no view of its own, this gives it the camera that it aims through.
  void share_camera(const view::Camera& camera) { camera_ = camera; }
  /// Draws its marker, crosshair, damage numbers and emote wheel over a shared view.
  void draw_marks(Context& context) const;
  /// Draws the hints that it has yet to follow. Returns false when there are none to show.
  bool draw_hints(Context& context) const;

 private:
  void update_emote_wheel(const Context& context);
  void steer_camera(Context& context, view::ViewOptions& options);
  bool is_playing() const;
  std::array<bool, hint_count>& learned(Context& context) const;

  int number_;
  client::Session& session_;
  Identity sent_identity_;
  Team sent_team_ = Team::none;
  InputMapper input_mapper_{number_};
  Spectator spectator_{number_};
  HudNotices hud_notices_;
  Killcam killcam_;
  EmoteWheel emote_wheel_;
  Vec2 wheel_opened_at_;  ///< The pointer, in pixels.
  view::Camera camera_;
};

/// Whether one of the players has just pressed a button that skips a killcam.
bool skips_killcam(const Context& context, int player);

}  // namespace rb::app
