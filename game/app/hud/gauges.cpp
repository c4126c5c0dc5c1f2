#include "game/app/hud/gauges.h"

#include <fmt/format.h>

#include <algorithm>

#include "game/weapons/tuning.h"

namespace rb::app {
namespace {

using view::Art;

constexpr float hud_margin = 18;

void draw_gauge(const HudContext& hud, Box box, Art art, int value, int full, Colour colour) {
  hud.paint.slab(box, ink::glass);
  Box bar = inset(box, 8, box.size().y * 0.27F);
  const Box badge = cut_left(bar, 36);
  const Box number = cut_left(bar, 50, 10);
  hud.icon(art, box_around(badge.centre(), Vec2{1, 1} * (box.size().y * 0.95F)));
  hud.paint.text(right_of(number), std::to_string(value),
                 {box.size().y > 30 ? type::heading : type::button, ink::text, Align::right});
  bar.max.x -= 8;
  hud.paint.slab(bar, ink::edge);
  hud.paint.slab(cut_left(bar, bar.size().x * saturate(float(value) / float(full))), colour);
}

void draw_magazine(const HudContext& hud, Box box, const Loadout& loadout) {
  Painter& paint = hud.paint;
  const WeaponSpec& gun = spec(loadout.held);
  const int rounds = loadout.magazine[int(loadout.held)];
  paint.slab(box, ink::glass);
  Box rest = inset(box, 14, 0);
  hud.icon(view::art_of(loadout.held), cut_left(rest, 76, 8));
  const Box reserve = cut_right(rest, 36, 8);
  if (gun.max_reserve == 0 || loadout.endless) {
    for (const float x : {-5.0F, 5.0F})
      paint.arc(reserve.centre() + Vec2{x, 0}, 5, 0, 1, ink::dim, 2.5F);
  } else {
    paint.text(reserve.centre(), std::to_string(loadout.reserve[int(loadout.held)]),
               {type::button, ink::dim, Align::centre});
  }
  Box pips = inset(rest, 0, 11);
  if (loadout.reload_ticks > 0) {
    paint.slab(pips, ink::edge);
    paint.slab(cut_left(pips, pips.size().x * saturate(1 - float(loadout.reload_ticks) /
                                                               float(gun.reload_ticks))),
               ink::gold.faded(0.6F));
    paint.text(rest.centre(), "RELOADING", {type::tiny, ink::text, Align::centre});
    return;
  }
  const float width = pips.size().x / float(gun.magazine);
  for (int i = 0; i < gun.magazine; ++i) {
    paint.slab(inset(cut_left(pips, width), 1.5F, 0),
               i < rounds ? view::colour_of(loadout.held) : ink::edge);
  }
}

Colour health_colour(int health) { return health <= 30 ? ink::bad : ink::good; }

void draw_thin_gauge(Painter& paint, Box box, int value, int full, Colour colour) {
  paint.text(right_of(cut_left(box, 24, 5)), std::to_string(value),
             {type::tiny, colour, Align::right});
  box = inset(box, 0, 3);
  paint.slab(box, ink::edge);
  paint.slab(cut_left(box, box.size().x * saturate(float(value) / float(full))), colour);
}

std::string ammunition_text(const Loadout& loadout) {
  const int held = int(loadout.held);
  if (loadout.reload_ticks > 0) return "reload";
  if (spec(loadout.held).max_reserve == 0 || loadout.endless)
    return std::to_string(loadout.magazine[held]);
  return fmt::format("{} / {}", int(loadout.magazine[held]), int(loadout.reserve[held]));
}

std::string clock_label(const WorldState& state) {
  if (is_finished(state.phase)) return "END";
  if (state.phase == Phase::countdown) return "READY";
  if (state.phase_ends == never)
    return clock_text(to_seconds(std::max<Tick>(state.tick() - state.phase_began, 0)));
  return clock_text(std::ceil(to_seconds(std::max<Tick>(state.phase_ends - state.tick(), 0))));
}

}  // namespace

void draw_player_state(const HudContext& hud, const Player& player) {
  Box area = hud.paint.canvas().grown(-hud_margin);
  Box left = cut_left(area, 270);
  const Vitals& vitals = player.vitals;
  draw_gauge(hud, cut_bottom(left, 42, 4), Art::health, vitals.health, max_health,
             health_colour(vitals.health));
  left = {left.min + Vec2{10, 0}, left.max - Vec2{30, 0}};
  if (vitals.armor > 0)
    draw_gauge(hud, cut_bottom(left, 28, 4), Art::armor, vitals.armor, max_armor, ink::armor);
  if (vitals.power_ticks > 0) {
    draw_gauge(hud, cut_bottom(left, 28).moved({8, 0}), Art::powerup,
               vitals.power_ticks / ticks_per_second + 1,
               combat_tuning.power_ticks / ticks_per_second, ink::power);
  }

  Box right = cut_right(area, 290);
  draw_magazine(hud, cut_bottom(right, 42, 4), player.loadout);
  if (player.loadout.endless) return;
  Box slots = cut_bottom(right, 28).moved({9, 0});
  const float width = slots.size().x / weapon_count;
  for (int i = 0; i < weapon_count; ++i) {
    const Box slot = inset(cut_left(slots, width), 1.5F, 0);
    const bool held = player.loadout.held == Weapon(i);
    const bool has = usable(player.loadout, Weapon(i));
    hud.paint.slab(slot, held ? ink::ember.faded(0.85F) : ink::glass.faded(has ? 1 : 0.55F));
    hud.icon(view::art_of(Weapon(i)), inset(slot, 7, 2).moved({5, 0}),
             has ? Colour{} : Colour{0.5F, 0.5F, 0.6F, 0.35F});
    hud.paint.text(left_of(slot, 5), std::to_string(i + 1),
                   {type::tiny, has ? ink::text : ink::faint});
  }
}

std::string respawn_text(const WorldState& state, const Player& player) {
  if (player.spectating) return "Watching";
  if (player.respawn_ticks > 0)
    return fmt::format("Back in {:.1f} s", to_seconds(player.respawn_ticks));
  return state.round.number > 0 ? "Out for this round" : "Waiting";
}

void draw_compact_player_state(const HudContext& hud, const Scene& scene, const Player& player,
                               Box box, Colour mark) {
  Painter& paint = hud.paint;
  paint.fill(box, ink::glass, 6);
  paint.fill(cut_left(box, 4, 2), mark, 2);
  const Vec2 face = cut_left(box, 40, 2).centre();
  if (player.alive) {
    hud.head(face + Vec2{0, 6}, 25, view::colours_of(scene, player), player.identity.outfit);
  } else {
    hud.icon(Art::skull, box_around(face, {28, 28}), Colour{}.faded(0.6F));
  }
  box = {box.min + Vec2{0, 4}, box.max - Vec2{6, 4}};
  const bool armed = player.alive && player.loadout.owned != 0;
  if (armed) {
    Box gun = cut_right(box, 50, 6);
    paint.text(cut_bottom(gun, 18).centre(), ammunition_text(player.loadout),
               {type::tiny, player.vitals.power_ticks > 0 ? ink::power : ink::text, Align::centre});
    hud.icon(view::art_of(player.loadout.held), gun);
  }
  Box title = cut_top(box, 20);
  title.max.x -= 6 + paint.text(right_of(title), std::to_string(player.score.points),
                                {type::label, ink::gold, Align::right});
  paint.text(left_of(title), player.identity.name,
             {type::label, mark, Align::left, title.size().x});
  if (!player.alive) {
    paint.text(left_of(box), respawn_text(scene.state, player), {type::small, ink::dim});
    return;
  }
  const Vitals& vitals = player.vitals;
  draw_thin_gauge(paint, cut_top(box, box.size().y / 2), vitals.health, max_health,
                  health_colour(vitals.health));
  if (vitals.armor > 0) draw_thin_gauge(paint, box, vitals.armor, max_armor, ink::armor);
}

void draw_clock_and_score(const HudContext& hud, const Scene& scene) {
  Painter& paint = hud.paint;
  const WorldState& state = scene.state;
  const Box clock = box_around({paint.canvas().centre().x, hud_margin + 16}, {104, 38});
  const bool urgent = state.phase == Phase::sudden_death ||
                      (state.phase == Phase::playing && state.phase_ends != never &&
                       state.phase_ends - state.tick() < to_ticks(30));
  paint.slab(clock, ink::glass);
  paint.text(clock.centre(), clock_label(state),
             {type::heading.scaled(0.9F), urgent ? ink::bad : ink::text, Align::centre});
  const std::string goal =
      scene.rules.score_limit > 0 ? fmt::format("First to {}", scene.rules.score_limit) : "";
  paint.text({clock.centre().x, clock.max.y + 12},
             state.phase == Phase::warmup         ? "Warm-up"
             : state.phase == Phase::sudden_death ? "Sudden death"
                                                  : goal,
             {type::tiny, ink::text, Align::centre, 300, true});

  const auto score_box = [&](float side, const std::string& text, Colour back, Colour front) {
    const Box box = box_around(clock.centre() + Vec2{side * 92, 0}, {72, 32});
    paint.slab(box, back);
    paint.text(box.centre(), text, {type::button, front, Align::centre});
  };
  if (has_teams(scene.rules.mode)) {
    for (const Team team : {Team::red, Team::blue}) {
      score_box(team == Team::red ? -1 : 1, std::to_string(state.team_scores[team_index(team)]),
                view::team_colour(team).faded(0.9F), ink::text);
    }
    return;
  }
  const Player* viewer = state.player(scene.viewer);
  if (viewer == nullptr) {
    draw_best_rival(hud, scene, right_of(clock, -4));
    return;
  }
  const auto ahead = std::ranges::count_if(state.players, [&](const Player& other) {
    return other.present && !other.spectating && other.score.points > viewer->score.points;
  });
  score_box(-1, ordinal(int(ahead) + 1), ink::glass, ahead == 0 ? ink::gold : ink::text);
  score_box(1, std::to_string(viewer->score.points), ink::ember.faded(0.9F), ink::night);
  draw_best_rival(hud, scene, clock.centre() + Vec2{132, 0});
}

void draw_best_rival(const HudContext& hud, const Scene& scene, Vec2 left) {
  Painter& paint = hud.paint;
  const Seat own = scene.self != no_seat ? scene.self : scene.viewer;
  const std::vector<Seat> seats = ranking(scene.state);
  const auto seat = std::ranges::find_if(seats, [&](Seat each) { return each != own; });
  if (seat == seats.end() || scene.state.players[seats.front()].score.points <= 0) return;
  const Player& rival = scene.state.players[*seat];
  const bool leads = rival.score.points == scene.state.players[seats.front()].score.points;
  const std::string points = std::to_string(rival.score.points);
  const float name = std::min(paint.width(rival.identity.name, type::tiny), 70.0F);
  Box box = box_at(left - Vec2{0, 16},
                   {name + paint.width(points, type::button) + (leads ? 54.0F : 30.0F), 32});
  paint.slab(box, ink::glass);
  box = inset(box, 11, 0);
  if (leads) hud.icon(view::Art::crown, cut_left(box, 20, 4));
  paint.text(left_of(box), rival.identity.name,
             {type::tiny, name_colour(scene, rival), Align::left, name});
  paint.text(right_of(box), points, {type::button, leads ? ink::gold : ink::dim, Align::right});
}

Vec2 countdown_place(const Painter& paint) {
  return {paint.canvas().centre().x, top_bar_height + paint.canvas().size().y * 0.09F};
}

void draw_countdown(Painter& paint, Tick ticks_left, std::string_view title,
                    std::string_view detail) {
  const double left = to_seconds(ticks_left);
  if (left <= 0) return;
  const Vec2 at = countdown_place(paint);
  const auto into = float(std::ceil(left) - left);
  const float size = banner_scale(paint);
  const float room = paint.canvas().size().x - 36;
  paint.text(at, fmt::format("{:.0f}", std::ceil(left)),
             {type::huge.scaled(size * (1.25F - 0.25F * ease_out(into * 4))), ink::text,
              Align::centre, 400, true});
  const Vec2 under = at + Vec2{0, 14 + 46 * size};
  paint.text(under, title, {type::large, ink::gold, Align::centre, room, true});
  paint.text(under + Vec2{0, 28}, detail, {type::strong, ink::text, Align::centre, room, true});
}

void draw_net_graph(const HudContext& hud, const client::NetStats& stats) {
  Painter& paint = hud.paint;
  const Box box = box_at({hud_margin, 62}, {250, 84});
  paint.fill(box, ink::glass, 6);
  Box area = inset(box, 10, 6);
  for (const std::string& line :
       {fmt::format("ping {:.0f} ms   loss {:.0f}%   delay {:.0f} ms", stats.ping_ms,
                    stats.loss_percent, stats.interpolation_ms),
        fmt::format("down {:.1f} kB/s   up {:.1f} kB/s", stats.bytes_down_per_second / 1000,
                    stats.bytes_up_per_second / 1000),
        fmt::format("corrections {:.0f} a second", stats.corrections_per_second)}) {
    paint.text(left_of(cut_top(area, 17)), line, {type::tiny});
  }
  const float width = area.size().x / client::NetStats::history_length;
  for (const client::NetSample& sample : stats.history) {
    Box column = cut_left(area, width);
    if (sample.lost > 0) paint.fill(cut_top(column, 8), ink::bad);
    if (sample.corrections > 0)
      paint.fill(cut_top(column, 3 + 10 * saturate(sample.correction)), ink::gold);
    paint.fill(cut_bottom(column, 2 + 16 * saturate(sample.ping_ms / 300)), ink::armor.faded(0.7F));
  }
}

}  // namespace rb::app
