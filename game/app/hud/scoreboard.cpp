#include "game/app/hud/scoreboard.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/world/game_mode.h"

namespace rb::app {
namespace {

void draw_score_row(const HudContext& hud, Box box, const Scene& scene, Seat seat, int place) {
  Painter& paint = hud.paint;
  const Player* player = scene.state.player(seat);
  const Type font = player == nullptr || box.size().y < 24 ? type::tiny : type::strong;
  if (player != nullptr) paint.slab(box, seat == scene.self ? ink::ember.faded(0.3F) : ink::row);
  const float column = box.size().x > 500                                           ? 72
                       : is_race(scene.rules.mode) || has_walkers(scene.rules.mode) ? 56
                                                                                    : 46;
  const auto cell = [&](std::string_view heading, const std::string& value, Colour colour) {
    paint.text(cut_right(box, column).centre(), player != nullptr ? value : heading,
               {font, player != nullptr ? colour : ink::faint, Align::centre});
  };
  const Score score = player != nullptr ? player->score : Score{};
  const int ping = player != nullptr && seat < std::ssize(scene.pings) ? scene.pings[seat] : 0;
  cell("Ping",
       player != nullptr && player->identity.bot ? "bot"
       : ping > 0                                ? std::to_string(ping)
                                                 : "-",
       ink::faint);
  const Mode mode = scene.rules.mode;
  if (!is_race(mode)) cell("Hits", fmt::format("{}%", accuracy(score)), ink::dim);
  cell("Deaths", std::to_string(score.deaths), ink::dim);
  if (is_race(mode)) {
    cell("Runs", std::to_string(score.points), ink::dim);
    cell("Best", best_time_text(scene.state, seat), ink::gold);
  } else if (has_walkers(mode)) {
    cell("Zombies", std::to_string(score.frags), ink::gold);
    cell("Hauled", std::to_string(score.captures), ink::gold);
  } else if (has_rounds(mode)) {
    cell("Frags", std::to_string(score.frags), has_teams(mode) ? ink::gold : ink::dim);
    if (!has_teams(mode)) cell("Rounds", std::to_string(score.points), ink::gold);
  } else {
    if (has_flags(mode)) cell("Flags", std::to_string(score.captures), ink::dim);
    cell("Score", std::to_string(score.points), ink::gold);
  }
  if (player == nullptr) return;
  paint.text(cut_left(box, 36).centre(), std::to_string(place), {font, ink::faint, Align::centre});
  const bool out = scene.state.is_out(seat);
  const Box badge = cut_left(box, 22, 8);
  if (out || player->identity.bot) {
    hud.icon(out ? view::Art::skull : view::Art::bot, badge);
  } else {
    hud.head(badge.centre() + Vec2{0, 2}, 16, view::colours_of(scene, *player),
             player->identity.outfit);
  }
  paint.text(left_of(box), player->identity.name,
             {font, name_colour(scene, *player), Align::left, box.size().x});
}

/// Players that do not fit are left out, but never the person at this screen.
void draw_score_table(const HudContext& hud, Box area, const Scene& scene,
                      std::span<const Seat> seats, int first_place) {
  draw_score_row(hud, cut_top(area, 20), scene, no_seat, 0);
  const float height =
      std::clamp(area.size().y / float(std::max<std::size_t>(seats.size(), 1)), 16.0F, 32.0F);
  const int fitting = std::min(int(area.size().y / height + 0.01F), int(seats.size()));
  const int own = int(std::ranges::find(seats, scene.self) - seats.begin());
  for (int i = 0; i < fitting; ++i) {
    const int index = i == fitting - 1 && own > i && own < std::ssize(seats) ? own : i;
    draw_score_row(hud, cut_top(area, height - 2, 2), scene, seats[index], first_place + index);
  }
}

}  // namespace

void draw_scoreboard(const HudContext& hud, const Scene& scene, std::string_view server_name) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const std::vector<Seat> seats = ranking(state);
  const bool teams = has_teams(scene.rules.mode);
  const bool split = teams || seats.size() > 20;
  const float rows = std::ceil(float(seats.size()) / (split ? 2 : 1)) + (teams ? 2 : 0);
  const Box box = box_around(
      paint.canvas().centre(),
      {split ? 930.0F : 680.0F, std::min(140 + 32 * rows, paint.canvas().size().y - 30)});
  paint.fill(box, ink::panel, 12);
  paint.outline(box, ink::edge, 12, 1.5F);
  Box area = inset(box, 24, 16);
  const Box head = cut_top(area, 44, 8);
  paint.text(left_of(head), capitals(mode_title(scene.rules.mode)), {type::heading});
  paint.text(right_of(head) - Vec2{0, 10}, scene.terrain->map().title,
             {type::strong, ink::text, Align::right, 300});
  paint.text(right_of(head) + Vec2{0, 11}, server_name, {type::small, ink::dim, Align::right, 300});
  std::string watching;
  for (const Player& player : state.players) {
    if (player.present && player.spectating)
      watching += (watching.empty() ? "Watching: " : ", ") + player.identity.name;
  }
  paint.text(left_of(cut_bottom(area, 24)), watching,
             {type::small, ink::faint, Align::left, area.size().x});
  if (!split) {
    draw_score_table(hud, area, scene, seats, 1);
    return;
  }
  const std::array halves{cut_left(area, area.size().x / 2 - 12, 24), area};
  for (int side = 0; side < 2; ++side) {
    const Team team = side == 0 ? Team::red : Team::blue;
    const int half = int(seats.size() + 1) / 2;
    std::vector<Seat> members;
    for (int i = 0; i < int(seats.size()); ++i) {
      if (teams ? state.players[seats[i]].team == team : i / half == side)
        members.push_back(seats[i]);
    }
    Box column = halves[side];
    if (teams) {
      const Box banner = cut_top(column, 32, 4);
      paint.slab(banner, view::team_colour(team).faded(0.8F));
      paint.text(left_of(banner, 16), capitals(team_name(team)), {type::button});
      paint.text(right_of(banner, 16), std::to_string(state.team_scores[side]),
                 {type::heading, ink::text, Align::right});
    }
    draw_score_table(hud, column, scene, members, teams ? 1 : 1 + side * half);
  }
}

}  // namespace rb::app
