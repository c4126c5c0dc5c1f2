#include "game/app/hud/hud.h"

#include <fmt/format.h>

#include "game/app/hud/gauges.h"
#include "game/app/hud/markers.h"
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

void draw_countdown(Painter& paint, const Scene& scene) {
  const double left = to_seconds(scene.state.phase_ends - scene.state.tick());
  if (left <= 0) return;
  const Vec2 at{paint.canvas().centre().x, paint.canvas().size().y * 0.27F};
  const auto into = float(std::ceil(left) - left);
  paint.text(
      at, fmt::format("{:.0f}", std::ceil(left)),
      {type::huge.scaled(1.25F - 0.25F * ease_out(into * 4)), ink::text, Align::centre, 400, true});
  paint.text(at + Vec2{0, 64},
             fmt::format("{} on {}", mode_title(scene.rules.mode), scene.terrain->map().title),
             {type::strong, ink::gold, Align::centre, 700, true});
}

}  // namespace

void draw_prompt(Painter& paint, float height, std::string_view text) {
  const Box box = box_around({paint.canvas().centre().x, paint.canvas().size().y * height},
                             {paint.width(text, type::strong) + 44, 36});
  paint.slab(box, ink::glass);
  paint.slab({box.min, {box.min.x + 6, box.max.y}}, ink::ember);
  paint.text(box.centre(), text, {type::strong, ink::text, Align::centre});
}

void draw_hud(const HudContext& hud, const Scene& scene, const view::Camera& camera,
              const KillFeed& kill_feed, const HudOptions& options) {
  const Phase phase = scene.state.phase;
  const Player* viewer = scene.state.player(scene.viewer);
  if (options.name_plates) draw_name_plates(hud, scene, camera);
  if (!is_finished(phase)) {
    draw_flag_markers(hud, scene, camera);
    if (viewer != nullptr && viewer->alive && viewer->team != Team::none)
      draw_own_marker(hud.paint, *viewer, camera);
    if (viewer != nullptr && viewer->alive && viewer->loadout.owned != 0) {
      const Painter::Fade fade(
          hud.paint, player_state_opacity(hud.paint, camera.to_screen(viewer->body.centre())));
      draw_player_state(hud, *viewer);
    }
    draw_clock_and_score(hud, scene);
  }
  if (phase == Phase::countdown) draw_countdown(hud.paint, scene);
  kill_feed.draw(hud, scene, camera);
  if (options.scoreboard) {
    draw_scoreboard(hud, scene, options.server_name);
  } else if (is_finished(phase)) {
    draw_podium(hud, scene);
  }
  const bool covered = options.scoreboard || is_finished(phase);
  if (options.crosshair && !covered)
    draw_crosshair(hud, scene, camera, *options.crosshair, kill_feed.hit_marker());
}

}  // namespace rb::app
