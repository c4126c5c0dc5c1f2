#include "game/app/play/local_player.h"

#include <fmt/format.h>

#include <utility>

#include "game/app/hud/markers.h"
#include "game/app/play/hints.h"
#include "game/app/play/rumble.h"

namespace rb::app {

bool skips_killcam(const Context& context, int player) {
  return !context.is_busy(player) &&
         (context.pressed(Action::fire, player) || context.pressed(Action::jump, player));
}

LocalPlayer::LocalPlayer(int number, client::Session& session, Identity identity)
    : number_(number), session_(session), sent_identity_(std::move(identity)) {}

const Player* LocalPlayer::player() const {
  return scene() != nullptr ? scene()->state.player(session_.seat()) : nullptr;
}

bool LocalPlayer::is_playing() const {
  return player() != nullptr && !player()->spectating && scene()->viewer == session_.seat();
}

std::array<bool, hint_count>& LocalPlayer::learned(Context& context) const {
  CouchMember* member = context.couch.member(number_);
  return number_ == 0 || member == nullptr ? context.settings.learned : member->learned;
}

client::Controls LocalPlayer::read_controls(const Context& context) {
  return input_mapper_.read(context, scene(), session_.seat(), camera_, context.is_busy(number_));
}

void LocalPlayer::send_choices(Context& context) {
  if (context.in_menu && scene() != nullptr) return;
  const Identity& identity = context.settings.identity(number_);
  if (sent_identity_ != identity) session_.tell(sent_identity_ = identity);
  const Team team = context.couch.member(number_)->team;
  if (std::exchange(sent_team_, team) == team || team == Team::none) return;
  using protocol::SideRequest;
  session_.tell(protocol::ChangeSide{team == Team::red ? SideRequest::red : SideRequest::blue});
}

void LocalPlayer::update_emote_wheel(const Context& context) {
  if (context.is_busy(number_) || !is_playing() || !player()->alive) {
    emote_wheel_.cancel();
    return;
  }
  const platform::Devices& devices = context.devices;
  if (!emote_wheel_.is_open()) wheel_opened_at_ = devices.pointer();
  const Vec2 way = devices.pad_in_use(number_)
                       ? devices.right_stick(number_)
                       : (devices.pointer() - wheel_opened_at_) /
                             (context.ui.paint().scale() * EmoteWheel::radius);
  if (const auto emote = emote_wheel_.update(context.held(Action::emote, number_), way))
    session_.tell(protocol::EmoteRequest{*emote});
}

void LocalPlayer::update(Context& context) {
  if (number_ > 0) session_.take_chat();
  if (scene() == nullptr) return;
  hud_notices_.update(*scene(), context.seconds);
  update_emote_wheel(context);
  if (is_playing()) note_hints(*scene(), learned(context));
  const Rumble rumble = rumble_for(scene()->events, session_.seat());
  const float strength = float(context.settings.rumble) / 100;
  if (rumble.seconds > 0 && strength > 0)
    context.devices.rumble(number_, rumble.low * strength, rumble.high * strength, rumble.seconds);
}

void LocalPlayer::steer_camera(Context& context, view::ViewOptions& options) {
  const bool spectating = player() != nullptr && player()->spectating;
  const auto watch = spectating ? spectator_.steer_live(context, *scene())
                                : spectator_.steer_while_out(context, *scene(), session_.seat());
  if (watch) session_.tell(*watch);
  if (is_playing()) {
    options.lead *= input_mapper_.camera_lead();
    return;
  }
  const view::ViewOptions watching = spectator_.view_options(context);
  options.lead = watching.lead;
  options.free_camera = watching.free_camera;
}

void LocalPlayer::draw_view(Context& context, view::ViewOptions options) {
  const float seconds = session_.paused() ? 0 : context.seconds;
  if (!in_killcam()) steer_camera(context, options);
  // The results wait for every view, so anybody may skip the last frag for all.
  bool skip = skips_killcam(context, number_);
  if (is_finished(scene()->state.phase)) {
    for (const int other : context.couch.players()) skip = skip || skips_killcam(context, other);
  }
  killcam_.update(*scene(), seconds, skip, {.own_deaths = context.settings.killcam});
  options.art = session_.art();
  options.cut = killcam_.cut();
  if (in_killcam()) {
    options.live = scene();
    options.free_camera.reset();
  }
  view::View& view = context.views[number_];
  view.draw(in_killcam() ? *killcam_.scene() : *scene(), seconds * killcam_.speed(), options);
  camera_ = view.camera();
}

bool LocalPlayer::draw_hints(Context& context) const {
  if (!context.settings.hints || !is_playing() || !player()->alive ||
      is_finished(scene()->state.phase) || !scene()->terrain->map().hints.empty())
    return false;
  return app::draw_hints(context, number_, learned(context));
}

void LocalPlayer::draw_hud(Context& context, const Box& area, HudOptions options) const {
  const HudContext hud = context.hud();
  const view::Camera camera{camera_.world, camera_.screen.moved(-area.min)};
  options.label = [&](Action action) { return context.label(action, number_); };
  if (in_killcam() && !options.scoreboard) {
    if (options.name_plates) draw_name_plates(hud, *killcam_.scene(), camera);
    killcam_.draw(hud, options.label);
    hud_notices_.draw_death_card(hud);
    if (!is_finished(scene()->state.phase)) hud_notices_.announcements().draw(hud.paint);
    return;
  }
  if (is_playing() && !emote_wheel_.is_open())
    options.crosshair = input_mapper_.crosshair(context, *player(), camera_) - area.min;
  if (!options.scoreboard && !session_.paused() && !emote_wheel_.is_open()) draw_hints(context);
  app::draw_hud(hud, *scene(), camera, hud_notices_, options);
  emote_wheel_.draw(hud);
}

void LocalPlayer::draw_marks(Context& context) const {
  if (!is_playing()) return;
  const HudContext hud = context.hud();
  if (context.settings.damage_numbers) hud_notices_.damage_numbers().draw(hud.paint, camera_);
  if (!player()->alive) return;
  draw_own_marker(hud.paint, *player(), camera_, player_mark(number_),
                  fmt::format("P{}", number_ + 1));
  if (emote_wheel_.is_open()) {
    const Vec2 half = Vec2{1.5F, 1.5F} * (EmoteWheel::radius * hud.paint.scale() * 0.7F);
    const Box room{camera_.screen.min + half, camera_.screen.max - half};
    const Vec2 centre = room.nearest(camera_.to_screen(player()->body.centre()));
    const Painter::Viewport around(hud.paint, {centre - half, centre + half},
                                   hud.paint.scale() * 0.7F);
    emote_wheel_.draw(hud);
    return;
  }
  const Vec2 crosshair = input_mapper_.crosshair(context, *player(), camera_);
  draw_crosshair(hud, *scene(), camera_, crosshair, hud_notices_.hit_marker());
  hud.paint.disc(crosshair / hud.paint.scale(), 4.5F, player_mark(number_));
}

}  // namespace rb::app
