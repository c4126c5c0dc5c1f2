// Playing or watching a live match, on the player's own server or on another.
#pragma once

#include "game/app/couch/player_views.h"
#include "game/app/play/career_recorder.h"
#include "game/app/play/challenge.h"
#include "game/app/play/join_request.h"
#include "game/app/play/match_chat.h"
#include "game/app/play/match_connection.h"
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
  void update_hidden(Context& context) override;
  bool is_shared() const override { return !connection_.is_private(); }
  void draw_overlay(Context& context) override;
  void draw_behind_menu(Context& context) override;

  const MatchConnection& connection() const { return connection_; }

 private:
  const Scene* scene() const { return connection_.session().scene(); }
  std::vector<LocalPlayer*> players();

  void update_connection(Context& context);
  void on_first_scene(Context& context);
  void follow_menu(const Context& context);
  void follow_couch(Context& context);
  void leave_with_error(Context& context, const std::string& why);
  void draw_chat_log(Context& context) const;
  void show_interruptions(Context& context);
  bool show_next_match_vote(Context& context);

  MatchSetup setup_;     ///< Of a local match.
  JoinRequest request_;  ///< Of a remote one.
  MatchConnection connection_;
  CareerRecorder career_;
  RaceTracker race_;
  std::unique_ptr<Challenge> challenge_;
  MatchChat chat_{connection_};
  std::array<std::optional<LocalPlayer>, max_local_players> players_;
  PlayerViews views_;
  bool joined_ = false;
  bool was_in_menu_ = false;
};

}  // namespace rb::app
