#include "game/app/hud/rounds_hud.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/app/hud/gauges.h"
#include "game/view/zone.h"

namespace rb::app {
namespace {

constexpr int most_stars = 7;
constexpr std::size_t most_helmets = 16;

/// A star for each round that wins the match, filled for those won. `side` is -1 for the left.
void draw_wins(Painter& paint, Vec2 from, float side, int wins, int limit, Colour back) {
  const bool stars = limit > 0 && limit <= most_stars;
  const float width = stars ? 20 * float(limit) + 18 : 72;
  const Box box = box_around(from + Vec2{side * width / 2, 0}, {width, 32});
  paint.slab(box, back);
  if (!stars)
    paint.text(box.centre(), std::to_string(wins), {type::button, ink::text, Align::centre});
  for (int i = 0; stars && i < limit; ++i) {
    const Vec2 at = from + Vec2{side * (19 + 20 * float(i)), 1};
    if (i < wins) paint.star(at, 12, ink::night);
    paint.star(at, i < wins ? 9.5F : 7,
               i < wins ? ink::gold : blend(back, ink::night, 0.6F).faded(1.5F));
  }
}

/// A helmet for each who is alive, and a skull for each who is not, in a row that starts at `from`.
void draw_survivors(const HudContext& hud, const Scene& scene, std::span<const Seat> seats,
                    Vec2 from, float side) {
  constexpr float pitch = 23;
  const float width = pitch * float(seats.size());
  hud.paint.fill(box_around(from + Vec2{side * width / 2, 0}, {width + 6, 26}), ink::glass, 6);
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const Player& player = scene.state.players[seats[i]];
    const Vec2 at = from + Vec2{side * pitch * (float(i) + 0.5F), 0};
    if (player.alive) {
      hud.paint.disc(at, 10, name_colour(scene, player));
      hud.part(view::Art::visor, at + Vec2{1, 0}, 14);
    } else {
      hud.icon(view::Art::skull, box_around(at, {17, 17}), Colour{}.faded(0.4F));
    }
    if (seats[i] == scene.self) hud.paint.fill(box_around(at + Vec2{0, 12}, {16, 2}), ink::gold);
  }
}

/// In the order of their seats, so that no helmet moves.
std::vector<Seat> fighters(const WorldState& state, std::optional<Team> team = {}) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < std::ssize(state.players); ++seat) {
    const Player& player = state.players[seat];
    if (player.present && !player.spectating && team.value_or(player.team) == player.team)
      seats.push_back(seat);
  }
  return seats;
}

}  // namespace

std::string round_status(const WorldState& state) {
  const RoundState& round = state.round;
  if (round.number == 0) return "Waiting for an opponent";
  if (!round.under_way() || state.tick() < round.starts_at) return "";
  const auto alive =
      std::ranges::count_if(fighters(state), [&](Seat seat) { return state.players[seat].alive; });
  if (state.tick() >= round.zone.closes_from)
    return fmt::format("{} alive \u00B7 the arena is closing", alive);
  return fmt::format("{} alive \u00B7 the arena closes in {} s", alive,
                     seconds_until(state, round.zone.closes_from));
}

void draw_rounds_bar(const HudContext& hud, const Scene& scene) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const int limit = scene.rules.score_limit;
  const Box box = box_around({paint.canvas().centre().x, 31}, {136, 38});
  paint.slab(box, ink::glass);
  paint.text(box.centre(),
             state.round.number > 0 ? fmt::format("ROUND {}", state.round.number) : "ROUNDS",
             {type::heading.scaled(0.8F), ink::text, Align::centre});
  const Vec2 row{box.centre().x, box.max.y + 16};
  const std::vector<Seat> seats = fighters(state);
  const bool helmets = seats.size() <= most_helmets;
  if (has_teams(scene.rules.mode)) {
    for (const Team team : {Team::red, Team::blue}) {
      const float side = team == Team::red ? -1 : 1;
      draw_wins(paint, box.centre() + Vec2{side * 72, 0}, side, state.team_scores[team_index(team)],
                limit, view::team_colour(team).faded(0.9F));
      if (helmets) draw_survivors(hud, scene, fighters(state, team), row + Vec2{side * 8, 0}, side);
    }
  } else {
    if (const Player* own = state.player(scene.self != no_seat ? scene.self : scene.viewer))
      draw_wins(paint, left_of(box, -4), -1, own->score.points, limit, ink::ember.faded(0.9F));
    draw_best_rival(hud, scene, right_of(box, -4));
    if (helmets) draw_survivors(hud, scene, seats, row - Vec2{11.5F * float(seats.size()), 0}, 1);
  }
  const bool closing = view::is_zone_announced(state);
  draw_status_line(paint, row.y + (helmets ? 26.0F : 0), round_status(state),
                   closing ? blend(view::storm_colour, {}, 0.45F) : ink::text);
}

void draw_round_start(Painter& paint, const Scene& scene) {
  const RoundState& round = scene.state.round;
  if (!round.under_way()) return;
  const std::string stake = match_point_text(scene);
  const std::string rule = fmt::format("One life each. The last {} standing wins the round",
                                       has_teams(scene.rules.mode) ? "team" : "one");
  const Tick left = round.starts_at - scene.state.tick();
  if (left > 0) {
    draw_countdown(paint, left,
                   fmt::format("Round {}{}", round.number, stake.empty() ? "" : ": MATCH POINT"),
                   !stake.empty()      ? stake
                   : round.number == 1 ? rule
                                       : "");
    return;
  }
  const auto age = float(to_seconds(-left));
  const Painter::Fade fade(paint, saturate((0.8F - age) / 0.3F));
  paint.text(countdown_place(paint), "FIGHT!",
             {type::huge.scaled(banner_scale(paint) * (0.7F + 0.3F * ease_out(age * 5))),
              ink::ember, Align::centre, 900, true});
}

void draw_zone_warning(const HudContext& hud, const Scene& scene, const view::Camera& camera) {
  const Player* viewer = scene.state.player(scene.viewer);
  if (viewer == nullptr || !view::is_outside_zone(scene, *viewer)) return;
  Painter& paint = hud.paint;
  const double time = to_seconds(scene.state.tick());
  const Colour strong = view::storm_colour.faded(0.5F + 0.15F * view::wave(time, 1 / 0.6));
  const Colour clear = view::storm_colour.faded(0);
  const Box canvas = paint.canvas();
  paint.fade_across({canvas.min, {130, canvas.max.y}}, strong, clear);
  paint.fade_across({{canvas.max.x - 130, 0}, canvas.max}, clear, strong);
  const Vec2 from = camera.to_screen(viewer->body.centre()) / paint.scale();
  const Vec2 way = normalised(scene.state.round.zone.centre - viewer->body.centre());
  for (int i = 0; i < 3; ++i) {
    const float out = view::fract(time * 1.2 + i / 3.0);
    const Painter::Fade fade(paint, saturate(2 * std::sin(view::pi * out)));
    paint.arrow(from + way * (48 + 66 * out), way * 14, ink::night);
    paint.arrow(from + way * (48 + 66 * out), way * 10, ink::good);
  }
  if (scene.viewer != scene.self) return;
  constexpr std::string_view text = "Get back inside the circle!";
  Box box = box_around({canvas.centre().x, canvas.max.y - 38},
                       {paint.width(text, type::strong) + 76, 36});
  // With no room between the gauges, it goes over the left ones.
  if (is_narrow(paint)) box = box.moved({22 - box.min.x, -110});
  paint.slab(box, blend(view::storm_colour, ink::night, 0.5F).faded(0.92F));
  hud.icon(view::Art::warning, inset(cut_left(box, 54), 8, 4).moved({4, 0}));
  paint.text(left_of(box), text, {type::strong});
}

}  // namespace rb::app
