#include "game/app/hud/hud.h"

#include <fmt/format.h>

#include "game/app/hud/gauges.h"
#include "game/app/hud/markers.h"
#include "game/app/hud/outbreak_hud.h"
#include "game/app/hud/pointers.h"
#include "game/app/hud/race_hud.h"
#include "game/app/hud/results.h"
#include "game/app/hud/rounds_hud.h"
#include "game/app/hud/scoreboard.h"

namespace rb::app {
namespace {

/// The gauges in the bottom corners fade when the player's own avatar is behind them.
float player_state_opacity(const Painter& paint, Vec2 avatar_pixels) {
  const Vec2 avatar = avatar_pixels / paint.scale();
  const Vec2 corner = paint.canvas().max;
  const Vec2 inward{std::min(avatar.x, corner.x - avatar.x), corner.y - avatar.y};
  return mix(0.35F, 1, saturate(std::max(inward.x - 320, inward.y - 105) / 50));
}

void draw_top_bar(const HudContext& hud, const Scene& scene, const RaceRecords& records) {
  if (is_race(scene.rules.mode)) {
    draw_race_bar(hud, scene, records);
  } else if (scene.state.outbreak.civilians > 0) {
    draw_outbreak_bar(hud, scene);
  } else if (has_rounds(scene.rules.mode) && scene.state.phase != Phase::warmup) {
    draw_rounds_bar(hud, scene);
  } else {
    draw_clock_and_score(hud, scene);
  }
}

void draw_watch_notice(Painter& paint, const WatchNotice& notice) {
  constexpr float most_width = 232;
  const float width =
      std::max(paint.width(notice.heading, type::strong), paint.width(notice.help, type::tiny));
  const Box box = box_at({18, is_narrow(paint) ? top_bar_height + 4 : 12},
                         {std::min(width, most_width) + 24, notice.help.empty() ? 30.0F : 46.0F});
  paint.fill(box, ink::glass, 6);
  paint.fill({box.min, {box.min.x + 4, box.max.y}}, ink::ember);
  paint.text(box.min + Vec2{14, 15}, notice.heading,
             {type::strong, ink::text, Align::left, most_width});
  paint.text(box.min + Vec2{14, 34}, notice.help, {type::tiny, ink::dim, Align::left, most_width});
}

/// All that is shown until the results.
void draw_play(const HudContext& hud, const Scene& scene, const view::Camera& camera,
               const HudNotices& hud_notices, const HudOptions& options,
               const RaceRecords& records) {
  const WorldState& state = scene.state;
  const Player* viewer = state.player(scene.viewer);
  const bool alive = viewer != nullptr && viewer->alive;
  draw_zone_warning(hud, scene, camera);
  draw_ghost_labels(hud.paint, records.ghosts, camera);
  if (alive && scene.viewer == scene.self)
    draw_own_marker(hud.paint, *viewer, camera, options.mark);
  if (options.damage_numbers) hud_notices.damage_numbers().draw(hud.paint, camera);
  if (alive && viewer->loadout.owned != 0) {
    const Painter::Fade fade(
        hud.paint, player_state_opacity(hud.paint, camera.to_screen(viewer->body.centre())));
    draw_player_state(hud, *viewer);
  }
  draw_top_bar(hud, scene, records);
  const Box corner = is_race(scene.rules.mode) ? draw_race_times(hud, scene, records)
                                               : hud_notices.draw_kill_feed(hud);
  draw_pointers(hud, scene, camera, {corner});
  hud_notices.draw_damage_and_death(hud, scene, camera);
  if (const auto notice = watch_notice(scene, options)) draw_watch_notice(hud.paint, *notice);
  if (options.scoreboard) return;
  hud_notices.announcements().draw(hud.paint);
  hud_notices.signs().draw(hud.paint, options.label);
  draw_race_advice(hud.paint, scene, records, options.label);
  if (state.phase == Phase::countdown) {
    draw_countdown(hud.paint, state.phase_ends - state.tick(), mode_title(scene.rules.mode),
                   scene.terrain->map().title);
  } else {
    draw_round_start(hud.paint, scene);
  }
}

}  // namespace

void draw_prompt(Painter& paint, float height, std::string_view text) {
  const Box box = box_around({paint.canvas().centre().x, paint.canvas().size().y * height},
                             {paint.width(text, type::strong) + 44, 36});
  paint.slab(box, ink::glass);
  paint.slab({box.min, {box.min.x + 6, box.max.y}}, ink::ember);
  paint.text(box.centre(), text, {type::strong, ink::text, Align::centre});
}

std::optional<WatchNotice> watch_notice(const Scene& scene, const HudOptions& options) {
  const bool out = scene.self != no_seat && scene.state.is_out(scene.self);
  if ((scene.self != no_seat && !out) || !options.sharing.empty()) return {};
  const Player* watched = scene.viewer != scene.self ? scene.state.player(scene.viewer) : nullptr;
  const std::string heading = watched != nullptr ? "Watching " + watched->identity.name
                              : out              ? "You are out"
                                                 : "Free camera";
  if (options.replay)
    return {{heading, watched != nullptr && scene.state.is_out(scene.viewer)
                          ? "Out until the next round"
                          : ""}};
  return {{heading, fmt::format("{}: next player \u00B7 {}", options.label(Action::fire),
                                out ? "back next round" : "join from the menu")}};
}

void draw_hud(const HudContext& hud, const Scene& scene, const view::Camera& camera,
              const HudNotices& hud_notices, const HudOptions& options) {
  const RaceRecords none;
  const RaceRecords& records = options.race != nullptr ? *options.race : none;
  const Phase phase = scene.state.phase;
  if (options.name_plates) draw_name_plates(hud, scene, camera, options.sharing);
  if (is_finished(phase)) {
    hud_notices.draw_kill_feed(hud);
  } else {
    draw_play(hud, scene, camera, hud_notices, options, records);
  }
  if (options.scoreboard) {
    draw_scoreboard(hud, scene, options.server_name);
  } else if (is_finished(phase) && options.results) {
    // A replay may end on the first tick of its results, so there they do not fade in.
    const auto age =
        float(to_seconds(scene.state.tick() - scene.state.phase_began) + (options.replay ? 3 : 0));
    draw_results(hud, scene, records, age, options.replay ? " " : options.after_results);
  }
  const bool covered = options.scoreboard || is_finished(phase);
  if (options.crosshair && !covered)
    draw_crosshair(hud, scene, camera, *options.crosshair, hud_notices.hit_marker());
}

}  // namespace rb::app
