#include "game/app/couch/player_views.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "game/app/couch/screen_layout.h"
#include "game/app/hud/scoreboard.h"

namespace rb::app {
namespace {

bool wants_scoreboard(const Context& context, const LocalPlayer& player) {
  return context.held(Action::scoreboard, player.number()) && !context.is_busy(player.number());
}

std::vector<view::Listener> listeners_of(std::span<LocalPlayer* const> players,
                                         const Context& context) {
  std::vector<view::Listener> listeners;
  for (const LocalPlayer* each : players) {
    if (each->scene() == nullptr) continue;
    const Player* self = each->player();
    listeners.push_back(
        {each->session().seat(), self != nullptr && self->alive
                                     ? self->body.centre()
                                     : context.views[each->number()].camera().world.centre()});
  }
  return listeners;
}

/// The scale at which a page that is made for the whole window fits in `area`.
float page_scale(const Box& area) { return layout_scale(area.size(), limits::ui_scale.high); }

/// The scene as a spectator has it, so that nobody is addressed as "you".
Scene without_viewer(Scene scene) {
  scene.viewer = scene.self = no_seat;
  return scene;
}

}  // namespace

void PlayerViews::draw_views(Context& context, std::span<LocalPlayer* const> players,
                             const RaceRecords& race) {
  sharing_.clear();
  areas_.clear();
  const std::optional<Box> frame =
      context.settings.always_split ? std::nullopt : shared_frame(*players.front()->scene());
  if (frame) {
    std::ranges::copy_if(players, std::back_inserter(sharing_),
                         [](const LocalPlayer* each) { return each->scene() != nullptr; });
    if (sharing_.size() > 1) {
      shared_view_.draw_view(context, sharing_, *frame);
      return;
    }
    sharing_.clear();
    players = players.first(1);
  }
  if (players.size() > 1) areas_ = split_screen(context.window.size(), players.size());
  const std::vector<view::Listener> listeners = listeners_of(players, context);
  std::size_t listener_index = 0;
  for (std::size_t index = 0; index < players.size(); ++index) {
    if (players[index]->scene() == nullptr) continue;
    view::ViewOptions options = context.view_options();
    if (index == 0) {
      options.ghosts = race.ghosts;
      options.best_splits = race.best_splits;
    }
    if (!areas_.empty()) options.area = areas_[index];
    options.listeners = listeners;
    options.listener_index = listener_index++;
    players[index]->draw_view(context, options);
  }
}

bool PlayerViews::shows_results(std::span<LocalPlayer* const> players) const {
  const bool replaying = sharing_.empty() ? std::ranges::any_of(players, &LocalPlayer::in_killcam)
                                          : shared_view_.in_killcam();
  return is_finished(players.front()->scene()->state.phase) && !replaying;
}

void PlayerViews::draw_split_huds(Context& context, std::span<LocalPlayer* const> players,
                                  const HudOptions& options) const {
  Painter& paint = context.ui.paint();
  const bool results = shows_results(players);
  const Scene& first = *players.front()->scene();
  if (results) {
    HudOptions whole = options;
    whole.name_plates = false;
    whole.scoreboard = std::ranges::any_of(
        players, [&](const LocalPlayer* each) { return wants_scoreboard(context, *each); });
    draw_hud(context.hud(), without_viewer(first), {}, {}, whole);
    return;
  }
  const float scale = split_layout_scale(areas_.front().size(), paint.scale());
  for (std::size_t index = 0; index < players.size(); ++index) {
    const LocalPlayer& each = *players[index];
    const Box& area = areas_[index];
    HudOptions own = options;
    own.results = false;
    own.scoreboard = wants_scoreboard(context, each);
    own.mark = player_mark(each.number());
    if (index > 0) own.race = nullptr;
    const Painter::Viewport viewport(paint, area, own.scoreboard ? page_scale(area) : scale);
    if (each.scene() != nullptr) {
      each.draw_hud(context, area, own);
    } else {
      draw_prompt(paint, 0.5F, fmt::format("Player {} is joining...", each.number() + 1));
    }
    paint.outline(paint.canvas(), own.mark.faded(0.7F), 0, 2);
  }
  if (areas_.size() == players.size()) return;
  const Painter::Viewport viewport(paint, areas_.back(), page_scale(areas_.back()));
  paint.fill(paint.canvas(), ink::night);
  draw_scoreboard(context.hud(), without_viewer(first), options.server_name);
}

void PlayerViews::draw_huds(Context& context, std::span<LocalPlayer* const> players,
                            const HudOptions& options) const {
  const Box window{{}, context.window.size()};
  if (!shows_results(players)) context.aim_area = areas_.empty() ? window : areas_.front();
  if (!areas_.empty()) {
    draw_split_huds(context, players, options);
    return;
  }
  HudOptions whole = options;
  whole.scoreboard = std::ranges::any_of(
      players, [&](const LocalPlayer* each) { return wants_scoreboard(context, *each); });
  if (sharing_.empty()) {
    players.front()->draw_hud(context, window, whole);
  } else {
    shared_view_.draw_hud(context, sharing_, whole);
  }
}

}  // namespace rb::app
