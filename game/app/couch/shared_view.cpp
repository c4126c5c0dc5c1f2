#include "game/app/couch/shared_view.h"

#include "game/app/couch/merged_scene.h"
#include "game/app/hud/gauges.h"
#include "game/app/hud/markers.h"

namespace rb::app {
namespace {

void draw_player_states(const HudContext& hud, const Scene& scene,
                        std::span<LocalPlayer* const> players) {
  constexpr float margin = 12;
  const Box canvas = hud.paint.canvas();
  const float step =
      (canvas.size().x - 2 * margin - compact_state_size.x) / float(players.size() - 1);
  Vec2 corner{margin, canvas.max.y - compact_state_size.y - margin / 2};
  for (const LocalPlayer* each : players) {
    if (each->player() != nullptr) {
      draw_compact_player_state(hud, scene, *each->player(), box_at(corner, compact_state_size),
                                player_mark(each->number()));
    }
    corner.x += step;
  }
}

}  // namespace

void SharedView::draw_view(Context& context, std::span<LocalPlayer* const> players,
                           const Box& frame) {
  std::vector<OwnScene> scenes;
  bool skip = false;
  bool hit = false;
  for (const LocalPlayer* each : players) {
    scenes.push_back({each->session().seat(), each->scene()});
    skip = skip || skips_killcam(context, each->number());
    hit = hit || each->hud_notices().hit_marker() >= 1;
  }
  const client::Session& session = players.front()->session();
  const float seconds = session.paused() ? 0 : context.seconds;
  scene_ = merged_scene(scenes);
  // The view sounds a hit only for its viewer, and this scene has none.
  if (hit) context.ui.play(view::Sound::hit_marker);
  hud_notices_.update(scene_, context.seconds);
  killcam_.update(scene_, seconds, skip, {.own_deaths = false});

  view::ViewOptions options = context.view_options();
  options.framed = frame;
  options.art = session.art();
  options.cut = killcam_.cut();
  if (in_killcam()) options.live = &scene_;
  context.view.draw(in_killcam() ? *killcam_.scene() : scene_, seconds * killcam_.speed(), options);
  for (LocalPlayer* each : players) each->share_camera(context.view.camera());
}

void SharedView::draw_hud(Context& context, std::span<LocalPlayer* const> players,
                          HudOptions options) const {
  const HudContext hud = context.hud();
  if (in_killcam() && !options.scoreboard) {
    draw_name_plates(hud, *killcam_.scene(), context.view.camera());
    killcam_.draw(hud, options.label);
    return;
  }
  std::vector<Seat> seats;
  for (const LocalPlayer* each : players) seats.push_back(each->session().seat());
  options.sharing = seats;
  options.damage_numbers = false;
  if (!is_finished(scene_.state.phase) && !options.scoreboard) {
    draw_player_states(hud, scene_, players);
    for (const LocalPlayer* each : players) {
      if (each->draw_hints(context)) break;
    }
    for (const LocalPlayer* each : players) each->draw_marks(context);
  }
  app::draw_hud(hud, scene_, context.view.camera(), hud_notices_, options);
}

}  // namespace rb::app
