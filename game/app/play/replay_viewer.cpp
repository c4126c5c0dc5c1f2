#include "game/app/play/replay_viewer.h"

#include <fmt/format.h>

#include "engine/core/folders.h"
#include "game/app/hud/hud.h"
#include "game/client/art_cache.h"

namespace rb::app {
namespace {

/// The followed player's frags stand above the track in gold, and its deaths hang below in red.
void draw_frag_marks(Painter& paint, Box track, std::span<const client::FragMark> frags,
                     double seconds, Seat followed) {
  for (const bool own : {false, true}) {
    for (const client::FragMark& frag : frags) {
      if (own != (frag.killer == followed || frag.victim == followed)) continue;
      const Vec2 at = mix(left_of(track), right_of(track), saturate(float(frag.seconds / seconds)));
      const bool death = frag.victim == followed;
      const Vec2 out{0, death ? 1.0F : -1.0F};
      paint.line(at + out * 4, at + out * (own ? 13 : 8),
                 death ? ink::bad
                 : own ? ink::gold
                       : ink::dim,
                 own ? 2.5F : 1.5F);
    }
  }
}

}  // namespace

ReplayViewer::ReplayViewer(const Path& replay)
    : player_(replay), art_(client::find_art(cache_folder(), player_.scene().terrain->map())) {}

bool ReplayViewer::update(Context& context) {
  player_.update(context.seconds);
  const Scene& scene = player_.scene();
  if (!over_seek_bar_) player_.follow(spectator_.steer(context, scene));
  const bool still = player_.paused() || player_.position() >= player_.entry().seconds;
  const float seconds = still ? 0 : context.seconds * float(player_.speed());
  view::ViewOptions options = spectator_.view_options(context);
  options.art = art_;
  context.view.draw(scene, seconds, options);
  hud_notices_.update(scene, seconds);
  chat_log_.advance(seconds);
  for (protocol::ChatLine& line : player_.take_chat()) chat_log_.add(std::move(line), &scene);
  return true;
}

void ReplayViewer::seek(double seconds) {
  player_.seek(seconds);
  hud_notices_ = {};
  chat_log_ = {};
}

void ReplayViewer::draw_seek_bar(Context& context) {
  Ui& ui = context.ui;
  Painter& paint = ui.paint();
  const client::ReplayEntry& entry = player_.entry();
  // The bar goes between the HUD's gauges if there is room, and otherwise above them.
  const float lift = paint.canvas().size().x >= 1270 ? 46 : 130;
  const Box box = box_around({paint.canvas().centre().x, paint.canvas().max.y - lift}, {640, 62});
  over_seek_bar_ = !ui.pad() && box.contains(ui.pointer());
  const Player* followed = player_.scene().state.player(player_.scene().viewer);
  const bool hides_player =
      followed != nullptr && !over_seek_bar_ &&
      box.grown(16).contains(context.view.camera().to_screen(followed->body.centre()) /
                             paint.scale());
  const Painter::Fade fade(paint, hides_player ? 0.3F : 1);
  paint.fill(box, ink::glass, 8);
  Box area = inset(box, 16, 4);
  Box track = cut_top(area, 32);
  const Box clock = cut_right(track, 170, 12);
  if (ui.item("position", track, {.mouse_only = true}).dragged) {
    seek(entry.seconds * saturate((ui.pointer().x - track.min.x) / track.size().x));
  }
  const double length = std::max(entry.seconds, 0.01);
  const Vec2 knob = mix(left_of(track), right_of(track), float(player_.position() / length));
  draw_frag_marks(paint, track, player_.find_frags(), length, player_.scene().viewer);
  paint.line(left_of(track), right_of(track), ink::edge, 5);
  paint.line(left_of(track), knob, ink::ember, 5);
  paint.disc(knob, 7, ink::text);
  paint.text(right_of(clock),
             fmt::format("{} / {}  {}", clock_text(player_.position()), clock_text(entry.seconds),
                         player_.paused() ? "paused" : fmt::format("x{:g}", player_.speed())),
             {type::label, ink::text, Align::right});
  const std::string help = ui.pad() ? "A pause    LB RB seek    X speed    triggers follow    "
                                      "stick free camera    Start leave"
                                    : fmt::format(
                                          "Space pause    Q E seek    wheel or {} speed    click "
                                          "follows    {}{}{}{} free camera    Esc leave",
                                          context.label(Action::reload), context.label(Action::up),
                                          context.label(Action::left), context.label(Action::down),
                                          context.label(Action::right));
  paint.text(
      area.centre(), entry.problem.empty() ? help : entry.problem,
      {type::tiny, entry.problem.empty() ? ink::dim : ink::bad, Align::centre, area.size().x});
}

void ReplayViewer::draw_overlay(Context& context) {
  constexpr double seek_seconds = 10;
  Ui& ui = context.ui;
  draw_hud(context.hud(), player_.scene(), context.view.camera(), hud_notices_,
           {.name_plates = context.settings.name_plates,
            .scoreboard = context.held(Action::scoreboard),
            .label = [&](Action action) { return context.label(action); },
            .damage_numbers = context.settings.damage_numbers,
            .replay = true});
  chat_log_.draw(ui.paint(), false);
  draw_seek_bar(context);
  if (ui.take(MenuCommand::accept)) player_.set_paused(!player_.paused());
  if (ui.take(MenuCommand::next_tab)) seek(player_.position() + seek_seconds);
  if (ui.take(MenuCommand::previous_tab)) seek(player_.position() - seek_seconds);
  if (context.devices.pressed(platform::wheel(1))) player_.set_speed(player_.speed() * 2);
  if (context.devices.pressed(platform::wheel(-1))) player_.set_speed(player_.speed() / 2);
  if (context.pressed(Action::reload))
    player_.set_speed(player_.speed() >= 4 ? 0.25 : player_.speed() * 2);
  if (ui.backed()) context.requests.leave = true;
}

}  // namespace rb::app
