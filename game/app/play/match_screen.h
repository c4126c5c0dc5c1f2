// Being in a match, on a server of the player's own or on another's.
#pragma once

#include "engine/core/error.h"
#include "game/app/hud/kill_feed.h"
#include "game/app/play/input_mapper.h"
#include "game/app/play/local_server.h"
#include "game/client/admin_call.h"
#include "game/client/session.h"

namespace rb::app {

struct JoinRequest {
  std::string server;
  std::string password;
  /// From the command line: not getting in ends the program, with status 1.
  bool essential = false;
};

class MatchScreen final : public Screen {
 public:
  /// Both throw Error.
  MatchScreen(const MatchSetup& setup, std::optional<Hosting> hosting);
  MatchScreen(const Context& context, JoinRequest join_request);

  bool play(Context& context) override;
  void overlay(Context& context) override;
  bool aims() const override { return scene() != nullptr; }

  const Scene* scene() const { return session_ ? session_->scene() : nullptr; }
  client::Session& session() { return *session_; }
  /// Null unless the match is the player's own.
  LocalServer* server() { return server_ ? &*server_ : nullptr; }
  bool is_private() const { return server_ && !hosting_; }
  /// What to tell friends, when hosting.
  std::string lan_address() const;

 private:
  void connect(const Context& context);
  void advance(Context& context);
  void end(Context& context, const std::string& why);
  void keep_in_step(Context& context);
  void spectate(const Context& context, const Scene& now);
  void notify(std::string text);
  void enter(const std::string& text, double now);
  void converse(Context& context);
  void draw_waiting(Context& context);
  void draw_vote(Context& context);
  const Player* self() const;

  std::optional<Hosting> hosting_;
  std::optional<LocalServer> server_;
  JoinRequest join_request_;
  std::optional<client::Session> session_;
  Identity told_identity_;
  bool arrived_ = false;
  bool was_in_menu_ = false;

  InputMapper input_mapper_;
  Spectator spectator_;
  protocol::Watch told_watch_;
  double watch_due_ = 0;
  KillFeed kill_feed_;
  bool team_chat_ = false;
  std::string admin_password_;
  double answer_until_ = 0;
  std::optional<client::AdminCall> admin_call_;
};

}  // namespace rb::app
