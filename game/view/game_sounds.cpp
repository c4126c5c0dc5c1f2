#include "game/view/game_sounds.h"

#include <algorithm>

#include "game/view/announcer.h"
#include "game/view/helicopter.h"
#include "game/view/zone.h"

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
      if (is_walker(event.target)) return {};
      return event.cause == Cause::bite ? Sound::bite : Sound::hurt;
    case died:
      return event.cause == Cause::lava || event.cause == Cause::hazard ? Sound::sizzle
                                                                        : Sound::death;
    case spawned:
    case run_resumed:
      return Sound::spawn;
    case picked_up:
      return Sound(int(Sound::health) +
                   std::min(int(map.pickups[event.amount].kind), int(PickupKind::shotgun)));
    default:
      return {};
  }
}

}  // namespace

void GameSounds::play_event(const Event& event, const FrameContext& frame, Vec2 listener) {
  const Scene& scene = frame.scene;
  const std::optional<Sound> sound = sound_of(event, scene.terrain->map());
  if (!sound) return;
  const float gain =
      event.kind == EventKind::landed ? std::clamp(float(event.amount) / 35, 0.15F, 1.0F) : 1;
  // Other players are a little quieter, so that the viewer's own actions stand out.
  const bool own = event.actor == scene.viewer || event.target == scene.viewer;
  sound_player_.play_at(*sound, event.position - listener,
                        gain * (own ? 1 : 0.75F * frame.opacity_of(event.actor)));
}

void GameSounds::play_machinery(const FrameContext& frame, Vec2 listener) {
  const MapState& now = frame.machinery;
  const auto crossed = [&](std::optional<int> left, int mark) {
    return left && *left <= mark && *left + (now.tick - last_.tick) > mark;
  };
  for (const Door& door : frame.map().doors) {
    const Vec2 offset = door.box.nearest(listener) - listener;
    const bool open = is_open(door, now);
    if (open != is_open(door, last_))
      sound_player_.play_at(open ? Sound::door_open : Sound::door_shut, offset * 1.5F);
    if (open && crossed(ticks_to_change(door, now), warning_ticks))
      sound_player_.play_at(Sound::warning, offset * 2);
  }
  for (const Hazard& hazard : frame.map().hazards) {
    const Vec2 offset = hazard.box.nearest(listener) - listener;
    const bool on = is_on(hazard, now.tick);
    if (on && !is_on(hazard, last_.tick)) sound_player_.play_at(Sound::hazard, offset * 1.5F);
    if (!on && crossed(ticks_to_change(hazard, now.tick), warning_ticks))
      sound_player_.play_at(Sound::warning, offset * 2);
  }
}

void GameSounds::play_timers(const Scene& scene) {
  constexpr int alarm_ticks = to_ticks(0.6);
  const WorldState& state = scene.state;
  const auto reached = [&](Tick tick) { return last_tick_ < tick && tick <= state.tick(); };
  const auto count_down_to = [&](Tick tick) {
    for (int second = 1; second <= 3; ++second) {
      if (reached(tick - to_ticks(second))) sound_player_.play(Sound::countdown);
    }
  };
  if (state.phase == Phase::countdown) count_down_to(state.phase_ends);
  const RoundState& round = state.round;
  if (!round.under_way() || is_finished(state.phase)) return;
  count_down_to(round.starts_at);
  if (reached(round.starts_at)) sound_player_.play(Sound::round_start);
  if (reached(round.zone.closes_from)) sound_player_.play(Sound::arena_closing);
  const Player* viewer = state.player(scene.viewer);
  if (viewer != nullptr && is_outside_zone(scene, *viewer) &&
      reached(state.tick() / alarm_ticks * alarm_ticks))
    sound_player_.play(Sound::outside_arena);
}

void GameSounds::play_jingles(const Scene& scene, std::span<const int> best_splits,
                              bool first_view) {
  // A blast that hits twenty zombies makes one hit marker, not twenty.
  std::vector<Sound> jingles;
  const auto announce = [&](std::optional<Sound> jingle) {
    if (!jingle || std::ranges::count(jingles, *jingle) > 0) return;
    jingles.push_back(*jingle);
    sound_player_.play(*jingle);
  };
  for (const Event& event : scene.events) announce(jingle_of(event, scene, best_splits));
  if (!first_view) return;
  if (const auto change = lead_tracker_.update(scene)) announce(jingle_of(*change, scene));
}

void GameSounds::play_outbreak(const FrameContext& frame, Vec2 listener) {
  const Scene& scene = frame.scene;
  for (const WalkerVoice& voice : crowd_voices_.update(scene, listener))
    sound_player_.play_at(voice.sound, voice.position - listener);
  if (const auto helicopter = helicopter_pose(scene); helicopter && frame.seconds > 0) {
    // It is heard from twice as far as anything else, so that players can find it by ear.
    sound_player_.loop_at(Sound::rotor, (helicopter->door - listener) / 2, helicopter->nearness);
  }
}

void GameSounds::play(const FrameContext& frame, std::span<const Teleport> teleports, Vec2 listener,
                      std::span<const int> best_splits, bool first_view, const Scene* live) {
  const Scene& present = live != nullptr ? *live : frame.scene;
  for (const Teleport& teleport : teleports) {
    const Vec2 from = (teleport.from ? *teleport.from : *teleport.to) - listener;
    const Vec2 to = teleport.to ? *teleport.to - listener : from;
    sound_player_.play_at(Sound::teleport, length(from) < length(to) ? from : to);
  }
  play_jingles(present, best_splits, first_view);
  for (const Event& event : frame.scene.events) play_event(event, frame, listener);
  for (const PlayerVoice& voice : player_voices_.update(frame.scene, frame.seconds)) {
    const float gain = voice.seat == frame.scene.viewer ? 1 : 0.8F * frame.opacity_of(voice.seat);
    sound_player_.play_at(voice.sound, voice.position - listener, gain);
  }
  if (first_view) play_outbreak(frame, listener);
  const auto flowed = [](Tick passed) { return passed > 0 && passed < ticks_per_second / 2; };
  if (flowed(frame.machinery.tick - last_.tick)) play_machinery(frame, listener);
  if (first_view && flowed(present.state.tick() - last_tick_)) play_timers(present);
  last_ = frame.machinery;
  last_tick_ = present.state.tick();
}

}  // namespace rb::view
