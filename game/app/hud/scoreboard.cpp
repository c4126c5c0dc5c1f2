#include "game/app/hud/scoreboard.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "game/world/game_mode.h"

namespace rb::app {
namespace {

std::string counted(int number, std::string_view thing) {
  return fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s");
}

constexpr int shots_for_accuracy = 8;

int accuracy(const Score& score) {
  return score.shots > 0 ? int(100.0 * score.hits / score.shots) : 0;
}

void draw_score_row(const HudContext& hud, Box box, const Scene& scene, Seat seat, int place) {
  Painter& paint = hud.paint;
  const Player* player = scene.state.player(seat);
  const Type font = player == nullptr || box.size().y < 24 ? type::tiny : type::strong;
  if (player != nullptr) paint.slab(box, seat == scene.viewer ? ink::ember.faded(0.3F) : ink::row);
  const float column = box.size().x > 500 ? 72 : 46;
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
  cell("Hits", fmt::format("{}%", accuracy(score)), ink::dim);
  cell("Deaths", std::to_string(score.deaths), ink::dim);
  if (has_flags(scene.rules.mode)) cell("Flags", std::to_string(score.captures), ink::dim);
  cell("Score", std::to_string(score.points), ink::gold);
  if (player == nullptr) return;
  paint.text(cut_left(box, 36).centre(), std::to_string(place), {font, ink::faint, Align::centre});
  hud.icon(player->identity.bot ? view::Art::bot : view::Art::helmet, cut_left(box, 22, 8),
           player->identity.bot ? Colour{} : view::colours_of(*player).suit);
  paint.text(left_of(box), player->identity.name,
             {font, name_colour(*player), Align::left, box.size().x});
}

/// Players that do not fit are left out, but never the viewer.
void draw_score_table(const HudContext& hud, Box area, const Scene& scene,
                      std::span<const Seat> seats, int first_place) {
  draw_score_row(hud, cut_top(area, 20), scene, no_seat, 0);
  const float height =
      std::clamp(area.size().y / float(std::max<std::size_t>(seats.size(), 1)), 16.0F, 32.0F);
  const int fitting = std::min(int(area.size().y / height + 0.01F), int(seats.size()));
  const int own = int(std::ranges::find(seats, scene.viewer) - seats.begin());
  for (int i = 0; i < fitting; ++i) {
    const int index = i == fitting - 1 && own > i && own < std::ssize(seats) ? own : i;
    draw_score_row(hud, cut_top(area, height - 2, 2), scene, seats[index], first_place + index);
  }
}

std::string winner_text(const Scene& scene) {
  const WorldState& state = scene.state;
  if (state.winning_team != Team::none)
    return capitals(team_name(state.winning_team)) + " TEAM WINS";
  const Player* winner = state.player(state.winner);
  return winner == nullptr ? "A DRAW" : winner->identity.name + " wins";
}

}  // namespace

std::vector<Award> awards(const WorldState& state) {
  std::vector<Award> won;
  const std::vector<Seat> seats = ranking(state);
  const auto award_best = [&](std::string_view title, std::string_view unit, int least,
                              auto&& measure) {
    const auto of = [&](Seat seat) { return std::invoke(measure, state.players[seat].score); };
    const auto best = std::ranges::max_element(seats, {}, of);
    if (best != seats.end() && of(*best) >= least)
      won.push_back({title, *best, fmt::format("{}{}", of(*best), unit)});
  };
  award_best("Flag runner", " captures", 2, &Score::captures);
  award_best("Sharpshooter", "% hits", 1, [](const Score& score) {
    return score.shots >= shots_for_accuracy ? accuracy(score) : 0;
  });
  award_best("Unstoppable", " in a row", 3, &Score::best_streak);
  award_best("Heavy hitter", " damage", 1, &Score::damage_dealt);
  award_best("Ropeburn", " hooks", 1, &Score::hooks);
  return won;
}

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

void draw_podium(const HudContext& hud, const Scene& scene) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const auto age = float(to_seconds(state.tick() - state.phase_began));
  const Painter::Fade fade(paint, ease_out(age * 2 - 1));
  const Box box = box_around(paint.canvas().centre(), {880, 510});
  paint.fill(box, ink::panel, 12);
  paint.outline(box, ink::edge, 12, 1.5F);
  Box area = inset(box, 28, 18);
  paint.text(cut_top(area, 46).centre(), winner_text(scene),
             {type::large.scaled(1.3F), ink::gold, Align::centre, area.size().x});
  const std::vector<Seat> seats = ranking(state);
  const int own = int(std::ranges::find(seats, scene.viewer) - seats.begin());
  const Box foot = cut_bottom(area, 24, 8);
  if (own < std::ssize(seats)) {
    const Score& score = state.players[scene.viewer].score;
    paint.text(
        left_of(foot),
        fmt::format("You came {}: {}, {}, {}% hits", ordinal(own + 1), counted(score.frags, "frag"),
                    counted(score.deaths, "death"), accuracy(score)),
        {type::strong});
  }
  paint.text(right_of(foot),
             fmt::format("Next match in {:.0f}",
                         std::ceil(to_seconds(std::max<Tick>(state.phase_ends - state.tick(), 0)))),
             {type::small, ink::dim, Align::right});

  Box cards = cut_bottom(area, 74, 14);
  const std::vector<Award> won = awards(state);
  const float width = cards.size().x / float(std::max<std::size_t>(won.size(), 1));
  for (const Award& award : won) {
    const Box card = inset(cut_left(cards, width), 4, 0);
    const Player& player = state.players[award.seat];
    paint.fill(card, ink::row, 8);
    paint.text(card.centre() - Vec2{0, 21}, capitals(award.title),
               {type::tiny, ink::gold, Align::centre});
    paint.text(card.centre(), player.identity.name,
               {type::strong, name_colour(player), Align::centre, width - 16});
    paint.text(card.centre() + Vec2{0, 21}, award.feat, {type::small, ink::dim, Align::centre});
  }
  constexpr std::array offsets{0.0F, -220.0F, 220.0F};
  constexpr std::array medals{ink::gold, rgb(0xC9D2E3), rgb(0xD98A55)};
  for (int place = 0; place < std::min(int(seats.size()), 3); ++place) {
    const Player& player = state.players[seats[place]];
    const float x = area.centre().x + offsets[place];
    const Box step{{x - 100, area.max.y - 136 + 24 * float(place)}, {x + 100, area.max.y}};
    paint.fade_down(step, medals[place].faded(0.4F), medals[place].faded(0.06F));
    paint.fill({step.min, {step.max.x, step.min.y + 5}}, medals[place]);
    const float hop = place == 0 ? 10 * std::abs(std::sin(age * 4)) : 0;
    hud.portrait({x, step.min.y - hop}, 128, view::colours_of(player), player.loadout.held);
    if (place == 0)
      hud.icon(view::Art::crown, box_around({x + 4, step.min.y - hop - 128}, {42, 42}));
    paint.text({x, step.min.y + 28}, player.identity.name,
               {type::strong, ink::text, Align::centre, 190});
    paint.text(
        {x, step.min.y + 54},
        fmt::format("{}, {}% hits", counted(player.score.points, "point"), accuracy(player.score)),
        {type::small, ink::dim, Align::centre});
  }
}

}  // namespace rb::app
