#include "game/view/game_sounds.h"

#include "game/view/map_objects.h"

namespace rb::view {
namespace {

static_assert(int(Sound::reload) - int(Sound::blaster) == weapon_count,
              "a new weapon needs its Sound");

std::optional<Sound> sound_of(const Event& event, const Map& map) {
  using enum EventKind;
  switch (event.kind) {
    case jumped:
      return Sound::jump;
    case wall_jumped:
      return Sound::wall_jump;
    case landed:
      return Sound::land;
    case thrown:
      return Sound::jump_pad;
    case hook_fired:
      return Sound::hook_fire;
    case hook_caught:
      return event.target == no_seat ? Sound::hook_catch : Sound::hook_grab;
    case hook_glanced:
      return Sound::hook_glance;
    case switch_pressed:
      return Sound::switch_press;
    case fired:
      return Sound(int(Sound::blaster) + int(event.weapon));
    case reload_started:
      return Sound::reload;
    case weapon_switched:
      return Sound::weapon_switch;
    case bounced:
      return Sound::bounce;
    case exploded:
      return spec(event.weapon).explosion_radius > 0 ? Sound::explosion : Sound::impact;
    case hurt:
      return Sound::hurt;
    case died:
      return event.cause == Cause::lava || event.cause == Cause::hazard ? Sound::sizzle
                                                                        : Sound::death;
    case spawned:
      return Sound::spawn;
    case picked_up:
      return Sound(int(Sound::health) +
                   std::min(int(map.pickups[event.amount].kind), int(PickupKind::shotgun)));
    default:
      return {};
  }
}

}  // namespace

void GameSounds::announce(const Event& event, const Scene& scene) {
  using enum EventKind;
  const WorldState& state = scene.state;
  const bool own =
      event.actor == scene.viewer && event.actor != no_seat && event.target != event.actor;
  if (own && event.kind == hurt) sound_player_.play(Sound::hit_marker);
  if (own && event.kind == died) sound_player_.play(Sound::frag);
  if (own && event.kind == multi_kill) sound_player_.play(Sound::multi_kill);
  if (own && event.kind == streak) sound_player_.play(Sound::streak);
  if (event.kind >= flag_taken && event.kind <= flag_captured) {
    sound_player_.play(Sound(int(Sound::flag_taken) + int(event.kind) - int(flag_taken)));
  }
  if (event.kind != phase_changed) return;
  const Player* viewer = state.player(scene.viewer);
  const bool won =
      viewer != nullptr && (state.winner == scene.viewer ||
                            (viewer->team != Team::none && viewer->team == state.winning_team));
  if (Phase(event.amount) == Phase::playing) sound_player_.play(Sound::match_start);
  if (Phase(event.amount) == Phase::sudden_death) sound_player_.play(Sound::sudden_death);
  if (Phase(event.amount) == Phase::results)
    sound_player_.play(won ? Sound::victory : Sound::defeat);
}

void GameSounds::play_event(const Event& event, const Scene& scene, Vec2 listener) {
  announce(event, scene);
  const std::optional<Sound> sound = sound_of(event, scene.terrain->map());
  if (!sound) return;
  const float gain =
      event.kind == EventKind::landed ? std::clamp(float(event.amount) / 35, 0.15F, 1.0F) : 1;
  // Other players are a little quieter, so that the viewer's own actions stand out.
  const bool own = event.actor == scene.viewer || event.target == scene.viewer;
  sound_player_.play_at(*sound, event.position - listener, gain * (own ? 1 : 0.75F));
}

void GameSounds::play_machinery(const Scene& scene, Vec2 listener) {
  const WorldState& state = scene.state;
  const MapState& now = state.map_state;
  const auto crossed = [&](std::optional<int> left, int mark) {
    return left && *left <= mark && *left + (now.tick - last_.tick) > mark;
  };
  for (const Door& door : scene.terrain->map().doors) {
    const Vec2 offset = door.box.nearest(listener) - listener;
    const bool open = is_open(door, now);
    if (open != is_open(door, last_))
      sound_player_.play_at(open ? Sound::door_open : Sound::door_shut, offset * 1.5F);
    if (open && crossed(ticks_to_change(door, now), warning_ticks))
      sound_player_.play_at(Sound::warning, offset * 2);
  }
  for (const Hazard& hazard : scene.terrain->map().hazards) {
    const Vec2 offset = hazard.box.nearest(listener) - listener;
    const bool on = is_on(hazard, now.tick);
    if (on && !is_on(hazard, last_.tick)) sound_player_.play_at(Sound::hazard, offset * 1.5F);
    if (!on && crossed(ticks_to_change(hazard, now.tick), warning_ticks))
      sound_player_.play_at(Sound::warning, offset * 2);
  }
  for (int second = 1; second <= 3 && state.phase == Phase::countdown; ++second) {
    if (crossed(int(state.phase_ends - now.tick), second * ticks_per_second))
      sound_player_.play(Sound::countdown);
  }
}

void GameSounds::play(const Scene& scene, std::span<const Teleport> teleports, Vec2 listener) {
  for (const Teleport& teleport : teleports) {
    const Vec2 from = (teleport.from ? *teleport.from : *teleport.to) - listener;
    const Vec2 to = teleport.to ? *teleport.to - listener : from;
    sound_player_.play_at(Sound::teleport, length(from) < length(to) ? from : to);
  }
  for (const Event& event : scene.events) play_event(event, scene, listener);
  const Tick passed = scene.state.tick() - last_.tick;
  if (passed > 0 && passed < ticks_per_second / 2) play_machinery(scene, listener);
  last_ = scene.state.map_state;
}

}  // namespace rb::view
