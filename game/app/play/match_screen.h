// Playing or watching a live match, on the player's own server or on another.
#pragma once

#include "game/app/hud/kill_feed.h"
#include "game/app/play/career_recorder.h"
#include "game/app/play/challenge.h"
#include "game/app/play/input_mapper.h"
#include "game/app/play/join_request.h"
#include "game/app/play/match_chat.h"
#include "game/app/play/match_connection.h"
#include "game/app/play/spectator.h"
#include "game/app/race/race_tracker.h"

namespace rb::app {

class MatchScreen final : public Screen {
 public:
  /// Starts a local match. Throws Error.
  MatchScreen(const Context& context, const MatchSetup& setup,
              const std::optional<Hosting>& hosting);
  /// Starts a private match that the player cannot change. Throws Error.
  MatchScreen(const Context& context, const MatchSetup& setup,
              std::unique_ptr<Challenge> challenge);
  /// Joins another server. Throws Error.
  MatchScreen(const Context& context, const JoinRequest& request);

  bool update(Context& context) override;
  void draw_overlay(Context& context) override;
  void draw_behind_menu(Context& context) override;
  bool draws_crosshair() const override { return scene() != nullptr; }

 private:
  const Scene* scene() const { return connection_.session().scene(); }
  const Player* own_player() const;

  void update_connection(Context& context);
  void on_first_scene(Context& context);
  void follow_menu(const Context& context);
  void leave_with_error(Context& context, const std::string& why);
  view::ViewOptions steer_camera(Context& context);
  void draw_status_prompt(Context& context, bool scoreboard);

  MatchSetup setup_;     ///< Of a local match.
  JoinRequest request_;  ///< Of a remote one.
  MatchConnection connection_;
  CareerRecorder career_;
  RaceTracker race_;
  std::unique_ptr<Challenge> challenge_;
  MatchChat chat_{connection_};
  InputMapper input_mapper_;
  Spectator spectator_;
  KillFeed kill_feed_;
  Identity sent_identity_;
  bool joined_ = false;
  bool was_in_menu_ = false;
};

}  // namespace rb::app
