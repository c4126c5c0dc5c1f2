#include "game/app/play/match_screen.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/app/hud/gauges.h"
#include "game/app/hud/hud.h"
#include "game/app/menus/menus.h"
#include "game/app/play/hints.h"
#include "game/app/play/loading_panel.h"
#include "game/app/play/quick_play.h"
#include "game/app/play/vote_panel.h"
#include "game/client/replay_player.h"

namespace rb::app {
namespace {

client::SessionOptions session_options(const Context& context, const std::string& server,
                                       const std::string& password) {
  return {server, context.settings.player, password, context.conditions, cache_folder()};
}

client::SessionOptions remote_options(const Context& context, const JoinRequest& request) {
  client::SessionOptions options = session_options(context, request.server, request.password);
  options.bookmarks = config_folder() / "servers.toml";
  options.accepted_key = request.accepted_key;
  return options;
}

MatchSetup with_auto_level(MatchSetup setup, const Context& context) {
  setup.auto_level = starting_auto_level(context.profile.profile());
  return setup;
}

}  // namespace

MatchScreen::MatchScreen(const Context& context, const MatchSetup& setup,
                         const std::optional<Hosting>& hosting)
    : setup_(setup),
      connection_(session_options(context, "", hosting ? hosting->password : ""),
                  context.services.start_local_server(with_auto_level(setup, context), hosting)),
      career_(context.profile, connection_),
      race_(context.profile, context.best_runs, context.bot_runs),
      sent_identity_(context.settings.player) {}

MatchScreen::MatchScreen(const Context& context, const MatchSetup& setup,
                         std::unique_ptr<Challenge> challenge)
    : MatchScreen(context, setup, std::nullopt) {
  challenge_ = std::move(challenge);
  chat_.refuse_commands();
}

MatchScreen::MatchScreen(const Context& context, const JoinRequest& request)
    : request_(request),
      connection_(remote_options(context, request)),
      career_(context.profile, connection_),
      race_(context.profile, context.best_runs, context.bot_runs),
      sent_identity_(context.settings.player) {}

const Player* MatchScreen::own_player() const {
  return scene() != nullptr ? scene()->state.player(connection_.session().seat()) : nullptr;
}

void MatchScreen::leave_with_error(Context& context, const std::string& why) {
  context.requests.leave = true;
  const std::string& server = connection_.server_address();
  if (const std::string& key = connection_.session().status().unexpected_key; !key.empty()) {
    fmt::print(stderr, "ropeburn: {}: {}\n", clean_text(server), why);
    JoinRequest anyway = request_;
    anyway.accepted_key = key;
    context.requests.open =
        question_menu("Is it the same server?", why, "Join anyway",
                      [anyway](Context& confirmed) { join(confirmed, anyway); });
  } else if (request_.exit_on_failure && !joined_) {
    fmt::print(stderr, "ropeburn: {}: {}\n", clean_text(server), why);
    context.exit_status = exit_negative;
  } else if (connection_.session().status().reason == protocol::Reason::password) {
    context.requests.open = password_menu(request_);
  } else {
    context.requests.open = notice_menu(joined_ ? "Disconnected" : "Could not join", why);
  }
}

void MatchScreen::on_first_scene(Context& context) {
  if (connection_.local_server() == nullptr) context.browser.remember(connection_.server_address());
  if (connection_.is_hosted())
    chat_.notify("Friends on your network can join at " + connection_.lan_address());
  if (context.settings.record_replays)
    connection_.session().start_recording(client::replay_folder());
}

/// The menu pauses a private match. Closing it resumes any local match, and sends a changed name.
void MatchScreen::follow_menu(const Context& context) {
  if (std::exchange(was_in_menu_, context.in_menu) == context.in_menu) return;
  LocalServer* server = connection_.local_server();
  if (context.in_menu) {
    if (connection_.is_private()) server->command("pause");
    return;
  }
  if (server != nullptr) server->command("resume");
  if (std::exchange(sent_identity_, context.settings.player) != context.settings.player)
    connection_.session().tell(sent_identity_);
}

void MatchScreen::update_connection(Context& context) {
  const bool blocked =
      context.in_menu || context.ui.typing() || context.ui.keyboard_entry() != nullptr;
  follow_menu(context);
  client::Controls controls = input_mapper_.read(context, own_player(), blocked);
  if (challenge_) controls.held |= challenge_->buttons();
  connection_.update(context.now, controls);
  const client::Status& status = connection_.session().status();
  if (status.over()) throw Error(status.message);
  if (scene() != nullptr && !std::exchange(joined_, true)) on_first_scene(context);
  chat_.update(context);
  career_.update();
  if (scene() == nullptr) return;
  client::Session& session = connection_.session();
  race_.update(*scene(), session.seat(), session.take_runs());
  if (challenge_) challenge_->update(context, *scene(), session.seat());
}

view::ViewOptions MatchScreen::steer_camera(Context& context) {
  client::Session& session = connection_.session();
  const bool spectating = own_player() != nullptr && own_player()->spectating;
  const auto watch = spectating ? spectator_.steer_live(context, *scene())
                                : spectator_.steer_while_out(context, *scene(), session.seat());
  if (watch) session.tell(*watch);
  if (spectating || scene()->viewer != session.seat()) return spectator_.view_options(context);
  view::ViewOptions options = context.view_options();
  options.lead *= input_mapper_.camera_lead();
  note_hints(*scene(), context.settings.learned);
  return options;
}

bool MatchScreen::update(Context& context) {
  try {
    update_connection(context);
  } catch (const Error& error) {
    leave_with_error(context, error.what());
    return false;
  }
  if (scene() == nullptr) return false;
  const client::Session& session = connection_.session();
  view::ViewOptions options = steer_camera(context);
  options.ghosts = race_.records().ghosts;
  options.best_splits = race_.records().best_splits;
  options.art = session.art();
  context.view.draw(*scene(), session.paused() ? 0 : context.seconds, options);
  kill_feed_.update(*scene(), context.seconds);
  return true;
}

void MatchScreen::draw_status_prompt(Context& context, bool scoreboard) {
  const client::Session& session = connection_.session();
  const Phase phase = scene()->state.phase;
  Painter& paint = context.ui.paint();
  if (session.status().connection == client::ConnectionState::rejoining) {
    draw_prompt(paint, 0.35F, "The connection is lost. Rejoining...");
  } else if (session.paused()) {
    draw_prompt(paint, 0.35F, "Paused");
  } else if (!scoreboard && !is_finished(phase) && own_player() != nullptr && own_player()->alive &&
             scene()->terrain->map().hints.empty()) {
    draw_hints(context);
  }
}

void MatchScreen::draw_overlay(Context& context) {
  client::Session& session = connection_.session();
  if (scene() == nullptr) {
    const char* heading = joined_                                 ? "Next match"
                          : connection_.local_server() != nullptr ? "Starting"
                                                                  : "Joining";
    if (loading_panel(context, heading, session.status(), connection_.server_address()))
      context.requests.leave = true;
    return;
  }
  const bool scoreboard = context.held(Action::scoreboard) && !context.ui.typing();
  std::optional<Vec2> crosshair;
  if (own_player() != nullptr && !own_player()->spectating && scene()->viewer == session.seat())
    crosshair = input_mapper_.crosshair(context, *own_player());
  draw_status_prompt(context, scoreboard);
  if (context.settings.net_graph) draw_net_graph(context.hud(), session.stats());
  draw_vote_panel(context, session.vote());
  draw_hud(context.hud(), *scene(), context.view.camera(), kill_feed_,
           {.name_plates = context.settings.name_plates,
            .scoreboard = scoreboard,
            .crosshair = crosshair,
            .server_name = session.status().server_name,
            .label = [&](Action action) { return context.label(action); },
            .race = &race_.records(),
            .after_results = challenge_ ? " " : "",
            .damage_numbers = context.settings.damage_numbers});
  chat_.log().draw(context.ui.paint(), context.ui.typing());

  if (challenge_) challenge_->draw(context, *scene(), race_.records());

  if (chat_.show_box(context)) return;
  send_vote_keys(context, session);
  if (context.pressed(Action::net_graph)) context.settings.net_graph = !context.settings.net_graph;
  if (context.ui.take(MenuCommand::menu))
    context.requests.open = match_menu(connection_, setup_, challenge_.get());
}

void MatchScreen::draw_behind_menu(Context& context) {
  chat_.log().draw(context.ui.paint(), false);
  draw_vote_panel(context, connection_.session().vote());
}

}  // namespace rb::app
