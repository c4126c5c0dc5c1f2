#include "game/app/play/match_screen.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/command_line.h"
#include "engine/core/error.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "game/app/hud/gauges.h"
#include "game/app/hud/hud.h"
#include "game/app/hud/results.h"
#include "game/app/menus/menus.h"
#include "game/app/play/loading_panel.h"
#include "game/app/play/quick_play.h"
#include "game/app/play/results_choices.h"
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
      race_(context.profile, context.best_runs, context.bot_runs) {
  players_[0].emplace(0, connection_.session(), context.settings.player);
}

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
      race_(context.profile, context.best_runs, context.bot_runs) {
  players_[0].emplace(0, connection_.session(), context.settings.player);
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
  if (connection_.is_hosted()) context.requests.open = invite_menu(*connection_.invitation());
  if (challenge_ && context.couch.players().size() > 1)
    chat_.notify("This is for one player, so the others sit it out.");
  if (context.settings.record_replays)
    connection_.session().start_recording(client::replay_folder());
}

/// The menu pauses a private match. Closing it resumes any local match.
void MatchScreen::follow_menu(const Context& context) {
  if (std::exchange(was_in_menu_, context.in_menu) == context.in_menu) return;
  LocalServer* server = connection_.local_server();
  if (context.in_menu && connection_.is_private()) server->command("pause");
  if (!context.in_menu && server != nullptr) server->command("resume");
}

/// Connects those who have joined at this machine, and drops those who have left or were refused.
void MatchScreen::follow_couch(Context& context) {
  for (int number = 1; number < max_local_players; ++number) {
    std::optional<LocalPlayer>& player = players_[number];
    const Identity& identity = context.settings.identity(number);
    if (player && player->session().status().over()) {
      chat_.notify(fmt::format("{} is out. {}", identity.name, player->session().status().message));
      context.couch.remove(number);
    }
    const CouchMember* member = context.couch.member(number);
    if (player && (member == nullptr || !member->ready)) {
      player.reset();
      connection_.remove_player(number);
    }
    // The first player goes first, and so meets any refusal or changed key alone.
    if (!player && member != nullptr && member->ready && joined_ && !challenge_)
      player.emplace(number, connection_.add_player(number, identity), identity);
  }
}

std::vector<LocalPlayer*> MatchScreen::players() {
  std::vector<LocalPlayer*> present;
  for (std::optional<LocalPlayer>& player : players_) {
    if (player) present.push_back(&*player);
  }
  return present;
}

void MatchScreen::update_connection(Context& context) {
  follow_menu(context);
  follow_couch(context);
  MatchConnection::AllControls controls;
  for (LocalPlayer* each : players()) controls[each->number()] = each->read_controls(context);
  if (challenge_) controls[0].held |= challenge_->buttons();
  for (LocalPlayer* each : players()) each->send_choices(context);
  connection_.update(context.now, controls);
  const client::Status& status = connection_.session().status();
  if (status.over()) throw Error(status.message);
  if (scene() != nullptr && !std::exchange(joined_, true)) on_first_scene(context);
  for (LocalPlayer* each : players()) each->update(context);
  chat_.update(context);
  career_.update();
  if (scene() == nullptr) return;
  client::Session& session = connection_.session();
  race_.update(*scene(), session.seat(), session.take_runs());
  if (challenge_) challenge_->update(context, *scene(), session.seat());
}

bool MatchScreen::update(Context& context) {
  try {
    update_connection(context);
  } catch (const Error& error) {
    leave_with_error(context, error.what());
    return false;
  }
  if (scene() == nullptr) return false;
  views_.draw_views(context, players(), race_.records());
  return true;
}

void MatchScreen::update_hidden(Context& context) {
  if (connection_.local_server() == nullptr) {
    connection_.update(context.now, {});
  } else if (!context.in_menu && scene() != nullptr) {
    context.requests.open = match_menu(connection_, 0, setup_, challenge_.get());
  }
}

/// On a split screen the log is smaller, since it lies over one player's view.
void MatchScreen::draw_chat_log(Context& context) const {
  Painter& paint = context.ui.paint();
  const bool typing = context.ui.typing();
  const float scale = views_.is_split() && !typing
                          ? split_layout_scale(context.window.size() / 2, paint.scale())
                          : paint.scale();
  const Painter::Viewport viewport(paint, {{}, context.window.size()}, scale);
  chat_.log().draw(paint, typing);
}

void MatchScreen::show_interruptions(Context& context) {
  const client::Session& session = connection_.session();
  const std::optional<int> unplugged = context.couch.unplugged_player();
  Painter& paint = context.ui.paint();
  if (session.status().connection == client::ConnectionState::rejoining) {
    draw_prompt(paint, 0.35F, "The connection is lost. Rejoining...");
  } else if (session.paused()) {
    draw_prompt(paint, 0.35F, "Paused");
  } else if (unplugged && players_[*unplugged] && connection_.is_private()) {
    context.requests.open = unplugged_menu();
  } else if (unplugged && players_[*unplugged]) {
    draw_prompt(paint, 0.5F, unplugged_notice(context, *unplugged));
  }
}

/// The players at this machine choose together. Returns whether the cards are showing.
bool MatchScreen::show_next_match_vote(Context& context) {
  const std::vector<LocalPlayer*> present = players();
  client::Session& first = connection_.session();
  if (challenge_ || !views_.shows_results(present) ||
      !show_results_choices(context.ui, results_choices_box(context.ui.paint()), first))
    return false;
  for (const LocalPlayer* other : std::span(present).subspan(1)) {
    other->session().vote_for(first.next_match_choice().option);
    other->session().set_ready(first.next_match_choice().ready);
  }
  return true;
}

void MatchScreen::draw_overlay(Context& context) {
  if (context.requests.leave) return;
  client::Session& session = connection_.session();
  if (scene() == nullptr) {
    const char* heading = joined_                                 ? "Next match"
                          : connection_.local_server() != nullptr ? "Starting"
                                                                  : "Joining";
    // Between maps players are still pressing jump or restart, which must not leave the match.
    if (joined_) {
      context.ui.take(MenuCommand::accept);
      context.ui.take(MenuCommand::back);
    }
    if (loading_panel(context, heading, session.status(), connection_.server_address()))
      context.requests.leave = true;
    return;
  }
  const std::vector<LocalPlayer*> present = players();
  views_.draw_huds(context, present,
                   {.name_plates = context.settings.name_plates,
                    .server_name = session.status().server_name,
                    .label = [&](Action action) { return context.label(action); },
                    .race = &race_.records(),
                    .after_results = challenge_ ? " " : "",
                    .damage_numbers = context.settings.damage_numbers});
  show_interruptions(context);
  if (context.settings.net_graph) draw_net_graph(context.hud(), session.stats());
  draw_vote_panel(context, session.vote());
  draw_chat_log(context);
  if (challenge_ && !present.front()->in_killcam())
    challenge_->draw(context, *scene(), race_.records());

  if (chat_.show_box(context, show_next_match_vote(context))) return;
  for (const LocalPlayer* each : present) send_vote_keys(context, each->session(), each->number());
  if (context.pressed(Action::net_graph)) context.settings.net_graph = !context.settings.net_graph;
  if (!context.ui.take(MenuCommand::menu)) return;
  const int opener = context.ui.commanding_player();
  context.requests.open =
      match_menu(connection_, players_[opener] ? opener : 0, setup_, challenge_.get());
}

void MatchScreen::draw_behind_menu(Context& context) {
  chat_.log().draw(context.ui.paint(), false);
  draw_vote_panel(context, connection_.session().vote());
}

}  // namespace rb::app
